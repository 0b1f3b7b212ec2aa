// What a matrix product means.
#pragma once

#include "arm_compute/core/Operation.h"
#include "src/ops/Program.h"

namespace arm_compute::ops {

struct Product {
    TensorInfo output;
    float alpha;
    /// Whether each of A and B is stored as its transpose.
    std::array<bool, 2> is_transposed;
    /// From the product, and C if that is read, to the output. It may have no instructions.
    Program after;
};

Product lower(const op::Gemm &gemm, const Call &call);

} // namespace arm_compute::ops
