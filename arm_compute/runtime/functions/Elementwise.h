// The functions that the elementwise table names, one template for each number of inputs.
//
// Inputs broadcast: matched from dimension 0, their extents are equal or 1. The output may be one of the inputs.
// Either input of two may be a number.
#pragma once

#include "arm_compute/runtime/functions/Function.h"

namespace arm_compute::functions {

template <typename Backend, ElementwiseOp Op, size_t Arity = row_of(Op).arity>
class Elementwise;

template <typename Backend, ElementwiseOp Op>
class Elementwise<Backend, Op, 1> : public Function<Elementwise<Backend, Op>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = row_of(Op).function;

    void configure(const Tensor *input, Tensor *output) { this->set_up(op::Elementwise{Op}, {input}, output); }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output) {
        return Elementwise::check(op::Elementwise{Op}, {input}, output);
    }
};

template <typename Backend, ElementwiseOp Op>
class Elementwise<Backend, Op, 2> : public Function<Elementwise<Backend, Op>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = row_of(Op).function;

    void configure(Operand<Tensor> input1, Operand<Tensor> input2, Tensor *output,
                   const ActivationLayerInfo &act_info = {}) {
        this->set_up(op::Elementwise{Op, act_info}, {input1, input2}, output);
    }

    static Status validate(Operand<ITensorInfo> input1, Operand<ITensorInfo> input2, const ITensorInfo *output,
                           const ActivationLayerInfo &act_info = {}) {
        return Elementwise::check(op::Elementwise{Op, act_info}, {input1, input2}, output);
    }
};

} // namespace arm_compute::functions
