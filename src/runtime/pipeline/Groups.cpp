// A group grows backwards from its last stage, since the rows that a stage computes follow from those that are needed.
#include "src/runtime/pipeline/Groups.h"

#include "src/cpu/kernels/ReductionKernel.h"
#include "src/cpu/kernels/SoftmaxKernel.h"
#include "src/cpu/kernels/layers/LayerKernel.h"

namespace arm_compute::pipeline {
namespace {

/// Each adds to the scratch, and to the rows that two threads both compute.
constexpr size_t most_stages = 16;
/// A band takes its rows from every plane, so with many planes it takes whole ones instead.
constexpr size_t most_planes = 16;

const ICPPKernel &kernel_of(const Stage &stage) { return static_cast<const ICPPKernel &>(*stage.kernel); }
bool reduces(const Stage &stage) { return kernel_of(stage).traits().chunking.partial_bytes != 0; }
bool is_row_dimension(const TensorShape &shape, size_t d) {
    return shape[d] > 1 && shape.total_size_upper(d + 1) <= most_planes;
}

/// These choose the order of their sums by the strides.
bool minds_strides(const Stage &stage) {
    return dynamic_cast<const cpu::ReductionKernel *>(stage.kernel) != nullptr ||
           dynamic_cast<const cpu::SoftmaxKernel *>(stage.kernel) != nullptr;
}

/// The dimension of an input along which a stage reads less of it for fewer rows.
std::optional<size_t> followed_dimension(const Stage &stage, size_t dimension, int id, const ITensorInfo &input) {
    Window part = stage.kernel->window();
    const Window all = stage.kernel->input_window(id, input, part);
    const int granule = granule_of(stage, dimension);
    const Window::Dimension rows = part[dimension];
    for (const int near : {rows.end() / 2, 0, rows.end() - 1}) {
        const int first = near / granule * granule;
        part.set(dimension, {first, std::min(first + granule, rows.end()), rows.step()});
        const Window some = stage.kernel->input_window(id, input, part);
        for (size_t d = MAX_DIMS; d-- > 0 && !is_empty(some);) {
            if (some[d] != all[d]) return is_row_dimension(input.tensor_shape(), d) ? std::optional(d) : std::nullopt;
        }
    }
    return {};
}

class Growth {
public:
    Growth(const Graph &graph, size_t end) : _graph(graph), _group{end, end} {}

    /// Grows as far as it can, with bands along a dimension of the last stage. The ending is the group's before.
    Group grow(size_t dimension) {
        Group linked{_group.end - 1, _group.end};
        add(dimension);
        while (_group.first > 0) {
            const std::string obstacle = try_to_add(_graph.stages[_group.first - 1]);
            if (linked.ending.empty()) linked.ending = obstacle;
            if (!obstacle.empty()) break;
            // Bands are worth it only from a stage whose output need not be stored.
            const Stage &first = _graph.stages[_group.first];
            if (std::ranges::any_of(first.uses, [&](const Use &use) {
                    return use.writes && !_graph.values[use.value].has_memory && reads(use.value);
                }))
                linked = _group;
            else if (linked.ending.empty())
                linked.ending = "no tensor without memory joins " + first.name + " to the stages after it";
        }
        return linked;
    }

    /// Those that a stage could be cut along, the innermost first.
    std::vector<size_t> dimensions_of(const Stage &stage) const {
        std::vector<size_t> dimensions;
        for (size_t d = 0; d < MAX_DIMS && is_on_cpu(stage); ++d) {
            if (can_cut(stage, d)) dimensions.push_back(d);
        }
        return dimensions;
    }

private:
    struct Reading {
        size_t value;
        const Stage *reader;
        std::optional<size_t> dimension;
    };

    static bool is_on_cpu(const Stage &stage) { return stage.kernel != nullptr && stage.device == nullptr; }
    bool reads(size_t value) const { return std::ranges::count(_readings, value, &Reading::value) != 0; }

    bool can_cut(const Stage &stage, size_t d) const {
        const Window::Dimension &rows = stage.kernel->window()[d];
        if (!stage.writes_window || granule_of(stage, d) == 0 || rows.start() != 0) return false;
        // Each band would read all of a layer's weights again, and threads could not share its channels.
        if (dynamic_cast<const cpu::LayerKernel *>(stage.kernel) != nullptr) return false;
        // A kernel that declares nothing might write anywhere.
        bool declares = reduces(stage) || kernel_of(stage).traits().split_granule[d] != 0;
        for (const Use &use : stage.uses) {
            const ITensorInfo &info = _graph.values[use.value].info();
            if (!use.writes) declares = declares || followed_dimension(stage, d, use.id, info);
            if (use.writes && !reduces(stage) &&
                (std::cmp_not_equal(rows.end(), info.dimension(d)) || !is_row_dimension(info.tensor_shape(), d)))
                return false;
        }
        return declares;
    }

    void add(size_t dimension) {
        const Stage &stage = _graph.stages[--_group.first];
        _group.dimensions.insert(_group.dimensions.begin(), dimension);
        for (const Use &use : stage.uses) {
            if (!use.writes)
                _readings.push_back(
                    {use.value, &stage, followed_dimension(stage, dimension, use.id, _graph.values[use.value].info())});
        }
    }

    /// Returns why not, or nothing.
    std::string try_to_add(const Stage &stage) {
        if (!is_on_cpu(stage)) return stage.name + (stage.device != nullptr ? " runs on a GPU" : " lists no steps");
        std::optional<size_t> dimension;
        for (const Reading &reading : _readings) {
            const auto gives_it = [&](const Use &use) { return use.writes && use.value == reading.value; };
            if (std::ranges::none_of(stage.uses, gives_it)) continue;
            if (!reading.dimension || dimension.value_or(*reading.dimension) != reading.dimension)
                return reading.reader->name + " needs all of its input";
            dimension = reading.dimension;
            const ITensorInfo &info = _graph.values[reading.value].info();
            if (info.has_padding() || ((minds_strides(stage) || minds_strides(*reading.reader)) &&
                                       in_lines(info, *dimension).stamp() != info.stamp()))
                return reading.reader->name + " needs its input's own strides";
        }
        const std::vector<size_t> possible = dimensions_of(stage);
        if (possible.empty() || reduces(stage) || std::ranges::count(possible, dimension.value_or(possible[0])) == 0)
            return stage.name + " writes all of its output at once";
        if (shares_memory(stage, dimension.has_value())) return stage.name + " shares memory with a later stage";
        if (_group.end - _group.first == most_stages) return "the next group is full";
        add(dimension.value_or(possible[0]));
        return {};
    }

    /// Other than as a value that it hands on. One that hands any on may compute other threads' rows too, and so must
    /// not be in place.
    bool shares_memory(const Stage &stage, bool hands_on) const {
        const auto later = std::span(_graph.stages).first(_group.end).subspan(_group.first - (hands_on ? 1 : 0));
        return std::ranges::any_of(later, [&](const Stage &other) {
            return std::ranges::any_of(other.uses, [&](const Use &theirs) {
                return std::ranges::any_of(stage.uses, [&](const Use &own) {
                    return (own.writes || theirs.writes) && own.value != theirs.value &&
                           _graph.sharing(own.value, theirs.value) != Sharing::None;
                });
            });
        });
    }

    const Graph &_graph;
    Group _group;
    std::vector<Reading> _readings;
};

} // namespace

int granule_of(const Stage &stage, size_t dimension) {
    const KernelTraits &traits = kernel_of(stage).traits();
    size_t iterations = traits.split_granule[dimension];
    if (reduces(stage)) {
        iterations = dimension == traits.chunking.dimension ? traits.chunking.iterations : 0;
    } else if (std::ranges::max(traits.split_granule) == 0 && dimension == stage.split_dimension) {
        iterations = 1;
    }
    const Window::Dimension &rows = stage.kernel->window()[dimension];
    return stage.kernel->is_parallelisable()
               ? std::min(saturate_cast<int>(int64_t{rows.step()} * saturate_cast<int>(iterations)), rows.end())
               : 0;
}

TensorInfo in_lines(const ITensorInfo &info, size_t dimension) {
    Strides strides;
    auto bytes = static_cast<int64_t>(info.element_size());
    bool is_same = info.offset_first_element_in_bytes() == 0;
    for (size_t i = 0; i < MAX_DIMS; ++i) {
        const size_t d = i == MAX_DIMS - 1 ? dimension : i < dimension ? i : i + 1;
        if (d < info.num_dimensions()) strides.set(d, bytes);
        is_same = is_same && (info.dimension(d) == 1 || info.strides_in_bytes()[d] == bytes);
        bytes *= static_cast<int64_t>(info.dimension(d));
    }
    TensorInfo lines = info;
    if (!is_same)
        lines.init(info.tensor_shape(), info.num_channels(), info.data_type(), strides, 0, static_cast<size_t>(bytes));
    return lines;
}

std::vector<Group> find_groups(const Graph &graph) {
    std::vector<Group> groups;
    std::string ending;
    for (size_t end = graph.stages.size(); end > 0; end = groups.back().first) {
        const Stage &last = graph.stages[end - 1];
        std::optional<Group> best;
        for (const size_t dimension : Growth(graph, end).dimensions_of(last)) {
            Group group = Growth(graph, end).grow(dimension);
            if (!best || group.first < best->first) best = std::move(group);
        }
        const char *alone = last.barrier != nullptr  ? " lists no steps"
                            : last.device != nullptr ? " runs on a GPU"
                                                     : " needs all of its input";
        groups.push_back(best.value_or(Group{end - 1, end, {}, last.name + alone}));
        std::swap(groups.back().ending, ending);
    }
    std::ranges::reverse(groups);
    return groups;
}

} // namespace arm_compute::pipeline
