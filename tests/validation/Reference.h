// What each elementwise op must give, in plain scalar code.
#pragma once

#include "arm_compute/core/Operation.h"

#include <span>

namespace arm_compute::test {

/// Any value of any type, exactly. Integers are a sign and a magnitude, so that they also hold exact sums.
struct Number {
    DataType type;
    double real = 0;
    uint64_t magnitude = 0;
    bool is_negative = false;
    /// Set if the magnitude has wrapped.
    bool is_huge = false;

    static Number read(DataType type, const uint8_t *from);
    /// The bits that it is stored as.
    uint64_t bits() const;
};

Number reference(const Operation &operation, std::span<const Number> inputs, DataType output);

/// Equal bits, or both NaN; or what Armv7's NEON, which flushes F32 subnormals to zero, may give instead.
bool agrees(const Number &got, const Number &wanted, std::span<const Number> inputs);

} // namespace arm_compute::test
