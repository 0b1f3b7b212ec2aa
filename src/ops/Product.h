// What a matrix product means.
#pragma once

#include "arm_compute/core/Operation.h"
#include "src/ops/Program.h"

namespace arm_compute::ops {

struct Product {
    TensorInfo output;
    /// Beta is 0 if C is not read.
    float alpha, beta;
    /// Whether each of A and B is stored as its transpose.
    std::array<bool, 2> is_transposed;
    /// It may have no instructions.
    Program activation;

    /// From alpha * A * B, and C if that is read, to the output.
    Program after() const;
};

Product lower(const op::Gemm &gemm, const Call &call);

} // namespace arm_compute::ops
