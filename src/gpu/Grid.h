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
    /// A walk's operands, and then two counters.
    static constexpr size_t views = max_operands + 2;
    static constexpr size_t counter = max_operands;
    static constexpr size_t max_rank = Walk::max_rank + 1;
    using PerView = std::array<int64_t, views>;

    /// The struct Grid of Common.cl.
    struct alignas(8) Part {
        struct Axis {
            uint32_t extent, magic, shift;
            std::array<int32_t, views> strides;
        };
        PerView offsets;
        uint32_t count, rank;
        std::array<Axis, max_rank> axes;
    };

    /// A step along a walk's axis, which may move one of the counters too.
    static PerView step_of(const Walk::Axis &axis, std::optional<size_t> counted = {});

    /// Adds `extent` positions, each `times` steps from the last. Earlier axes run faster.
    void add(uint64_t extent, PerView step, uint64_t times = 1);
    /// Adds the walk's offsets, and those of its axes that are not listed.
    void add_rest(const Walk &walk, std::initializer_list<size_t> except);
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
    size_t _rank = 0;
};

} // namespace arm_compute::gpu
