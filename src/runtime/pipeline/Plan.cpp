#include "src/runtime/pipeline/Plan.h"

#include "arm_compute/runtime/Scheduler.h"
#include "src/core/Text.h"
#include "src/gpu/kernels/Kernel.h"

namespace arm_compute::pipeline {
namespace {

std::vector<Group> merged_and_grouped(Graph &graph) {
    merge_elementwise(graph);
    return find_groups(graph);
}

} // namespace

Plan::Plan(const std::vector<IFunction *> &functions)
    : _graph(functions), _groups(merged_and_grouped(_graph)), _arena(_graph, _groups), _clocks(_graph.stages.size()) {
    for (const Step &step : _graph.steps) {
        if (!step.configuration.expired()) _configurations.push_back(step.configuration);
    }
    for (const Group &group : _groups) {
        Work &work = _work.emplace_back();
        const Stage &stage = _graph.stages[group.first];
        if (group.is_banded()) {
            work.bands = std::make_unique<BandKernel>(_graph, group, _arena);
            work.bands->get_ready(Scheduler::get().num_threads(), nullptr);
        } else {
            work.tensors = pack_of(stage, [&](size_t value) { return _arena.tensor(value); });
        }
        if (stage.device == nullptr) continue;
        const auto turn = stage.device->take_turn();
        static_cast<const gpu::Kernel *>(stage.kernel)->prepare();
    }
}

Watch::Change Plan::look() {
    const Watch::Change change = _graph.watch.look();
    for (size_t i = 0; i < _work.size() && change != Watch::Change::None; ++i) _work[i].is_checked = false;
    return change;
}

bool Plan::still_holds() {
    return std::ranges::none_of(_configurations, &std::weak_ptr<const void>::expired) &&
           look() <= Watch::Change::Placement;
}

void Plan::check(const Group &group) const {
    for (const Stage &stage : std::span(_graph.stages).first(group.end).subspan(group.first)) {
        for (const auto &[roster, tensors] : stage.absorbed) {
            for (size_t i = 0; i < roster->size(); ++i) {
                const ITensor &tensor = roster->find(*tensors, i);
                if (!_graph.watch.had_memory(&tensor)) continue;
                if (stage.device != nullptr) gpu::memory_of(tensor, stage.device->driver(), *roster, i);
                if (stage.device == nullptr && tensor.buffer() == nullptr) roster->refuse_without_memory(i);
            }
        }
    }
}

void Plan::run(bool is_timed) {
    IScheduler &scheduler = Scheduler::get();
    for (size_t i = 0; i < _groups.size(); ++i) {
        const Group &group = _groups[i];
        Work &work = _work[i];
        if (!work.is_checked) check(group);
        work.is_checked = true;
        Clock *clocks = is_timed ? &_clocks[group.first] : nullptr;
        if (work.bands) {
            work.bands->get_ready(scheduler.num_threads(), clocks);
            scheduler.execute(*work.bands, Window::DimX, work.tensors);
        } else {
            timed(clocks, [&] { run_alone(_graph.stages[group.first], work.tensors, is_timed); });
        }
    }
    _timed_runs += is_timed ? 1 : 0;
}

void Plan::run_alone(const Stage &stage, ITensorPack &tensors, bool is_timed) {
    if (stage.device != nullptr) {
        static_cast<const gpu::Kernel *>(stage.kernel)->enqueue(tensors);
        if (is_timed) stage.device->driver().sync();
    } else if (stage.barrier == nullptr) {
        Scheduler::get().execute(*static_cast<ICPPKernel *>(stage.kernel), stage.split_dimension, tensors);
    } else {
        stage.barrier->run();
        if (&stage != &_graph.stages.back() && look() == Watch::Change::Sharing)
            throw_error("Pipeline: %s changed which tensors share memory, which may change only between runs",
                        stage.name.c_str());
    }
}

size_t Plan::scratch_of(size_t group) const {
    const IKernel *kernel = _work[group].bands ? _work[group].bands.get() : _graph.stages[_groups[group].first].kernel;
    const auto *on_cpu = dynamic_cast<const ICPPKernel *>(kernel);
    return on_cpu != nullptr ? on_cpu->traits().scratch_bytes : 0;
}

size_t Plan::scratch_bytes() const {
    size_t most = 0;
    for (size_t i = 0; i < _groups.size(); ++i) most = std::max(most, scratch_of(i));
    return most;
}

void Plan::reset_clocks() {
    for (Clock &clock : _clocks) clock = 0;
    _timed_runs = 0;
}

std::string Plan::describe() const {
    std::string words;
    for (size_t i = 0; i < _groups.size(); ++i) {
        words += text("Group ", i + 1,
                      _work[i].bands ? text(", in bands of ", _work[i].bands->band_rows(), " rows:\n") : ":\n");
        for (size_t k = _groups[i].first; k < _groups[i].end; ++k) {
            const Stage &stage = _graph.stages[k];
            words += "  " + stage.name;
            if (const auto *on_cpu = dynamic_cast<const ICPPKernel *>(stage.kernel))
                words += text(", by ", on_cpu->name());
            if (stage.merged) words += text(", ", stage.absorbed.size(), " steps fused");
            if (_timed_runs > 0) {
                const int64_t tenths = _clocks[k] / _timed_runs / 100;
                words += text(": ", tenths / 10, ".", tenths % 10, " us");
            }
            words += "\n";
        }
        if (!_groups[i].ending.empty()) words += "  It ends because " + _groups[i].ending + ".\n";
    }
    return words + text("Scratch: ", scratch_bytes(), " bytes for each thread. Arena: ", arena_bytes(), " bytes.\n");
}

} // namespace arm_compute::pipeline
