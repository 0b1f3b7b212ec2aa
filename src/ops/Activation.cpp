#include "src/ops/Activation.h"

#include "src/ops/Checks.h"

#include <cmath>

namespace arm_compute::ops {
namespace {

using enum ActivationFunction;
using Op = ElementwiseOp;

void add_line(Program &program, double slope, double intercept) {
    if (program.type_of(program.last()) == DataType::F16) program.cast(program.last(), DataType::F32);
    program.then(Op::Linear, {.real = {slope, intercept}});
}

void add_curve(Program &program, const ActivationLayerInfo &activation) {
    const float a = activation.a();
    const float b = activation.b();
    switch (activation.activation()) {
    case LOGISTIC: program.then(Op::Sigmoid); break;
    case LEAKY_RELU: program.then(Op::LeakyRelu, {.real = {a}}); break;
    case SOFT_RELU: program.then(Op::Softplus); break;
    case ELU: program.then(Op::Elu, {.real = {a}}); break;
    case ABS: program.then(Op::Abs); break;
    case SQUARE: program.then(Op::Square); break;
    case SQRT: program.then(Op::Sqrt); break;
    case LINEAR: add_line(program, a, b); break;
    case HARD_SWISH: program.then(Op::HardSwish); break;
    case SWISH: program.then(Op::Swish, {.real = {a}}); break;
    case GELU: program.then(Op::Gelu); break;
    default: // TANH. Adding -0 changes nothing, not even a zero's sign.
        if (a != 1 || b != 1) add_line(program, b, -0.);
        program.then(Op::Tanh);
        if (a != 1) add_line(program, a, -0.);
    }
}

/// The stored value nearest a bound on its inner side, or for quantised values the one that the bound rounds to.
int64_t stored_bound(const PixelValue &bound, bool is_low, const Encoding &encoding) {
    return visit_type(encoding.type, [&]<typename T>(T) -> int64_t {
        if constexpr (std::is_integral_v<T>) {
            if (encoding.is_quantized())
                return static_cast<int64_t>(quantize<T>(bound.get<float>(), encoding.quantization));
            if (!is_data_type_float(bound.data_type())) return static_cast<int64_t>(bound.get<T>());
            return static_cast<int64_t>(
                saturate_cast<T>(is_low ? std::ceil(bound.get<double>()) : std::floor(bound.get<double>())));
        }
        return 0;
    });
}

} // namespace

bool only_clips(const ActivationLayerInfo &activation) {
    const ActivationFunction function = activation.activation();
    return function == IDENTITY || function == RELU || function == BOUNDED_RELU || function == LU_BOUNDED_RELU;
}

void add_clip(Program &program, const Call &call, const PixelValue &low, const PixelValue &high,
              const Encoding &encoding) {
    const auto real = [&](const PixelValue &bound) {
        if (std::isnan(bound.get<double>())) refuse(call, "a bound must be a number, got NaN");
        return encoding.type == DataType::F16 ? static_cast<double>(bound.get<half>()) : bound.get<double>();
    };
    program.uses_quantization = program.uses_quantization || encoding.is_quantized();
    program.then(Op::Clip,
                 {{real(low), real(high)}, {stored_bound(low, true, encoding), stored_bound(high, false, encoding)}});
}

void finish(Program &program, const Call &call, const ActivationLayerInfo &activation, const Encoding &output) {
    const ActivationFunction function = activation.activation();
    if (function < LOGISTIC || function > GELU)
        refuse(call, "activation must be an ActivationFunction, got ", static_cast<int>(function));
    if (!only_clips(activation)) {
        const DataType type = program.type_of(program.last());
        if (!is_data_type_float(type) && function != ABS && function != SQUARE)
            refuse(call, "activation must be a ReLU that clips, ABS, SQUARE or IDENTITY for ", type,
                   ", got one for floats");
        add_curve(program, activation);
    }
    if (program.type_of(program.last()) != storage_type(output.type)) encode(program, output);
    // Rounding keeps order, so it is the same to clip afterwards, when the values are smaller.
    if (only_clips(activation) && function != IDENTITY)
        add_clip(program, call, function == LU_BOUNDED_RELU ? activation.b() : 0.f,
                 function == RELU ? HUGE_VALF : activation.a(), output);
}

} // namespace arm_compute::ops
