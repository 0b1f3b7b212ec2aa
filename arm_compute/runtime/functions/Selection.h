// Functions that compare, choose and bound.
#pragma once

#include "arm_compute/runtime/functions/Function.h"

namespace arm_compute::functions {

/// 255 where the comparison holds, and 0 elsewhere.
template <typename Backend>
class ElementwiseComparison : public Function<ElementwiseComparison<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "ElementwiseComparison";

    void configure(Operand<Tensor> input1, Operand<Tensor> input2, Tensor *output, ComparisonOperation op) {
        this->set_up(op::Elementwise{elementwise_op(op)}, {input1, input2}, output);
    }

    static Status validate(Operand<ITensorInfo> input1, Operand<ITensorInfo> input2, const ITensorInfo *output,
                           ComparisonOperation op) {
        return ElementwiseComparison::check(op::Elementwise{elementwise_op(op)}, {input1, input2}, output);
    }
};

/// x where c is not 0, else y. All three broadcast, but a `c` of one dimension runs along the others' outermost.
template <typename Backend>
class Select : public Function<Select<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "Select";

    void configure(const Tensor *c, Operand<Tensor> x, Operand<Tensor> y, Tensor *output) {
        this->set_up(op::Select{}, {c, x, y}, output);
    }

    static Status validate(const ITensorInfo *c, Operand<ITensorInfo> x, Operand<ITensorInfo> y,
                           const ITensorInfo *output) {
        return Select::check(op::Select{}, {c, x, y}, output);
    }
};

/// Select, with no exception to the rule of broadcasting.
template <typename Backend>
class Where : public Function<Where<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "Where";

    void configure(const Tensor *c, Operand<Tensor> x, Operand<Tensor> y, Tensor *output) {
        this->set_up(op::Elementwise{ElementwiseOp::Select}, {c, x, y}, output);
    }

    static Status validate(const ITensorInfo *c, Operand<ITensorInfo> x, Operand<ITensorInfo> y,
                           const ITensorInfo *output) {
        return Where::check(op::Elementwise{ElementwiseOp::Select}, {c, x, y}, output);
    }
};

/// min(high, max(low, x)). For quantised tensors the bounds are real numbers.
template <typename Backend>
class Clip : public Function<Clip<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "Clip";

    void configure(const Tensor *input, Tensor *output, const PixelValue &low, const PixelValue &high) {
        this->set_up(op::Clip{low, high}, {input}, output);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const PixelValue &low,
                           const PixelValue &high) {
        return Clip::check(op::Clip{low, high}, {input}, output);
    }
};

} // namespace arm_compute::functions
