#include "src/ops/Quantization.h"

#include "src/ops/Checks.h"

#include <cstring>

namespace arm_compute::ops {
namespace {

void require_usable(const Call &call, const std::string &argument, float scale) {
    if (scale < 0 || !std::isnormal(scale) || !std::isnormal(1 / scale))
        refuse(call, argument, " must have a positive, normal quantisation scale, got ", scale);
}

Encoding checked_encoding(const Call &call, const std::string &argument, DataType type, const QuantizationInfo &given) {
    if (!type_sets::quantized.contains(type)) return {type};
    if (given.scale().size() != 1)
        refuse(call, argument, " must have one quantisation scale, got ", given.scale().size());
    const auto [scale, offset] = given.uniform();
    require_usable(call, argument, scale);
    if (type == DataType::QSYMM8 || type == DataType::QSYMM16) return {type, {scale, 0}};
    // Within these, a value less its offset fits a lane of twice its size with room to spare.
    const int reach = data_size_from_type(type) == 1 ? 1 << 14 : 1 << 17;
    if (offset < -reach || offset > reach)
        refuse(call, argument, " must have a quantisation offset from ", -reach, " to ", reach, ", got ", offset);
    return {type, {scale, offset}};
}

} // namespace

Encoding input_encoding(const Call &call, size_t index) {
    const ITensorInfo &input = *call.inputs[index];
    return checked_encoding(call, input_name(call, index), input.data_type(), input.quantization_info());
}

Encoding output_encoding(const Call &call, const Encoding &fallback) {
    const QuantizationInfo &given = call.output->quantization_info();
    if (given.empty() && !fallback.quantization.empty()) return fallback;
    return checked_encoding(call, "output", fallback.type, given);
}

TensorInfo described(const Call &call, const TensorShape &shape, size_t channels, const Encoding &encoding) {
    const ITensorInfo &model = call.inputs.empty() ? *call.output : *call.inputs[0];
    TensorInfo output;
    if (!status_of([&] { output = TensorInfo(shape, channels, encoding.type, model.data_layout()); }))
        refuse(call, "output would have shape ", shape, ", whose size in bytes overflows");
    if (encoding.type == model.data_type() && channels == model.num_channels()) output.set_format(model.format());
    if (!encoding.quantization.empty()) {
        output.set_quantization_info({encoding.quantization.scale, encoding.quantization.offset});
    } else if (encoding.is_quantized()) {
        output.set_quantization_info(call.output->quantization_info());
    }
    return output;
}

Value decode(Program &program, Value value, const Encoding &from) {
    if (!from.is_quantized()) return value;
    program.uses_quantization = true;
    return program.add(
        {ElementwiseOp::Dequantize, DataType::F32, {value}, {{from.quantization.scale}, {from.quantization.offset}}});
}

void encode(Program &program, const Encoding &to) {
    const Value real = program.cast(program.last(), to.is_quantized() ? DataType::F32 : to.type);
    if (!to.is_quantized()) return;
    program.uses_quantization = true;
    program.add({ElementwiseOp::Quantize,
                 storage_type(to.type),
                 {real},
                 {{1 / to.quantization.scale}, {to.quantization.offset}}});
}

Constant channel_scales(const Call &call, const std::string &argument, const ITensorInfo &info, bool inverted) {
    const ITensorInfo &input = *call.inputs[0];
    if (input.data_layout() == DataLayout::UNKNOWN)
        refuse(call, "input must have a data layout, to say where its channels are");
    const size_t dimension = input.dimension(DataLayoutDimension::CHANNEL);
    std::vector<float> scales = info.quantization_info().scale();
    if (scales.size() != input.dimension(dimension))
        refuse(call, argument, " must have a scale for each of ", input.dimension(dimension), " channels, got ",
               scales.size());
    for (float &scale : scales) {
        require_usable(call, argument, scale);
        if (inverted) scale = 1 / scale;
    }
    Constant constant{TensorInfo(TensorShape(1).set(dimension, scales.size()), 1, DataType::F32),
                      std::vector<uint8_t>(scales.size() * sizeof(float))};
    std::memcpy(constant.bytes.data(), scales.data(), constant.bytes.size());
    return constant;
}

} // namespace arm_compute::ops
