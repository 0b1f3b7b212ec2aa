#pragma once

#include "arm_compute/core/Dimensions.h"

#include <cstdint>

namespace arm_compute {

/// Bytes from one element to the next along each dimension, of either sign. Unused dimensions read 0.
class Strides : public Dimensions<int64_t> {
public:
    using Dimensions::Dimensions;
};

/// Dimension i of a permuted tensor is dimension vector[i] of the original.
using PermutationVector = Strides;

} // namespace arm_compute
