#pragma once

#include "arm_compute/core/NEON/kernels/NEOperationKernel.h"

namespace arm_compute {

/// And, or and not on U8. Any non-zero input is true, and true is written as 1. Inputs broadcast.
class MUNTIN_API NELogicalKernel : public NEOperationKernel {
public:
    const char *name() const override { return "NELogicalKernel"; }

    /// `input2` is null for LogicalOperation::Not.
    void configure(const ITensorInfo *input1, const ITensorInfo *input2, ITensorInfo *output, LogicalOperation op);
    static Status validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output,
                           LogicalOperation op);
};

} // namespace arm_compute
