#pragma once

#include "src/cpu/kernels/Walk.h"
#include "src/ops/Layout.h"

namespace arm_compute::cpu {

/// Moves elements from one arrangement to another: a transposition, for one. Its window covers the output.
class CopyKernel final : public ICPPKernel {
public:
    CopyKernel(const ops::Move &move, const Call &call);

    const char *name() const override { return "CopyKernel"; }
    void run_op(ITensorPack &tensors, const Window &window, const ThreadInfo &info) override;
    Window input_window(int /*id*/, const ITensorInfo & /*input*/, const Window &output) const override {
        return _move.input_window(output);
    }

private:
    struct Plan {
        Walk walk;
        /// An element, or a run of them that is contiguous in both tensors.
        size_t unit_bytes;
    };

    Plan plan(const PerOperand<const ITensorInfo *> &infos, const Window &window) const;
    void copy(const Plan &plan, const PerOperand<simd::Plane> &tensors) const;

    ops::Move _move;
    Operands _operands;
    const simd::Routines &_routines;
    simd::Stores _stores;
    Plan _whole{};
};

} // namespace arm_compute::cpu
