#include "src/gpu/kernels/Folder.h"

#include "src/core/Arithmetic.h"
#include "src/core/Text.h"
#include "src/gpu/kernels/Mapper.h"
#include "src/gpu/source/Files.h"

namespace arm_compute::gpu {
namespace {

// See Fold.cl.
enum View : size_t { Input, Output, Partial, Index, Position, Line };
static_assert(Position == Grid::counter);

using Step = std::array<int64_t, Grid::usual_views>;

struct alignas(8) Course {
    Step lane, step;
    int64_t length, lines;
    uint32_t is_packed, is_last;
};

constexpr size_t most_steps = 32;

Grid::PerView times(Grid::PerView step, size_t factor) {
    for (int64_t &stride : step) stride *= static_cast<int64_t>(factor);
    return step;
}

Step usual(const Grid::PerView &step) {
    Step shorter{};
    std::copy_n(step.begin(), shorter.size(), shorter.begin());
    return shorter;
}

} // namespace

/// The first launch. It leaves `partials` totals for each line, a layer of all the lines after another.
struct Folder::Plan {
    Walk lines;
    Grid grid;
    Course course;
    size_t partials;
    size_t layer_bytes;
};

Folder::Folder(Device &device, const Task &task, const std::function<void(Source &)> &add_totals)
    : _device(device), _task(task),
      _lanes(std::min<size_t>(lanes_for(device.traits(), data_size_from_type(task.input)), 64)) {
    Source source(device.traits(), _lanes);
    source.add(text("typedef ", name_of(task.input), " Input;\n"));
    source.add_packs({"Input", data_size_from_type(task.input)});
    add_totals(source);
    source.add(files::Fold, {{"STEPS", text(most_steps)}});
    _parameters = source.parameters();
    _fold = &device.entry(source.code(), "fold");
    _merge = &device.entry(source.code(), "merge");
}

Folder::PerDimension Folder::total_strides(const ITensorInfo &info) const {
    PerDimension strides{};
    auto stride = static_cast<ptrdiff_t>(_task.total_size);
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        if (!_task.is_reduced[d])
            strides[d] = std::exchange(stride, stride * static_cast<ptrdiff_t>(info.dimension(d)));
    }
    return strides;
}

Folder::Plan Folder::plan(const ITensorInfo &info, const PerDimension &output_strides) const {
    Plan plan{};
    Walk values;
    const PerDimension partial_strides = total_strides(info);
    ptrdiff_t index_step = _task.counts_indices ? 1 : 0;
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        const auto extent = static_cast<int>(info.dimension(d));
        if (_task.is_reduced[d]) {
            values.add(0, extent, {broadcast_stride(info, d), 0, 0, std::exchange(index_step, index_step * extent)});
        } else {
            plan.lines.add(0, extent, {broadcast_stride(info, d), output_strides[d], partial_strides[d]});
        }
    }
    values.simplify();
    plan.lines.simplify();
    plan.layer_bytes = static_cast<size_t>(plan.lines.count()) * _task.total_size;

    const size_t enough = enough_for(_lanes);
    values.lead_with_densest(Input, enough);
    plan.lines.lead_with_densest(Input, enough);
    const Walk::Axis &reduced = values[0];
    const Walk::Axis &kept = plan.lines[0];
    const bool is_along = kept.extent == 1 || reduced.drawback(Input, enough) <= kept.drawback(Input, enough);
    // On a GPU a team of neighbours takes a line's packs in turn.
    const size_t team =
        is_along && !_device.traits().is_cpu
            ? std::clamp<size_t>(reduced.extent / _lanes / (most_steps / 2), 1, size_t{1} << log_of_warp)
            : 1;
    const size_t pack = is_along ? _lanes : 1;
    const Grid::PerView along = Grid::step_of(reduced, Position);
    const Grid::PerView across = Grid::step_of(kept, Line);
    plan.course = {usual(is_along ? along : across),
                   usual(times(along, pack * team)),
                   static_cast<int64_t>(reduced.extent),
                   static_cast<int64_t>(kept.extent),
                   0,
                   0};

    plan.partials = 1;
    const auto add_layers = [&](size_t extent, Grid::PerView step) {
        step[Partial] = static_cast<int64_t>(plan.partials * plan.layer_bytes);
        plan.grid.add(extent, step);
        plan.partials *= extent;
    };
    add_layers(team, times(along, pack));
    add_layers(divide_up(reduced.extent, pack * team * most_steps), times(along, pack * team * most_steps));
    for (size_t axis = 1; axis < values.rank(); ++axis) add_layers(values[axis].extent, Grid::step_of(values[axis]));
    plan.grid.add(divide_up(kept.extent, _lanes / pack), across, _lanes / pack);
    plan.grid.add_rest(plan.lines, {0});
    for (const View view : {Input, Index}) plan.grid.skip(view, values.offsets()[view]);
    plan.grid.order_by(Input);
    return plan;
}

void Folder::reserve(const ITensorInfo &info) const {
    const Plan first = plan(info, total_strides(info));
    _device.scratch(first.partials * first.layer_bytes);
}

void Folder::run(const ITensorInfo &info, const Location &input, const Location &output,
                 const PerDimension &output_strides) const {
    launch(plan(info, output_strides), input, output);
}

Location Folder::run_to_scratch(const ITensorInfo &info, const Location &input) const {
    return {&launch(plan(info, total_strides(info)), input, {})};
}

/// Without an output, the last totals stay in the first layer.
const Memory &Folder::launch(Plan plan, const Location &input, const Location &output) const {
    const Memory &scratch = _device.scratch(plan.partials * plan.layer_bytes);
    Course &course = plan.course;
    const std::array arguments{by_value(course), Argument{_parameters.data(), _parameters.size()},
                               (output.memory != nullptr ? *output.memory : scratch).pointer(), scratch.pointer(),
                               input.memory->pointer()};
    const auto enqueue = [&](const Entry &entry, Grid &grid, size_t argument_count) {
        course.is_last = plan.partials == 1 && output.memory != nullptr ? 1 : 0;
        grid.skip(Output, output.offset);
        _device.launch(entry, grid, std::span(arguments).first(argument_count));
    };

    plan.grid.skip(Input, input.offset);
    course.is_packed = is_packed(plan.grid, Input, *input.memory, course.lane[Input], data_size_from_type(_task.input),
                                 _lanes, course.step[Input]);
    enqueue(*_fold, plan.grid, arguments.size());

    while (plan.partials > 1) {
        Grid::PerView layer{};
        layer[Partial] = static_cast<int64_t>(plan.layer_bytes);
        layer[Position] = 1;
        course.length = static_cast<int64_t>(plan.partials);
        plan.partials = divide_up(plan.partials, most_steps);
        course.step = usual(times(layer, plan.partials));
        Grid grid;
        grid.add_rest(plan.lines, {});
        grid.add(plan.partials, layer);
        enqueue(*_merge, grid, arguments.size() - 1);
    }
    return scratch;
}

} // namespace arm_compute::gpu
