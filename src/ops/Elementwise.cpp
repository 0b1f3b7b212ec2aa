#include "src/ops/Elementwise.h"

#include "src/ops/Activation.h"
#include "src/ops/Arguments.h"
#include "src/ops/Checks.h"

#include <cmath>

namespace arm_compute::ops {
namespace {

using enum ElementwiseOp;

constexpr TypeSet computable = type_sets::numbers | type_sets::quantized;

Map mapped(const Call &call, Program program, const Encoding &output) {
    // A program needs an instruction, even where it only copies.
    if (program.instructions.empty()) program.then(Cast);
    return {described(call, broadcast_shape(call), call.inputs[0]->num_channels(), output), std::move(program)};
}

Map lower_cast(const op::Elementwise &cast, const Call &call) {
    require_input_count(call, 1);
    const DataType from = storage_type(call.inputs[0]->data_type());
    const DataType to = storage_type(call.output->data_type());
    require_type_in(call, "input", from, type_sets::numbers);
    require_type_in(call, "output", to, type_sets::numbers);
    Program program = start_program(call);
    program.add({is_data_type_float(from) || is_data_type_float(to) ? Cast : cast.op, to, {0}});
    finish(program, call, cast.activation, {to});
    return mapped(call, std::move(program), {call.output->data_type()});
}

Map lower_complex(const op::Elementwise &elementwise, const Call &call) {
    const ElementwiseRow &row = row_of(elementwise.op);
    const DataType type = common_type(call, row.types);
    const size_t channels = row.takes_complex() ? 2 : 1;
    require_channels(call, 0, channels);
    if (row.gives_complex() && elementwise.activation.enabled())
        refuse(call, "activation must be disabled for a complex result");
    Program program = start_program(call);
    program.add({row.op, type, read_operands(program, call, type, channels)});
    finish(program, call, elementwise.activation, {type});
    return {described(call, broadcast_shape(call), row.gives_complex() ? 2 : 1, {type}), std::move(program)};
}

/// With `mask_dimension`, the mask's one dimension runs along that one of the output.
Map lower_select(const Call &call, const ActivationLayerInfo &activation, size_t mask_dimension) {
    if (!call.scalars.empty() && call.scalars[0].position == 0) refuse(call, "input1 must be a tensor, got a number");
    const ITensorInfo &mask = *call.inputs[0];
    require_type_in(call, "input1", mask.data_type(), type_sets::booleans);
    // Between two numbers, only the output can give the type.
    const bool has_tensor = call.inputs.size() > 1;
    const DataType type = has_tensor ? common_type(call, computable, 1) : call.output->data_type();
    require_type_in(call, "output", type, computable);
    const size_t channels = call.inputs.back()->num_channels();
    if (mask.num_channels() != channels) require_channels(call, 0, 1);

    const Encoding output = output_encoding(call, has_tensor ? input_encoding(call, 1) : Encoding{type});
    bool decodes = !call.scalars.empty() || !only_clips(activation);
    for (size_t i = 1; i < call.inputs.size(); ++i) decodes = decodes || input_encoding(call, i) != output;
    Program program = start_program(call);
    program.first_input_dimension = mask_dimension;
    program.uses_quantization = output.is_quantized();
    const std::vector<Value> operands = read_operands(program, call, type, 1, decodes);
    program.add({Select, program.type_of(operands[1]), operands});
    finish(program, call, activation, output);

    const TensorShape mask_shape =
        mask_dimension == 0 ? mask.tensor_shape() : TensorShape(1).set(mask_dimension, mask.dimension(0));
    return {described(call, broadcast_shape(call, 1, mask_shape), channels, output), std::move(program)};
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

/// The type that the stored values of a multiplication widen to, if they do.
std::optional<DataType> widened_product(const Call &call) {
    if (call.inputs.size() != 2) return {};
    const auto both_in = [&](auto... types) {
        return std::ranges::all_of(
            call.inputs, [&](const ITensorInfo *info) { return TypeSet(types...).contains(info->data_type()); });
    };
    const DataType output = call.output->data_type();
    const bool is_mixed = call.inputs[0]->data_type() != call.inputs[1]->data_type();
    if (both_in(DataType::U8, DataType::S16) && (is_mixed || output == DataType::S16)) return DataType::S16;
    if (both_in(DataType::QSYMM16) && output == DataType::S32) return DataType::S32;
    return {};
}

/// The quantisation that covers an activation's range, where it has a fixed one.
Encoding natural_encoding(const ActivationLayerInfo &activation, const Encoding &input) {
    const bool is_tanh = activation.activation() == ActivationFunction::TANH;
    if (!input.is_quantized() || (!is_tanh && activation.activation() != ActivationFunction::LOGISTIC)) return input;
    const float reach = is_tanh && activation.a() != 0 ? std::abs(activation.a()) : 1;
    const int middle = data_size_from_type(input.type) == 1 ? 128 : 32768;
    if (input.type == DataType::QSYMM8 || input.type == DataType::QSYMM16)
        return {input.type, {reach / static_cast<float>(middle), 0}};
    const int lowest = input.type == DataType::QASYMM8_SIGNED ? -middle : 0;
    if (is_tanh) return {input.type, {reach / static_cast<float>(middle), lowest + middle}};
    return {input.type, {0.5f / static_cast<float>(middle), lowest}};
}

/// A program that brings the one input to the output's encoding.
Program recode(const Call &call, const Encoding &input, const Encoding &output) {
    Program program = start_program(call);
    program.uses_quantization = input.is_quantized();
    if (input == output) return program;
    decode(program, 0, input);
    encode(program, output);
    return program;
}

} // namespace

Map lower(const op::Elementwise &elementwise, const Call &call) {
    const ElementwiseRow &row = row_of(elementwise.op);
    require_operand_count(call, row.arity);
    if (row.signature == Signature::Chosen) return lower_cast(elementwise, call);
    if (row.signature == Signature::Masked) return lower_select(call, elementwise.activation, 0);
    if (row.takes_complex() || row.gives_complex()) return lower_complex(elementwise, call);
    if (!row.has_function()) refuse(call, row.name, " needs parameters, which op::Elementwise cannot give");

    const DataType type =
        common_type(call, row.types.contains(DataType::F32) ? row.types | type_sets::quantized : row.types);
    const Encoding output = row.gives_bytes() ? Encoding{DataType::U8} : output_encoding(call, input_encoding(call, 0));
    Program program = start_program(call);
    const std::vector<Value> operands = read_operands(program, call, type);
    program.add({row.op,
                 row.gives_bytes() ? DataType::U8 : program.type_of(operands[0]),
                 operands,
                 {.integer = {elementwise.truth}}});
    finish(program, call, elementwise.activation, output);
    return mapped(call, std::move(program), output);
}

Map lower(const op::Multiply &multiply, const Call &call) {
    require_operand_count(call, 2);
    const std::optional<DataType> widened = widened_product(call);
    const DataType type = widened ? *widened : common_type(call, computable);
    const Encoding output = widened ? Encoding{type} : output_encoding(call, input_encoding(call, 0));

    Instruction instruction{multiply.scale == 1 ? Mul : MulScale,
                            output.is_quantized() ? DataType::F32 : type,
                            {},
                            {.real = {multiply.scale}}};
    if (type_sets::integers.contains(type)) instruction = integer_multiplication(multiply, call, type);
    Program program = start_program(call);
    instruction.operands = read_operands(program, call, type, 1, !widened);
    for (Value &operand : instruction.operands) operand = program.cast(operand, instruction.result);
    program.add(instruction);
    finish(program, call, multiply.activation, output);
    return mapped(call, std::move(program), output);
}

Map lower(const op::WeightedSum &sum, const Call &call) {
    using enum DataType;
    require_input_count(call, 2);
    const DataType type = common_type(call, TypeSet(U8, S16, F32));
    Program program = start_program(call);
    const auto weighed = [&](Value input, float weight) {
        return program.add({type == F32 ? Linear : Dequantize, F32, {input}, {.real = {weight, -0.}}});
    };
    program.add({Add, F32, {weighed(0, sum.alpha), weighed(1, sum.beta)}});
    program.then(Linear, {.real = {1, sum.gamma}});
    if (type != F32) program.add({Quantize, type, {program.last()}, {.real = {1}}});
    return mapped(call, std::move(program), {type});
}

Map lower(const op::Select & /*select*/, const Call &call) {
    require_operand_count(call, 3);
    const TensorShape shape = broadcast_shape(call, 1);
    const ITensorInfo &mask = *call.inputs[0];
    const size_t outermost = mask.num_dimensions() == 1 ? shape.num_dimensions() - 1 : 0;
    if (outermost > 0 && mask.dimension(0) != 1 && mask.dimension(0) != shape[outermost])
        refuse(call, "input1 has one dimension, so it must match the outermost of ", shape, ", got ",
               mask.tensor_shape());
    return lower_select(call, {}, outermost);
}

Map lower(const op::Activation &activation, const Call &call) {
    require_input_count(call, 1);
    common_type(call, computable);
    const Encoding input = input_encoding(call, 0);
    const Encoding output = output_encoding(call, natural_encoding(activation.activation, input));
    const bool clips = only_clips(activation.activation);
    Program program = clips ? recode(call, input, output) : start_program(call);
    if (!clips) decode(program, 0, input);
    finish(program, call, activation.activation, output);
    return mapped(call, std::move(program), output);
}

Map lower(const op::Clip &clip, const Call &call) {
    require_input_count(call, 1);
    common_type(call, computable);
    const Encoding output = output_encoding(call, input_encoding(call, 0));
    Program program = recode(call, input_encoding(call, 0), output);
    add_clip(program, call, clip.low, clip.high, output);
    return mapped(call, std::move(program), output);
}

Map lower(const op::Quantize & /*quantize*/, const Call &call) {
    require_input_count(call, 1);
    common_type(call, type_sets::floats | type_sets::quantized);
    const DataType type = call.output->data_type();
    require_type_in(call, "output", type, type_sets::quantized | TypeSet(DataType::QSYMM8_PER_CHANNEL));
    const Encoding input = input_encoding(call, 0);
    if (type != DataType::QSYMM8_PER_CHANNEL) {
        const Encoding output = output_encoding(call, {type});
        return mapped(call, recode(call, input, output), output);
    }
    Program program = start_program(call);
    const Value reciprocals = program.add_constant(channel_scales(call, "output", *call.output, true));
    program.add({Mul, DataType::F32, {program.cast(decode(program, 0, input), DataType::F32), reciprocals}});
    encode(program, {DataType::QSYMM8, {1, 0}});
    return mapped(call, std::move(program), {type});
}

Map lower(const op::Dequantize & /*dequantize*/, const Call &call) {
    require_input_count(call, 1);
    const DataType type = common_type(call, type_sets::quantized | TypeSet(DataType::QSYMM8_PER_CHANNEL));
    const Encoding output{call.output->data_type() == DataType::UNKNOWN ? DataType::F32 : call.output->data_type()};
    require_type_in(call, "output", output.type, type_sets::floats);
    if (type != DataType::QSYMM8_PER_CHANNEL)
        return mapped(call, recode(call, input_encoding(call, 0), output), output);
    Program program = start_program(call);
    const Value scales = program.add_constant(channel_scales(call, "input", *call.inputs[0], false));
    program.add({Mul, DataType::F32, {decode(program, 0, {DataType::QSYMM8, {1, 0}}), scales}});
    encode(program, output);
    return mapped(call, std::move(program), output);
}

Window input_window(const Program &program, int id, const ITensorInfo &input, const Window &output) {
    Window window = output;
    if (id == input_id(0)) window.set(Window::DimX, output[program.first_input_dimension]);
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        if (input.dimension(d) == 1) window.set(d, {});
    }
    return window;
}

Walk walk_of(const Program &program, PerOperand<const ITensorInfo *> infos, size_t count, const Window &window) {
    for (const Constant &constant : program.constants) infos[count++] = &constant.info;
    Walk walk;
    PerOperand<ptrdiff_t> strides{};
    if (infos[0]->num_channels() > 1 && !program.is_complex()) {
        for (size_t i = 0; i < count; ++i)
            strides[i] =
                infos[i]->num_channels() > 1 ? static_cast<ptrdiff_t>(data_size_from_type(infos[i]->data_type())) : 0;
        walk.add(0, static_cast<int>(infos[0]->num_channels()), strides);
    }
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        if (window[d] == Window::Dimension()) continue;
        for (size_t i = 0; i < count; ++i) strides[i] = broadcast_stride(*infos[i], d);
        if (program.first_input_dimension != 0)
            strides[1] = d == program.first_input_dimension ? broadcast_stride(*infos[1], 0) : 0;
        walk.add(window[d].start(), window[d].end(), strides);
    }
    walk.simplify();
    return walk;
}

} // namespace arm_compute::ops
