#include "src/runtime/pipeline/BandKernel.h"

#include "arm_compute/runtime/Scheduler.h"
#include "src/cpu/kernels/ActiveRoutines.h"
#include "src/cpu/kernels/Planes.h"

#include <cstring>

namespace arm_compute::pipeline {
namespace {

/// Within a second-level cache. With less, the calls and the rows that move between bands cost more than is saved.
constexpr size_t roomy_scratch_bytes = 448 << 10;
constexpr int least_band_rows = 8;
/// Filters take up to so many rows at a time.
constexpr int rows_in_step = 4;
/// A job of fewer cycles is not cut in two for the sake of a thread.
constexpr float least_cycles_in_band = 10000;

int rounded_up(int rows, int step) {
    return saturate_cast<int>(round_up(static_cast<size_t>(rows), static_cast<size_t>(step)));
}

} // namespace

class BandKernel::LineView final : public ITensor {
public:
    explicit LineView(TensorInfo &info) : _info(info) { mark_as_band(); }

    using ITensor::info;
    ITensorInfo *info() const override { return &_info; }
    uint8_t *buffer() const override { return _buffer; }

    void place(const uint8_t *first_held, size_t bytes_before) { // NOLINTNEXTLINE(performance-no-int-to-ptr)
        _buffer = reinterpret_cast<uint8_t *>(reinterpret_cast<uintptr_t>(first_held) - bytes_before);
    }

private:
    TensorInfo &_info;
    uint8_t *_buffer = nullptr;
};

BandKernel::BandKernel(const Graph &graph, const Group &group, const Arena &arena) : _arena(arena) {
    const auto stages = std::span(graph.stages).first(group.end).subspan(group.first);
    const auto is_read_here = [&](const Use &output) {
        return output.writes && std::ranges::any_of(stages, [&](const Stage &stage) {
                   return std::ranges::any_of(stage.uses,
                                              [&](const Use &use) { return !use.writes && use.value == output.value; });
               });
    };
    for (const Stage &stage : stages) {
        const size_t d = group.dimensions[_members.size()];
        Member member{&stage, static_cast<ICPPKernel *>(stage.kernel), d, stage.kernel->window()[d].end(),
                      granule_of(stage, d)};
        member.is_buffered = std::ranges::any_of(stage.uses, is_read_here);
        for (const Use &use : stage.uses) {
            if (const auto line = std::ranges::find(_lines, use.value, &Line::value); line != _lines.end())
                member.reads.emplace_back(use.id, line - _lines.begin());
            if (!use.writes) continue;
            member.is_stored = member.is_stored || arena.tensor(use.value) != nullptr;
            if (!member.is_buffered) continue;
            const TensorInfo info = in_lines(graph.values[use.value].info(), d);
            _lines.push_back({use.value, _members.size(), info, static_cast<size_t>(info.strides_in_bytes()[d]),
                              arena.tensor(use.value)});
        }
        _members.push_back(std::move(member));
    }

    KernelTraits traits{.split_granule = {1}, .chunking = {_members.back().kernel->traits().chunking.partial_bytes}};
    size_t kernel_scratch = 0;
    for (Member &member : _members) {
        member.carried_offset = _carried_bytes;
        _carried_bytes += round_up(member.kernel->traits().carried_bytes, cache_line);
        kernel_scratch = std::max(kernel_scratch, member.kernel->traits().scratch_bytes);
        traits.cost += member.kernel->cost_of(member.kernel->window());
    }
    choose_band_rows(traits.cost, kernel_scratch);
    _kernel_scratch_offset = lay_out({0, bands()});
    traits.scratch_bytes = _kernel_scratch_offset + kernel_scratch;
    traits.cost /= static_cast<float>(bands());
    configure(calculate_max_window(TensorShape(bands())), traits);
}

void BandKernel::choose_band_rows(float cost, size_t kernel_scratch) {
    const Member &last = _members.back();
    _band_rows = last.granule;
    if (last.kernel->traits().chunking.partial_bytes != 0) return; // a band is then one of its chunks
    // A band that is less than a granule of some member would only have that computed twice.
    int least_rows = _carried_bytes != 0 ? least_band_rows : 1;
    for (const Member &member : _members)
        least_rows = std::max(least_rows, static_cast<int>(int64_t{member.granule} * last.rows / member.rows));
    const int step =
        last.granule % rows_in_step == 0 ? last.granule : saturate_cast<int>(int64_t{last.granule} * rows_in_step);
    int count = std::clamp(saturate_cast<int>(cost / least_cycles_in_band), 1,
                           static_cast<int>(Scheduler::get().num_threads()));
    for (;; count = saturate_cast<int>(int64_t{count} * 2)) {
        const int rows = (last.rows - 1) / count + 1;
        _band_rows = rounded_up(rows, rows < rows_in_step ? last.granule : step);
        if (rows <= least_rows || lay_out({bands() / 2, bands() / 2 + 1}) + kernel_scratch <= roomy_scratch_bytes)
            return;
    }
}

size_t BandKernel::lay_out(Rows some_bands) {
    std::vector<Progress> progress(_members.size());
    for (Member &member : _members) member.capacity = 0;
    for (int band = some_bands.first; band < some_bands.end; ++band) {
        work_back(band, progress);
        for (size_t i = 0; i < _members.size(); ++i)
            _members[i].capacity = std::max(_members[i].capacity, progress[i].needed.size());
    }
    size_t bytes = _carried_bytes;
    for (Line &line : _lines)
        line.offset =
            std::exchange(bytes, bytes + round_up(_members[line.writer].capacity * line.row_bytes, cache_line));
    return bytes;
}

Window BandKernel::window_of(const Member &member, Rows rows) {
    Window window = member.kernel->window();
    window.set(member.dimension, {rows.first, rows.end, window[member.dimension].step()});
    return window;
}

BandKernel::Rows BandKernel::share_of(const Member &member, int band) const {
    const auto start = [&](int of) {
        if (of == bands()) return member.rows;
        return static_cast<int>(int64_t{of} * _band_rows * member.rows / _members.back().rows) / member.granule *
               member.granule;
    };
    return {start(band), start(band + 1)};
}

void BandKernel::work_back(int band, std::span<Progress> progress) const {
    for (size_t i = 0; i < _members.size(); ++i)
        progress[i].needed = _members[i].is_stored ? share_of(_members[i], band) : Rows();
    for (size_t i = _members.size(); i-- > 0;) {
        const Member &member = _members[i];
        auto &[needed, computed, held] = progress[i];
        computed = {};
        if (needed.empty()) continue;
        needed = {needed.first / member.granule * member.granule,
                  std::min(rounded_up(needed.end, member.granule), member.rows)};
        const bool starts_in_held = member.is_buffered && held.first <= needed.first && needed.first < held.end;
        computed = {starts_in_held ? held.end : needed.first, needed.end};
        if (computed.empty()) continue;
        const Window window = window_of(member, computed);
        for (const auto &[id, index] : member.reads) {
            const Line &line = _lines[index];
            const Member &writer = _members[line.writer];
            const Window read = member.kernel->input_window(id, line.info, window);
            const Rows rows{std::max(read[writer.dimension].start(), 0),
                            std::min(read[writer.dimension].end(), writer.rows)};
            if (rows.empty() || is_empty(read)) continue;
            Rows &so_far = progress[line.writer].needed;
            so_far = so_far.empty() ? rows : Rows{std::min(so_far.first, rows.first), std::max(so_far.end, rows.end)};
        }
    }
}

void BandKernel::get_ready(unsigned int threads, Clock *clocks) {
    _clocks = clocks;
    while (_lanes.size() < std::clamp<size_t>(threads, 1, static_cast<size_t>(bands()))) {
        std::vector<std::unique_ptr<ITensor>> views(_lines.size());
        std::ranges::transform(_lines, views.begin(),
                               [](const Line &line) { return std::make_unique<LineView>(line.info); });
        std::vector<ITensorPack> packs;
        packs.reserve(_members.size());
        for (const Member &member : _members) {
            packs.push_back(pack_of(*member.stage, [&](size_t value) {
                const auto line = std::ranges::find(_lines, value, &Line::value);
                return line != _lines.end() ? views[static_cast<size_t>(line - _lines.begin())].get()
                                            : _arena.tensor(value);
            }));
        }
        _lanes.emplace_back(false, std::move(views), std::move(packs), std::vector<Progress>(_members.size()));
    }
}

void BandKernel::run(const Window &window, const ThreadInfo &info) {
    auto index = static_cast<size_t>(info.thread_id) % _lanes.size();
    while (_lanes[index].is_taken.exchange(true, std::memory_order_acquire)) index = (index + 1) % _lanes.size();
    const auto give_back = [](Lane *lane) { lane->is_taken.store(false, std::memory_order_release); };
    const std::unique_ptr<Lane, decltype(give_back)> lane(&_lanes[index]);
    std::ranges::fill(lane->progress, Progress());
    for (int band = window.x().start(); band < window.x().end(); ++band) run_band(band, *lane, info);
}

void BandKernel::run_band(int band, Lane &lane, const ThreadInfo &info) const {
    auto *scratch = static_cast<uint8_t *>(info.scratch);
    work_back(band, lane.progress);
    for (size_t i = 0; i < _members.size(); ++i) {
        const Member &member = _members[i];
        Progress &progress = lane.progress[i];
        ThreadInfo own = info;
        own.scratch = scratch + _kernel_scratch_offset;
        if (member.kernel->traits().carried_bytes != 0) own.carried = scratch + member.carried_offset;
        own.follows = own.carried != nullptr && !progress.held.empty() && progress.held.end == progress.computed.first;
        make_room(i, lane, scratch);
        timed(_clocks != nullptr ? _clocks + i : nullptr, [&] {
            if (!progress.computed.empty())
                member.kernel->run_op(lane.packs[i], window_of(member, progress.computed), own);
            for (size_t k = 0; k < _lines.size() && member.is_buffered && member.is_stored; ++k) {
                if (_lines[k].writer == i && _lines[k].stored != nullptr)
                    store(_lines[k], *lane.views[k], window_of(member, share_of(member, band)));
            }
        });
    }
}

/// Moves the rows that are still needed to the start of a member's lines.
void BandKernel::make_room(size_t member, Lane &lane, uint8_t *scratch) const {
    auto &[needed, computed, held] = lane.progress[member];
    if (needed.size() > _members[member].capacity)
        throw_error("Pipeline: a kernel after %s must read no more for fewer rows",
                    _members[member].stage->name.c_str());
    const Rows kept{needed.first, computed.empty() ? needed.first : computed.first};
    const Rows before = std::exchange(held, computed.empty() ? held : needed);
    for (size_t k = 0; k < _lines.size(); ++k) {
        const Line &line = _lines[k];
        if (line.writer != member) continue;
        uint8_t *start = scratch + line.offset;
        if (!kept.empty())
            std::memmove(start, start + Rows{before.first, kept.first}.size() * line.row_bytes,
                         kept.size() * line.row_bytes);
        static_cast<LineView &>(*lane.views[k]).place(start, static_cast<size_t>(held.first) * line.row_bytes);
    }
}

void BandKernel::store(const Line &line, const ITensor &view, const Window &window) const {
    const size_t d = _members[line.writer].dimension;
    if (is_empty(window)) return;
    ops::Piece piece{calculate_max_window(line.info.tensor_shape())};
    piece.box.set(d, {window[d].start(), window[d].end()});
    piece.origin.set(d, window[d].start());
    const ITensorInfo &info = *line.stored->info();
    if (!have_same_extents(info.tensor_shape(), line.info.tensor_shape()) ||
        info.element_size() != line.info.element_size())
        throw_error("%s: output must have the configured shape and type", _members[line.writer].stage->name.c_str());
    const Walk walk = piece.walk(info, &line.info);
    cpu::for_each_plane(walk,
                        {{{line.stored->buffer() + info.offset_first_element_in_bytes(), 0, 0}, {view.buffer(), 0, 0}}},
                        [&](const PerOperand<simd::Plane> &planes) {
                            cpu::active_routines().copy(planes[0], planes[1], walk[0].extent, walk[1].extent,
                                                        info.element_size(), simd::Stores::Cached);
                        });
}

void BandKernel::finish(ITensorPack & /*tensors*/, const void *total) const {
    ITensorPack &own = const_cast<Lane &>(_lanes.front()).packs.back();
    _members.back().kernel->finish(own, total);
}

} // namespace arm_compute::pipeline
