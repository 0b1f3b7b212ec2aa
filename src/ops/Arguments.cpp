#include "src/ops/Arguments.h"

#include "src/ops/Checks.h"

#include <cstring>

namespace arm_compute::ops {
namespace {

Constant constant_of(const Call &call, const Scalar &scalar, DataType type, size_t channels) {
    const std::string name = text("input", scalar.position + 1);
    if (is_data_type_quantized(scalar.value.data_type()))
        refuse(call, name, " must be a real number, got a quantised one");
    Constant constant{TensorInfo(TensorShape(1), channels, type),
                      std::vector<uint8_t>(channels * data_size_from_type(type))};
    visit_type(type, [&]<typename T>(T) {
        const T value = scalar.value.get<T>();
        if (std::is_integral_v<T> && static_cast<double>(value) != scalar.value.get<double>())
            refuse(call, name, " must be a number that ", type, " can hold, got ", scalar.value.get<double>());
        std::memcpy(constant.bytes.data(), &value, sizeof value);
    });
    return constant;
}

} // namespace

Program start_program(const Call &call) {
    Program program;
    for (const ITensorInfo *input : call.inputs) program.inputs.push_back(storage_type(input->data_type()));
    return program;
}

void require_operand_count(const Call &call, size_t count) {
    const size_t given = call.inputs.size() + call.scalars.size();
    if (given != count) refuse(call, "takes ", count, " input(s), got ", given);
    if (call.inputs.empty()) refuse(call, "an input must be a tensor, got only numbers");
    size_t least = 0;
    for (const Scalar &scalar : call.scalars) {
        if (scalar.position < least || scalar.position >= count)
            refuse(call, "a number's position must be from ", least, " to ", count - 1, ", got ", scalar.position);
        least = scalar.position + 1;
    }
}

DataType common_type(const Call &call, TypeSet allowed, size_t first) {
    const DataType type = call.inputs[first]->data_type();
    require_type_in(call, input_name(call, first), type, allowed);
    for (size_t i = first + 1; i < call.inputs.size(); ++i) {
        const DataType other = call.inputs[i]->data_type();
        if (other != type)
            refuse(call, input_name(call, i), " must be ", type, " like ", input_name(call, first), ", got ", other);
    }
    return type;
}

std::vector<Value> read_operands(Program &program, const Call &call, DataType type, size_t channels, bool decodes) {
    std::vector<Value> constants;
    constants.reserve(call.scalars.size());
    for (const Scalar &scalar : call.scalars)
        constants.push_back(program.add_constant(
            constant_of(call, scalar, is_data_type_quantized(type) ? DataType::F32 : type, channels)));
    std::vector<Value> operands;
    operands.reserve(call.inputs.size() + constants.size());
    for (Value input = 0; input < call.inputs.size(); ++input)
        operands.push_back(decodes ? decode(program, input, input_encoding(call, input)) : input);
    for (size_t i = 0; i < constants.size(); ++i)
        operands.insert(operands.begin() + static_cast<ptrdiff_t>(call.scalars[i].position), constants[i]);
    return operands;
}

TensorShape broadcast_shape(const Call &call, size_t first, TensorShape shape) {
    for (size_t i = first; i < call.inputs.size(); ++i) {
        const ITensorInfo &input = *call.inputs[i];
        const size_t channels = call.inputs[first]->num_channels();
        if (input.num_channels() != channels)
            refuse(call, input_name(call, i), " must have ", channels, " channel(s) like ", input_name(call, first),
                   ", got ", input.num_channels());
        const TensorShape stretched = TensorShape::broadcast_shape(shape, input.tensor_shape());
        if (stretched.num_dimensions() == 0)
            refuse(call, input_name(call, i), " must broadcast with shape ", shape, ", got ", input.tensor_shape());
        shape = stretched;
    }
    return shape;
}

std::vector<uint8_t> element_bytes(const Call &call, const PixelValue &value, const ITensorInfo &info) {
    std::vector<uint8_t> bytes(info.element_size());
    if (value.data_type() == DataType::UNKNOWN) {
        std::memcpy(bytes.data(), &value.value, std::min(bytes.size(), sizeof value.value));
        return bytes;
    }
    require_type_in(call, "a tensor that takes a number", storage_type(info.data_type()), type_sets::numbers);
    visit_type(info.data_type(), [&]<typename T>(T) {
        const T number = value.get<T>();
        for (size_t at = 0; at < bytes.size(); at += sizeof number) std::memcpy(&bytes[at], &number, sizeof number);
    });
    return bytes;
}

} // namespace arm_compute::ops
