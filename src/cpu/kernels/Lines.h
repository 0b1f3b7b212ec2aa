// A reduction or a softmax works on lines of values, many side by side. Its loops run either along a line or across a
// group of lines, and need adjacent values that way. Where a tensor has neither, a tile is first gathered.
#pragma once

#include "src/cpu/kernels/Planes.h"

#include <cstdlib>

namespace arm_compute::cpu {

/// The input is operand 1 of the walks that these come from.
struct Lines {
    /// From one line to the next.
    Walk::Axis side_by_side;
    /// From one value of a line to the next.
    Walk::Axis lengthwise;

    /// Whether loops of this many lanes had better run along the lines.
    bool suit_along(size_t lanes) const {
        if (lengthwise.extent < lanes) return false;
        return side_by_side.extent < lanes || std::abs(lengthwise.strides[1]) <= std::abs(side_by_side.strides[1]);
    }
};

} // namespace arm_compute::cpu
