#include "src/runtime/pipeline/Graph.h"

#include "src/core/Text.h"
#include "src/cpu/kernels/image/ImageKernel.h"
#include "src/cpu/kernels/layers/LayerKernel.h"
#include "src/gpu/kernels/Kernel.h"

namespace arm_compute::pipeline {
namespace {

constexpr size_t none = SIZE_MAX;

bool is_output(int id) { return id >= ACL_DST && id < ACL_INT_0; }

[[noreturn]] void refuse(const std::string &function, const Use &use, const char *problem) {
    const int number = (use.id < ACL_SRC_VEC ? use.id : use.id - ACL_SRC_VEC) + 1;
    const bool is_input = use.id < ACL_DST || use.id >= ACL_SRC_VEC;
    throw std::runtime_error(text("Pipeline: ",
                                  is_input            ? text("input ", number)
                                  : is_output(use.id) ? "the output"
                                                      : "a workspace",
                                  " of ", function, " ", problem));
}

Stage stage_of(const Step &step) {
    Stage stage{step.function, nullptr, step.kernel, nullptr, step.split_dimension};
    const auto *on_cpu = dynamic_cast<const ICPPKernel *>(step.kernel);
    const auto *on_gpu = dynamic_cast<const gpu::Kernel *>(step.kernel);
    if (on_cpu == nullptr && on_gpu == nullptr) throw_error("Pipeline: a step must have an ICPPKernel, got none");
    if (stage.name.empty() && on_cpu != nullptr) stage.name = on_cpu->name();
    if (on_gpu != nullptr) stage.device = &on_gpu->device();
    if (const auto *mergeable = dynamic_cast<const ops::Mergeable *>(step.kernel)) stage.mapping = mergeable->mapping();
    if (stage.mapping) stage.absorbed = {{stage.mapping->roster, &step.tensors}};
    stage.writes_window = std::ranges::any_of(step.tensors, is_output, &ITensorPack::PackElement::id);
    return stage;
}

/// Any other kernel may need what its output held.
bool overwrites(const Stage &stage) {
    return stage.mapping || stage.device != nullptr ||
           dynamic_cast<const cpu::LayerKernel *>(stage.kernel) != nullptr ||
           (dynamic_cast<const cpu::ImageKernel *>(stage.kernel) != nullptr && stage.kernel->is_parallelisable());
}

bool is_packed(const Stage &stage, const Use &use) {
    return use.id != ACL_SRC_0 && dynamic_cast<const cpu::LayerKernel *>(stage.kernel) != nullptr;
}

class Builder {
public:
    explicit Builder(Graph &graph) : _graph(graph) {}

    void add(const Step &step) {
        Stage stage = stage_of(step);
        const bool has_output = stage.writes_window;
        for (const ITensorPack::PackElement &element : step.tensors) {
            if (element.ctensor == nullptr || is_output(element.id)) continue;
            const bool is_updated = !has_output && element.tensor != nullptr;
            const Use use = stage.uses.emplace_back(element.id, latest(element.ctensor, is_updated, stage), false,
                                                    element.tensor == nullptr);
            if (is_updated) stage.uses.push_back({use.id, use.value, true});
            const Value &value = _graph.values[use.value];
            if (is_packed(stage, use) && _writers[use.value].first != none)
                refuse(stage.name, use, "is read once before the first run, but an earlier function writes it");
            if (value.has_memory) continue;
            if (_writers[use.value].first == none)
                refuse(stage.name, use, "has no memory, and no earlier function writes it");
            if (value.device != stage.device)
                refuse(stage.name, use, "has no memory, and is written on another device");
        }
        for (const ITensorPack::PackElement &element : step.tensors) {
            if (element.ctensor == nullptr || !is_output(element.id)) continue;
            size_t value = latest(element.ctensor, true, stage);
            if (!_graph.values[value].has_memory && _writers[value].first != none && !overwrites(stage)) {
                stage.uses.push_back({element.id, value, false});
                stage.writes_window = false;
            } else if (_writers[value].first != none || _graph.values[value].has_memory) {
                value = renew(element.ctensor, _graph.values[value].watched, stage);
            }
            const Use &use = stage.uses.emplace_back(element.id, value, true, element.tensor == nullptr);
            _writers[value] = {_graph.stages.size(), use};
            // Only its parent could say which other tensors a sub-tensor is part of.
            if (!_graph.values[value].has_memory &&
                dynamic_cast<const TensorInfo *>(element.ctensor->info()) == nullptr)
                refuse(stage.name, use, "is part of a tensor that has no memory; allocate or import that");
        }
        _graph.stages.push_back(std::move(stage));
    }

    void require_readers() const {
        for (size_t i = 0; i < _writers.size(); ++i) {
            const auto &[stage, use] = _writers[i];
            if (!_graph.values[i].has_memory && _graph.values[i].last_reader <= stage &&
                _latest[_graph.values[i].watched] == i)
                refuse(_graph.stages[stage].name, use,
                       "has no memory, and no later step reads it; allocate or import it");
        }
    }

private:
    size_t latest(const ITensor *tensor, bool is_written, const Stage &stage) {
        const size_t watched = _graph.watch.add(tensor, is_written);
        return watched < _latest.size() ? _latest[watched] : renew(tensor, watched, stage);
    }

    size_t renew(const ITensor *tensor, size_t watched, const Stage &stage) {
        _latest.resize(std::max(_latest.size(), watched + 1));
        _graph.values.push_back({tensor, watched, _graph.watch.had_memory(watched), stage.device});
        _writers.emplace_back(none, Use{});
        return _latest[watched] = _graph.values.size() - 1;
    }

    Graph &_graph;
    /// For each tensor.
    std::vector<size_t> _latest;
    /// For each value: the last stage that writes it, and how.
    std::vector<std::pair<size_t, Use>> _writers;
};

} // namespace

Graph::Graph(const std::vector<IFunction *> &functions) {
    std::vector<size_t> ends;
    for (IFunction *function : functions) {
        function->prepare();
        std::ranges::move(function->steps(), std::back_inserter(steps));
        ends.push_back(steps.size());
    }
    Builder builder(*this);
    stages.reserve(steps.size());
    for (size_t i = 0, next = 0; i < functions.size(); ++i) {
        if (next == ends[i]) stages.push_back({text("function ", i + 1), functions[i]});
        while (next < ends[i]) builder.add(steps[next++]);
    }
    find_last_readers();
    builder.require_readers();
    watch.start();
}

ITensorPack pack_of(const Stage &stage, const std::function<ITensor *(size_t)> &tensor_of) {
    ITensorPack pack;
    // The library's kernels are quickest with the output first.
    for (const bool writes : {true, false}) {
        for (const Use &use : stage.uses) {
            if (use.writes != writes) continue;
            use.is_const ? pack.add_const_tensor(use.id, tensor_of(use.value))
                         : pack.add_tensor(use.id, tensor_of(use.value));
        }
    }
    return pack;
}

bool Graph::conflict(const Stage &a, const Stage &b) const {
    return a.is_opaque() || b.is_opaque() || std::ranges::any_of(a.uses, [&](const Use &one) {
               return std::ranges::any_of(b.uses, [&](const Use &other) {
                   return (one.writes || other.writes) &&
                          (one.value == other.value || sharing(one.value, other.value) != Sharing::None);
               });
           });
}

void Graph::find_last_readers() {
    for (Value &value : values) value.last_reader = 0;
    for (size_t i = 0; i < stages.size(); ++i) {
        for (const Use &use : stages[i].uses) {
            if (!use.writes) values[use.value].last_reader = i;
        }
    }
}

} // namespace arm_compute::pipeline
