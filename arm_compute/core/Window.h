#pragma once

#include "arm_compute/core/ITensorInfo.h"
#include "arm_compute/core/Steps.h"

#include <array>

namespace arm_compute {

/// A box of elements to work on: a half-open range and a step in each dimension.
class MUNTIN_API Window {
public:
    static constexpr size_t DimX = 0, DimY = 1, DimZ = 2, DimW = 3, DimV = 4;

    /// One range. (0, 0, 0) marks a broadcast, along which an Iterator stands still.
    class Dimension {
    public:
        constexpr Dimension(int start = 0, int end = 1, int step = 1) : _start(start), _end(end), _step(step) {}
        constexpr int start() const { return _start; }
        constexpr int end() const { return _end; }
        constexpr int step() const { return _step; }
        void set_end(int end) { _end = end; }
        void set_step(int step) { _step = step; }

        friend bool operator==(const Dimension &a, const Dimension &b) {
            return a._start == b._start && a._end == b._end && a._step == b._step;
        }
        friend bool operator!=(const Dimension &a, const Dimension &b) { return !(a == b); }

    private:
        int _start, _end, _step;
    };

    const Dimension &operator[](size_t dimension) const { return _ranges[detail::checked_dimension(dimension)]; }
    const Dimension &x() const { return _ranges[DimX]; }
    const Dimension &y() const { return _ranges[DimY]; }
    const Dimension &z() const { return _ranges[DimZ]; }
    void set(size_t dimension, const Dimension &range) { _ranges[detail::checked_dimension(dimension)] = range; }
    void set_dimension_step(size_t dimension, int step) {
        _ranges[detail::checked_dimension(dimension)].set_step(step);
    }

    /// Covers `shape` from `first_dimension` up, with steps of 1.
    void use_tensor_dimensions(const TensorShape &shape, size_t first_dimension = DimX);
    /// Throws unless every range runs forwards, in a whole number of steps.
    void validate() const;

    size_t num_iterations(size_t dimension) const;
    size_t num_iterations_total() const;
    /// The number of iterations in each dimension.
    TensorShape shape() const;

    /// Part `id` of `total` contiguous parts. The lowest ids take the remainder.
    Window split_window(size_t dimension, size_t id, size_t total) const;
    void shift(size_t dimension, int distance);
    /// Moves one end of a range.
    void adjust(size_t dimension, int distance, bool is_at_start);
    /// Multiplies the start, the end and the step.
    void scale(size_t dimension, float factor);

    /// Merges dimensions [first, last) into `first`, if this window covers all of `full` along them.
    Window collapse_if_possible(const Window &full, size_t first, size_t last, bool *has_collapsed = nullptr) const;
    Window collapse_if_possible(const Window &full, size_t first, bool *has_collapsed = nullptr) const {
        return collapse_if_possible(full, first, MAX_DIMS, has_collapsed);
    }
    /// The same, but throws if it is not possible.
    Window collapse(const Window &full, size_t first, size_t last = MAX_DIMS) const;

    /// Marks as broadcast each dimension in which `shape` has at most one element.
    Window broadcast_if_dimension_le_one(const TensorShape &shape) const;
    Window broadcast_if_dimension_le_one(const ITensorInfo &info) const {
        return broadcast_if_dimension_le_one(info.tensor_shape());
    }

    /// The lowest dimensions whole, and one position in each of the others.
    Window first_slice_window_1D() const { return first_slice(1); }
    Window first_slice_window_2D() const { return first_slice(2); }
    Window first_slice_window_3D() const { return first_slice(3); }
    Window first_slice_window_4D() const { return first_slice(4); }
    /// Moves a slice to its next position; false if it was at the last.
    bool slide_window_slice_1D(Window &slice) const { return slide(slice, 1); }
    bool slide_window_slice_2D(Window &slice) const { return slide(slice, 2); }
    bool slide_window_slice_3D(Window &slice) const { return slide(slice, 3); }
    bool slide_window_slice_4D(Window &slice) const { return slide(slice, 4); }

    friend bool operator==(const Window &a, const Window &b) { return a._ranges == b._ranges; }
    friend bool operator!=(const Window &a, const Window &b) { return !(a == b); }

private:
    Window first_slice(size_t rank) const;
    bool slide(Window &slice, size_t rank) const;

    std::array<Dimension, MAX_DIMS> _ranges;
};

/// The window over a region, each end rounded up to a whole number of steps.
/// With `skip_border`, dimensions 0 and 1 leave out `border`.
MUNTIN_API Window calculate_max_window(const ValidRegion &region, const Steps &steps = {}, bool skip_border = false,
                                       BorderSize border = {});

inline Window calculate_max_window(const TensorShape &shape, const Steps &steps = {}, bool skip_border = false,
                                   BorderSize border = {}) {
    return calculate_max_window(ValidRegion({}, shape), steps, skip_border, border);
}

inline Window calculate_max_window(const ITensorInfo &info, const Steps &steps = {}, bool skip_border = false,
                                   BorderSize border = {}) {
    return calculate_max_window(info.valid_region(), steps, skip_border, border);
}

} // namespace arm_compute
