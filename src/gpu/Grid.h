// The work items of a launch, as a box of positions. Each position moves several views by fixed strides: byte offsets
// in tensors, or plain counters. A kernel finds its views in 32-bit arithmetic with no division, so a box too large
// for that goes in parts.
#pragma once

#include "src/core/Walk.h"

#include <functional>
#include <optional>

namespace arm_compute::gpu {

class Grid {
public:
    /// A walk's operands and two counters; and then the further operands of a wide grid.
    static constexpr size_t usual_views = max_operands + 2;
    static constexpr size_t most_operands = 8;
    static constexpr size_t most_views = most_operands + 2;
    static constexpr size_t counter = max_operands;
    static constexpr size_t max_rank = Walk::max_rank + 1;
    using PerView = std::array<int64_t, most_views>;

    static constexpr size_t view_of(size_t operand) { return operand < counter ? operand : operand + 2; }

    struct Part {
        /// The struct Grid of Common.cl.
        alignas(8) std::array<uint32_t, 2 * most_views + 2 + max_rank * (3 + most_views)> words;
        size_t bytes;
        uint32_t count;
    };

    Grid() = default;
    explicit Grid(size_t views) : _views(views) {}

    /// A step along a walk's axis, which may move one of the counters too.
    template <typename WalkAxis>
    static PerView step_of(const WalkAxis &axis, std::optional<size_t> counted = {}) {
        PerView step{};
        for (size_t i = 0; i < std::min(axis.strides.size(), most_operands); ++i) step[view_of(i)] = axis.strides[i];
        if (counted) step[*counted] = 1;
        return step;
    }

    /// Adds `extent` positions, each `times` steps from the last. Earlier axes run faster.
    void add(uint64_t extent, PerView step, uint64_t times = 1);
    /// Adds the walk's offsets, and those of its axes that are not listed.
    template <size_t Operands>
    void add_rest(const WalkOf<Operands> &walk, std::initializer_list<size_t> except) {
        for (size_t i = 0; i < std::min(Operands, most_operands); ++i) skip(view_of(i), walk.offsets()[i]);
        for (size_t axis = 0; axis < walk.rank(); ++axis) {
            if (std::ranges::count(except, axis) == 0) add(walk[axis].extent, step_of(walk[axis]));
        }
    }
    void skip(size_t view, int64_t distance) { _offsets[view] += distance; }
    /// Makes neighbouring items close in one view.
    void order_by(size_t view);

    /// Whether the view is a multiple of `unit` everywhere.
    bool is_aligned(size_t view, uint64_t unit) const;
    /// Every part has fewer than `limit` items, and moves each view by less than that.
    void for_each_part(const std::function<void(const Part &)> &visit, uint64_t limit = uint64_t{1} << 31) const;

private:
    struct Axis {
        uint64_t extent;
        PerView strides;
    };

    Part packed() const;

    std::array<Axis, max_rank> _axes{};
    PerView _offsets{};
    size_t _views = usual_views;
    size_t _rank = 0;
};

} // namespace arm_compute::gpu
