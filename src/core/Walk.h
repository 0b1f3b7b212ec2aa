// A plan for visiting the same positions of several tensors. It is cheap to derive, and allocates nothing.
#pragma once

#include "arm_compute/core/ITensorInfo.h"

#include <cstdlib>
#include <utility>

namespace arm_compute {

/// The most tensors of one kernel. The output is number 0, and the inputs follow.
inline constexpr size_t max_operands = 4;

template <typename T>
using PerOperand = std::array<T, max_operands>;

/// Axes in the order of the output's memory, innermost first. An axis of one position is dropped, and two that are
/// contiguous in every operand become one.
template <size_t Operands>
class WalkOf {
public:
    static constexpr size_t operands = Operands;
    using Strides = std::array<ptrdiff_t, Operands>;
    static constexpr size_t max_rank = MAX_DIMS + 1; // an element's channels may be an axis too

    struct Axis {
        size_t extent = 1;
        /// In bytes; 0 for a broadcast.
        Strides strides{};

        /// Lower for an axis that suits vectors better: first by having `enough` positions, then by short steps.
        std::pair<size_t, ptrdiff_t> drawback(size_t operand, size_t enough) const {
            return {enough - std::min(extent, enough), std::abs(strides[operand])};
        }
    };

    WalkOf() = default;
    /// The operands that it lacks stay where they are.
    template <size_t Fewer>
    explicit WalkOf(const WalkOf<Fewer> &other) : _rank(other.rank()), _is_empty(other.is_empty()) {
        std::ranges::copy(other.offsets(), _offsets.begin());
        for (size_t axis = 0; axis < _rank; ++axis) {
            _axes[axis].extent = other[axis].extent;
            std::ranges::copy(other[axis].strides, _axes[axis].strides.begin());
        }
    }

    /// Adds positions [start, end) of a dimension.
    void add(int start, int end, const Strides &strides);
    /// Moves an operand's start.
    void skip(size_t operand, ptrdiff_t bytes) { _offsets[operand] += bytes; }
    /// Call after the last add().
    void simplify();

    bool is_empty() const { return _is_empty; }
    size_t rank() const { return _rank; }
    /// Past the rank, axes have one position.
    const Axis &operator[](size_t axis) const { return _axes[axis]; }
    Axis &operator[](size_t axis) { return _axes[axis]; }
    /// The number of positions.
    uint64_t count() const;
    /// From each operand's first element to the first position.
    const Strides &offsets() const { return _offsets; }
    void swap_axes(size_t a, size_t b) { std::swap(_axes[a], _axes[b]); }
    /// The axis with the least drawback.
    size_t densest(size_t operand, size_t enough) const;
    void lead_with_densest(size_t operand, size_t enough) { swap_axes(0, densest(operand, enough)); }
    /// Takes the innermost axis out, for the caller to treat as part of the element.
    void drop_innermost();

    /// Calls visit(offsets), from each operand's first element, at every position of the axes from `first_axis` up.
    template <typename Visit>
    void for_each_position(size_t first_axis, Visit visit) const {
        if (_is_empty) return;
        Strides offsets = _offsets;
        std::array<size_t, max_rank> position{};
        for (;;) {
            visit(offsets);
            size_t axis = first_axis;
            for (; axis < _rank && position[axis] + 1 == _axes[axis].extent; ++axis) {
                move(offsets, axis, -static_cast<ptrdiff_t>(std::exchange(position[axis], 0)));
            }
            if (axis >= _rank) return;
            ++position[axis];
            move(offsets, axis, 1);
        }
    }

private:
    void move(Strides &offsets, size_t axis, ptrdiff_t steps) const {
        for (size_t i = 0; i < Operands; ++i) offsets[i] += steps * _axes[axis].strides[i];
    }

    std::array<Axis, max_rank> _axes;
    Strides _offsets{};
    size_t _rank = 0;
    bool _is_empty = false;
};

using Walk = WalkOf<max_operands>;
/// For programs that a pipeline has merged.
using WideWalk = WalkOf<16>;

/// A stride that is 0 wherever a tensor broadcasts.
inline ptrdiff_t broadcast_stride(const ITensorInfo &info, size_t dimension) {
    return info.dimension(dimension) > 1 ? static_cast<ptrdiff_t>(info.strides_in_bytes()[dimension]) : 0;
}

} // namespace arm_compute
