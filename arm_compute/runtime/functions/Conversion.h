// Functions that change the type of each element.
#pragma once

#include "arm_compute/runtime/functions/Function.h"

namespace arm_compute::functions {

/// Converts stored values to the output's type, without regard to quantisation. Floats always saturate.
template <typename Backend>
class Cast : public Function<Cast<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "Cast";

    void configure(const Tensor *input, Tensor *output, ConvertPolicy policy) {
        this->set_up(op::cast(policy), {input}, output);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output, ConvertPolicy policy) {
        return Cast::check(op::cast(policy), {input}, output);
    }
};

/// Cast under another name. `shift` must be 0.
template <typename Backend>
class DepthConvertLayer : public Function<DepthConvertLayer<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "DepthConvertLayer";

    void configure(const Tensor *input, Tensor *output, ConvertPolicy policy, uint32_t shift = 0) {
        require_zero(shift);
        this->set_up(op::cast(policy), {input}, output);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output, ConvertPolicy policy,
                           uint32_t shift = 0) {
        return status_of([&] {
            require_zero(shift);
            DepthConvertLayer::check(op::cast(policy), {input}, output).throw_if_error();
        });
    }

private:
    static void require_zero(uint32_t shift) {
        if (shift != 0) throw_error("%s%s: shift must be 0, got %u", Backend::prefix, name, shift);
    }
};

/// From floats or quantised values to the output's quantised type, scale and offset.
template <typename Backend>
class QuantizationLayer : public Function<QuantizationLayer<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "QuantizationLayer";

    void configure(const Tensor *input, Tensor *output) { this->set_up(op::Quantize{}, {input}, output); }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output) {
        return QuantizationLayer::check(op::Quantize{}, {input}, output);
    }
};

/// From quantised values to floats: F32, unless the output has another type.
template <typename Backend>
class DequantizationLayer : public Function<DequantizationLayer<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "DequantizationLayer";

    void configure(const Tensor *input, Tensor *output) { this->set_up(op::Dequantize{}, {input}, output); }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output) {
        return DequantizationLayer::check(op::Dequantize{}, {input}, output);
    }
};

} // namespace arm_compute::functions
