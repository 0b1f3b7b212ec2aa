// Every filter is two passes of one kind of step, which mixes several lines of values into one.
#pragma once

#include "arm_compute/core/CoreTypes.h"

#include <vector>

namespace arm_compute::ops {

struct Mix {
    enum class Kind {
        /// The sum of `real` times the lines, in F32 and in order. An integer result rounds halves up, and saturates.
        Real,
        /// The sum of `whole` times the lines, divided by `divisor`, with halves rounded up. It fits 16 bits,
        /// except across a large box.
        Whole,
        /// Lines with 6 bits of fraction, to bytes. `whole` has 15 bits of fraction and is symmetric; each pair of
        /// lines
        /// is added, and its product rounded.
        Fraction,
        Least,
        Greatest,
        /// Gives as many lines as it takes, in ascending order.
        Sort,
        /// Of 9 or 25 lines, which are 3 or 5 sorted sets one after another.
        Median,
    };

    Kind kind;
    size_t lines;
    DataType from = DataType::U8;
    DataType to = DataType::U8;
    std::vector<float> real{};
    std::vector<int16_t> whole{};
    unsigned int divisor = 1;
};

} // namespace arm_compute::ops
