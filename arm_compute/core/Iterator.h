// Walking tensors over a window, for kernels that want no more than a loop body.
#pragma once

#include "arm_compute/core/ITensor.h"
#include "arm_compute/core/Window.h"

#include <array>

namespace arm_compute {

/// A pointer that moves through a tensor by a window's steps. It takes the buffer's address at construction.
class MUNTIN_API Iterator {
public:
    Iterator() = default;
    Iterator(const ITensor *tensor, const Window &window);

    uint8_t *ptr() const { return _first + _offsets[0]; }
    /// Bytes from the tensor's first element.
    ptrdiff_t offset() const { return _offsets[0]; }

    /// Takes one step along a dimension, and goes back to the start of the lower ones.
    void increment(size_t dimension) { move_to(dimension, _offsets[dimension] + _steps[dimension]); }
    /// Goes back to the start of a dimension and of the lower ones.
    void reset(size_t dimension) { move_to(dimension, _offsets[dimension + 1]); }

private:
    void move_to(size_t dimension, ptrdiff_t offset) {
        for (size_t d = 0; d <= dimension; ++d) _offsets[d] = offset;
    }

    uint8_t *_first = nullptr;
    std::array<ptrdiff_t, MAX_DIMS> _steps{};
    std::array<ptrdiff_t, MAX_DIMS + 1> _offsets{}; // the last stays at the window's start
};

namespace detail {

template <size_t Dimension, typename Body, typename... Iterators>
void loop_over(const Window &window, Coordinates &position, Body &body, Iterators &...iterators) {
    const Window::Dimension range = window[Dimension];
    for (int index = range.start(); index < range.end(); index += range.step()) {
        position[Dimension] = index;
        if constexpr (Dimension == 0) {
            body(std::as_const(position));
        } else {
            loop_over<Dimension - 1>(window, position, body, iterators...);
        }
        (iterators.increment(Dimension), ...);
    }
}

} // namespace detail

/// Calls body(coordinates) at each position of a window, dimension 0 fastest, moving the iterators along.
template <typename Body, typename... Iterators>
void execute_window_loop(const Window &window, Body &&body, Iterators &&...iterators) {
    window.validate();
    Coordinates position;
    position.set_num_dimensions(MAX_DIMS);
    detail::loop_over<MAX_DIMS - 1>(window, position, body, iterators...);
}

} // namespace arm_compute
