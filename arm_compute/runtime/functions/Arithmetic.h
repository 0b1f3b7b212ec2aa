// Elementwise functions that take an overflow policy. It concerns plain integers alone: quantised results saturate.
#pragma once

#include "arm_compute/runtime/functions/Function.h"

namespace arm_compute::functions {

/// A binary function that is one op when it wraps and another when it saturates.
template <typename Derived, typename Backend, ElementwiseOp Wrapping, ElementwiseOp Saturating>
class BinaryWithPolicy : public Function<Derived, Backend> {
public:
    using Tensor = typename Backend::Tensor;

    void configure(Operand<Tensor> input1, Operand<Tensor> input2, Tensor *output, ConvertPolicy policy,
                   const ActivationLayerInfo &act_info = {}) {
        this->set_up(describe(policy, act_info), {input1, input2}, output);
    }

    static Status validate(Operand<ITensorInfo> input1, Operand<ITensorInfo> input2, const ITensorInfo *output,
                           ConvertPolicy policy, const ActivationLayerInfo &act_info = {}) {
        return Derived::check(describe(policy, act_info), {input1, input2}, output);
    }

private:
    static op::Elementwise describe(ConvertPolicy policy, const ActivationLayerInfo &act_info) {
        return {policy == ConvertPolicy::WRAP ? Wrapping : Saturating, act_info};
    }
};

template <typename Backend>
class ArithmeticAddition
    : public BinaryWithPolicy<ArithmeticAddition<Backend>, Backend, ElementwiseOp::Add, ElementwiseOp::AddSat> {
public:
    static constexpr const char *name = "ArithmeticAddition";
};

template <typename Backend>
class ArithmeticSubtraction
    : public BinaryWithPolicy<ArithmeticSubtraction<Backend>, Backend, ElementwiseOp::Sub, ElementwiseOp::SubSat> {
public:
    static constexpr const char *name = "ArithmeticSubtraction";
};

/// input1 * input2 * scale; see op::Multiply.
template <typename Backend>
class PixelWiseMultiplication : public Function<PixelWiseMultiplication<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "PixelWiseMultiplication";

    void configure(Operand<Tensor> input1, Operand<Tensor> input2, Tensor *output, float scale,
                   ConvertPolicy overflow_policy, RoundingPolicy rounding_policy,
                   const ActivationLayerInfo &act_info = {}) {
        this->set_up(op::Multiply{scale, overflow_policy, rounding_policy, act_info}, {input1, input2}, output);
    }

    static Status validate(Operand<ITensorInfo> input1, Operand<ITensorInfo> input2, const ITensorInfo *output,
                           float scale, ConvertPolicy overflow_policy, RoundingPolicy rounding_policy,
                           const ActivationLayerInfo &act_info = {}) {
        return PixelWiseMultiplication::check(op::Multiply{scale, overflow_policy, rounding_policy, act_info},
                                              {input1, input2}, output);
    }
};

} // namespace arm_compute::functions
