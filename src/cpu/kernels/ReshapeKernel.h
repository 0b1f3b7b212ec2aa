#pragma once

#include "src/cpu/kernels/Planes.h"
#include "src/ops/Layout.h"

namespace arm_compute::cpu {

/// Copies elements in order between two shapes, whatever their strides. Its window covers the output.
class ReshapeKernel final : public ICPPKernel {
public:
    ReshapeKernel(const ops::Reflow &reflow, const Call &call);

    const char *name() const override { return "ReshapeKernel"; }
    void run_op(ITensorPack &tensors, const Window &window, const ThreadInfo &info) override;

private:
    Operands _operands;
    const simd::Routines &_routines;
};

} // namespace arm_compute::cpu
