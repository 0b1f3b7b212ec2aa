// Activation functions on their own. The elementwise functions of two inputs take one as well.
#pragma once

#include "arm_compute/runtime/functions/Function.h"

namespace arm_compute::functions {

/// With a null output, it works in place.
template <typename Backend>
class ActivationLayer : public Function<ActivationLayer<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "ActivationLayer";

    void configure(Tensor *input, Tensor *output, const ActivationLayerInfo &act_info) {
        this->set_up(op::Activation{act_info}, {input}, output != nullptr ? output : input);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const ActivationLayerInfo &act_info) {
        return ActivationLayer::check(op::Activation{act_info}, {input}, output != nullptr ? output : input);
    }
};

} // namespace arm_compute::functions
