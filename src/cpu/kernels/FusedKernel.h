#pragma once

#include "arm_compute/core/CPP/ICPPKernel.h"
#include "src/cpu/kernels/ByteMaps.h"
#include "src/cpu/kernels/CompiledProgram.h"
#include "src/cpu/kernels/Streaming.h"
#include "src/ops/Fusion.h"

namespace arm_compute::cpu {

/// Runs a program that a pipeline has merged. It checks nothing, since the pipeline does.
class FusedKernel final : public ICPPKernel {
public:
    /// The infos are those of its tensors, in order.
    FusedKernel(ops::Fused fused, std::span<const ITensorInfo *const> infos, bool is_in_place);

    const char *name() const override { return "FusedKernel"; }
    void run_op(ITensorPack &tensors, const Window &window, const ThreadInfo &thread) override;
    Window input_window(int id, const ITensorInfo &input, const Window &output) const override {
        return _fused.input_window(id, input, output);
    }

private:
    WideWalk walk_of(const ops::Fused::Infos &infos, const Window &window) const;

    ops::Fused _fused;
    TunedProgram _tuned;
    CompiledProgram _program;
    StorePolicy _stores;
    bool _is_in_place;
    std::array<uint64_t, WideWalk::operands> _stamps{};
    WideWalk _whole;
};

} // namespace arm_compute::cpu
