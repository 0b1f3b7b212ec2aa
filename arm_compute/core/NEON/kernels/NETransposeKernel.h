#pragma once

#include "arm_compute/core/NEON/kernels/NEOperationKernel.h"

namespace arm_compute {

/// Swaps dimensions 0 and 1. Its window covers the output.
class MUNTIN_API NETransposeKernel : public NEOperationKernel {
public:
    const char *name() const override { return "NETransposeKernel"; }

    void configure(const ITensorInfo *input, ITensorInfo *output);
    static Status validate(const ITensorInfo *input, const ITensorInfo *output);
};

} // namespace arm_compute
