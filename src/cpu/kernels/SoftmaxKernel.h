#pragma once

#include "src/cpu/kernels/Converter.h"
#include "src/cpu/kernels/Lines.h"
#include "src/ops/Reduction.h"

namespace arm_compute::cpu {

/// Softmax along one dimension. Its window covers the output, but is one position long in that dimension.
class SoftmaxKernel final : public ICPPKernel {
public:
    SoftmaxKernel(const ops::Normalization &softmax, const Call &call);

    const char *name() const override { return "SoftmaxKernel"; }
    void run_op(ITensorPack &tensors, const Window &window, const ThreadInfo &info) override;
    Window input_window(int id, const ITensorInfo &input, const Window &output) const override;

private:
    Walk walk_lines(const PerOperand<const ITensorInfo *> &infos, const Window &window) const;
    /// Each row of the planes is a line, or for the second each column.
    void run_along(const simd::Plane &to, const simd::Plane &from, size_t count, uint8_t *scratch) const;
    void run_across(const simd::Plane &to, const simd::Plane &from, size_t count, uint8_t *scratch) const;
    bool is_direct(const simd::Plane &to, const simd::Plane &from) const;

    size_t _axis;
    size_t _length;
    double _beta;
    Operands _operands;
    simd::SoftmaxLoops _loops;
    Converter _before;
    Converter _after;
    size_t _value_size;
};

} // namespace arm_compute::cpu
