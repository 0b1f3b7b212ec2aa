#pragma once

#include "src/cpu/kernels/CompiledProgram.h"
#include "src/cpu/kernels/Planes.h"
#include "src/cpu/kernels/Streaming.h"
#include "src/cpu/kernels/Tuning.h"
#include "src/ops/Elementwise.h"
#include "src/ops/Fusion.h"

namespace arm_compute::cpu {

/// Runs one operation's program over inputs that broadcast. Its window covers the output.
class ElementwiseKernel final : public ICPPKernel, public ops::Mergeable {
public:
    ElementwiseKernel(const ops::Map &map, const Call &call);

    const char *name() const override { return "ElementwiseKernel"; }
    void run_op(ITensorPack &tensors, const Window &window, const ThreadInfo &info) override;
    Window input_window(int id, const ITensorInfo &input, const Window &output) const override;
    std::optional<ops::Mapping> mapping() const override { return ops::Mapping{&_operands.roster(), &_source.program}; }

private:
    /// A lone op on tensors that are each one run of at least a group, or for the second one number: a call of its
    /// loop.
    struct Shortcut {
        /// 0 if there is none.
        size_t operands = 0;
        simd::Loop loop = nullptr;
        size_t values = 0;
        PerOperand<ptrdiff_t> strides{};
        ops::Parameters parameters;
    };

    Shortcut find_shortcut() const;
    template <size_t Count>
    [[gnu::always_inline]] inline bool try_shortcut(const ITensorPack &tensors) const;
    void run_any(const ITensorPack &tensors, const Window &window, const ThreadInfo &info) const;

    Operands _operands;
    TunedProgram _source;
    CompiledProgram _program;
    StorePolicy _stores;
    Walk _whole;
    Shortcut _shortcut;
};

} // namespace arm_compute::cpu
