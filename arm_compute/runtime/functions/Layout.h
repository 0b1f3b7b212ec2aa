// Functions that move elements of any type without looking at them. The output may not overlap the input.
#pragma once

#include "arm_compute/runtime/functions/Function.h"

namespace arm_compute::functions {

/// Swaps dimensions 0 and 1. The others are batches.
template <typename Backend>
class Transpose : public Function<Transpose<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "Transpose";

    void configure(const Tensor *input, Tensor *output) { this->set_up(op::transpose, {input}, output); }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output) {
        return Transpose::check(op::transpose, {input}, output);
    }
};

} // namespace arm_compute::functions
