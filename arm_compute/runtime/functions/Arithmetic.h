// Elementwise functions that take an overflow policy. It concerns integer results alone.
#pragma once

#include "arm_compute/runtime/functions/Function.h"

namespace arm_compute::functions {

/// A binary function that is one op when it wraps and another when it saturates.
template <typename Derived, typename Backend, ElementwiseOp Wrapping, ElementwiseOp Saturating>
class BinaryWithPolicy : public Function<Derived, Backend> {
public:
    using Tensor = typename Backend::Tensor;

    void configure(const Tensor *input1, const Tensor *input2, Tensor *output, ConvertPolicy policy,
                   const ActivationLayerInfo &act_info = {}) {
        this->set_up(describe(policy, act_info), {input1, input2}, output);
    }

    static Status validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output,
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

    void configure(const Tensor *input1, const Tensor *input2, Tensor *output, float scale,
                   ConvertPolicy overflow_policy, RoundingPolicy rounding_policy,
                   const ActivationLayerInfo &act_info = {}) {
        this->set_up(op::Multiply{scale, overflow_policy, rounding_policy, act_info}, {input1, input2}, output);
    }

    static Status validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output, float scale,
                           ConvertPolicy overflow_policy, RoundingPolicy rounding_policy,
                           const ActivationLayerInfo &act_info = {}) {
        return PixelWiseMultiplication::check(op::Multiply{scale, overflow_policy, rounding_policy, act_info},
                                              {input1, input2}, output);
    }
};

/// Converts stored values to the output's type, without regard to quantisation. Floats always saturate.
template <typename Backend>
class Cast : public Function<Cast<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "Cast";

    void configure(const Tensor *input, Tensor *output, ConvertPolicy policy) {
        this->set_up(describe(policy), {input}, output);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output, ConvertPolicy policy) {
        return Cast::check(describe(policy), {input}, output);
    }

private:
    static op::Elementwise describe(ConvertPolicy policy) {
        return {policy == ConvertPolicy::WRAP ? ElementwiseOp::CastWrap : ElementwiseOp::Cast};
    }
};

} // namespace arm_compute::functions
