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

/// An op on floats, in more precision than they have wherever long double is wider than double.
long double real_result(ElementwiseOp op, long double a, long double b = 0);
long double real_result(const ActivationLayerInfo &activation, long double x);

/// The error that an op may have, in units of the last place; 0 if it is exact.
double ulp_bound(ElementwiseOp op, DataType type);
double ulp_error(double got, long double exact, DataType type);

Number reference(const Operation &operation, std::span<const Number> inputs, DataType output);

/// Whether the target takes F32 subnormals for zero, as Armv7's NEON does, and may do so to this value.
bool may_be_flushed(long double value, DataType type);

/// Equal bits, or both NaN, or as close as the operation promises.
bool agrees(const Operation &operation, const Number &got, const Number &wanted, std::span<const Number> inputs);

} // namespace arm_compute::test
