#include "src/ops/Elementwise.h"

#include "src/ops/Checks.h"

#include <cmath>
#include <numeric>

namespace arm_compute::ops {
namespace {

using enum ElementwiseOp;

Program start_program(const Call &call) {
    Program program;
    for (const ITensorInfo *input : call.inputs) program.inputs.push_back(storage_type(input->data_type()));
    return program;
}

/// The one type of all the inputs.
DataType common_type(const Call &call, TypeSet allowed) {
    const DataType type = call.inputs[0]->data_type();
    require_type_in(call, input_name(call, 0), type, allowed);
    for (size_t i = 1; i < call.inputs.size(); ++i) {
        const DataType other = call.inputs[i]->data_type();
        if (other != type) refuse(call, input_name(call, i), " must be ", type, " like input1, got ", other);
    }
    return type;
}

void add_clip(Program &program, double low, double high) {
    const DataType type = program.type_of(program.last());
    const auto as_integer = [&](double bound) {
        return visit_type(type, [&]<typename T>(T) {
            return static_cast<int64_t>(saturate_cast<std::conditional_t<std::is_integral_v<T>, T, int>>(bound));
        });
    };
    program.add(
        {Clip, type, {program.last()}, {{low, high}, {as_integer(std::ceil(low)), as_integer(std::floor(high))}}});
}

void add_activation(Program &program, const ActivationLayerInfo &activation) {
    if (!activation.enabled()) return;
    switch (activation.activation()) {
    case ActivationFunction::RELU: add_clip(program, 0, HUGE_VAL); break;
    case ActivationFunction::BOUNDED_RELU: add_clip(program, 0, activation.a()); break;
    case ActivationFunction::LU_BOUNDED_RELU: add_clip(program, activation.b(), activation.a()); break;
    case ActivationFunction::IDENTITY: break;
    }
}

Instruction cast_instruction(ElementwiseOp op, const Call &call) {
    require_type_in(call, "input", storage_type(call.inputs[0]->data_type()), type_sets::numbers);
    require_type_in(call, "output", storage_type(call.output->data_type()), type_sets::numbers);
    const DataType result = storage_type(call.output->data_type());
    const bool has_float = is_data_type_float(call.inputs[0]->data_type()) || is_data_type_float(result);
    return {has_float ? Cast : op, result, {0}};
}

Instruction integer_multiplication(const op::Multiply &multiply, const Call &call, DataType type) {
    const int64_t saturates = multiply.overflow == ConvertPolicy::SATURATE ? 1 : 0;
    const bool rounds_to_zero = multiply.rounding == RoundingPolicy::TO_ZERO;
    const auto require_type_of = [&](ElementwiseOp op) {
        if (!row_of(op).types.contains(type))
            refuse(call, "inputs must be ", to_string(row_of(op).types), " for this scale and overflow_policy, got ",
                   type);
    };
    if (multiply.scale == 1 && saturates == 0) return {Mul, type, {}};
    // The tolerance admits 1/255 as people type it. No product is a tie, so both nearest policies agree.
    if (std::abs(multiply.scale * 255 - 1) < 1e-4f) {
        if (rounds_to_zero)
            refuse(call, "rounding_policy must be TO_NEAREST_UP or TO_NEAREST_EVEN for scale 1/255, got TO_ZERO");
        require_type_of(MulOver255);
        return {MulOver255, type, {}, {.integer = {saturates}}};
    }
    int exponent = 0;
    if (std::frexp(multiply.scale, &exponent) != 0.5f || exponent > 1 || exponent < -14) {
        refuse(call, "scale must be 1/255, or 2^-n for n from 0 to 15, for ", type, ", got ", multiply.scale);
    }
    if (multiply.scale != 1 && !rounds_to_zero)
        refuse(call, "rounding_policy must be TO_ZERO for scale 2^-n, got a nearest policy");
    require_type_of(MulShift);
    return {MulShift, type, {}, {.integer = {saturates, 1 - exponent}}};
}

/// The inputs' broadcast shape, with elements of `type`.
TensorInfo broadcast_output(const Call &call, DataType type) {
    const ITensorInfo &first = *call.inputs[0];
    TensorShape shape = first.tensor_shape();
    for (size_t i = 1; i < call.inputs.size(); ++i) {
        const ITensorInfo &input = *call.inputs[i];
        if (input.num_channels() != first.num_channels()) {
            refuse(call, input_name(call, i), " must have ", first.num_channels(), " channel(s) like input1, got ",
                   input.num_channels());
        }
        const TensorShape stretched = TensorShape::broadcast_shape(shape, input.tensor_shape());
        if (stretched.num_dimensions() == 0)
            refuse(call, input_name(call, i), " must broadcast with shape ", shape, ", got ", input.tensor_shape());
        shape = stretched;
    }
    TensorInfo output;
    if (!status_of([&] { output = TensorInfo(shape, first.num_channels(), type, first.data_layout()); }))
        refuse(call, "output would have shape ", shape, ", whose size in bytes overflows");
    if (type == first.data_type()) output.set_format(first.format());
    return output;
}

} // namespace

Program lower(const op::Elementwise &elementwise, const Call &call) {
    const ElementwiseRow &row = row_of(elementwise.op);
    require_input_count(call, row.arity);
    Program program = start_program(call);
    if (row.result == ResultType::Chosen) {
        program.add(cast_instruction(row.op, call));
    } else {
        if (*row.function == '\0') refuse(call, row.name, " needs parameters, which op::Elementwise cannot give");
        const DataType type = common_type(call, row.types);
        Instruction instruction{row.op, row.result == ResultType::Byte ? DataType::U8 : type,
                                std::vector<Value>(row.arity)};
        std::iota(instruction.operands.begin(), instruction.operands.end(), 0);
        program.add(instruction);
    }
    add_activation(program, elementwise.activation);
    return program;
}

Program lower(const op::Multiply &multiply, const Call &call) {
    require_input_count(call, 2);
    // U8 and S16 may be mixed, and may both widen to S16.
    const auto is_u8_or_s16 = [](const ITensorInfo *info) {
        return TypeSet(DataType::U8, DataType::S16).contains(info->data_type());
    };
    const bool is_mixed = call.inputs[0]->data_type() != call.inputs[1]->data_type();
    const bool widens =
        std::ranges::all_of(call.inputs, is_u8_or_s16) && (is_mixed || call.output->data_type() == DataType::S16);
    const DataType type = widens ? DataType::S16 : common_type(call, type_sets::numbers);

    Instruction instruction{multiply.scale == 1 ? Mul : MulScale, type, {}, {.real = {multiply.scale}}};
    if (!is_data_type_float(type)) instruction = integer_multiplication(multiply, call, type);
    Program program = start_program(call);
    instruction.operands = {program.cast(0, type), program.cast(1, type)};
    program.add(instruction);
    add_activation(program, multiply.activation);
    return program;
}

TensorInfo infer(const op::Elementwise &elementwise, const Call &call) {
    const Program program = lower(elementwise, call);
    if (row_of(elementwise.op).result != ResultType::Chosen)
        return broadcast_output(call, program.type_of(program.last()));
    TensorInfo output = broadcast_output(call, call.output->data_type());
    output.set_quantization_info(call.output->quantization_info());
    return output;
}

TensorInfo infer(const op::Multiply &multiply, const Call &call) {
    const Program program = lower(multiply, call);
    return broadcast_output(call, program.type_of(program.last()));
}

Window broadcast_input_window(const ITensorInfo &input, const Window &output) {
    Window window = output;
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        if (input.dimension(d) == 1) window.set(d, {});
    }
    return window;
}

} // namespace arm_compute::ops
