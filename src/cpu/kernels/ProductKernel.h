#pragma once

#include "arm_compute/core/CPP/ICPPKernel.h"
#include "src/cpu/kernels/CompiledProgram.h"
#include "src/cpu/simd/ProductRoutines.h"
#include "src/ops/Product.h"

namespace arm_compute::cpu {

/// Multiplies matrices of F32. A block of B is packed to stay in the second-level cache, and A's rows pass over it.
/// How each sum is ordered follows from the shapes and strides, never from the window.
class ProductKernel final : public ICPPKernel {
public:
    ProductKernel(const ops::Product &product, const Call &call);

    const char *name() const override { return "ProductKernel"; }
    void run_op(ITensorPack &tensors, const Window &window, const ThreadInfo &info) override;

private:
    enum class Method { Packed, Direct, Rows, Dots };

    /// A and B may have any strides in these.
    Method method_for(const simd::Factors &whole) const;
    void multiply(const simd::Factors &part, Method method, uint8_t *scratch) const;
    void multiply_block(simd::Factors block, Method method, bool is_last, uint8_t *scratch) const;
    simd::Plane packed(const simd::Plane &b, size_t columns, size_t depth, uint8_t *scratch) const;

    ops::Product _product;
    Operands _operands;
    std::optional<Operands> _addend;
    std::optional<CompiledProgram> _activation;
    const simd::Routines &_general;
    const simd::ProductRoutines &_loops;
    size_t _depth;
    /// Scratch holds rows of A, and then B's panels.
    size_t _panels_offset;
};

} // namespace arm_compute::cpu
