#include "src/ops/Reduction.h"

#include "src/ops/Arguments.h"
#include "src/ops/Checks.h"

namespace arm_compute::ops {
namespace {

using enum ReductionOperation;
using enum DataType;

Encoding checked_input(const Call &call, TypeSet plain_types) {
    require_input_count(call, 1);
    require_channels(call, 0, 1);
    common_type(call, plain_types | type_sets::quantized);
    return input_encoding(call, 0);
}

std::bitset<MAX_DIMS> reduced_dimensions(const op::Reduce &reduce, const Call &call) {
    std::bitset<MAX_DIMS> is_reduced;
    if (!reduce.axes) return is_reduced.set();
    if (reduce.axes->num_dimensions() == 0) refuse(call, "reduction_axis must list a dimension, got none");
    for (size_t i = 0; i < reduce.axes->num_dimensions(); ++i) {
        const size_t dimension = dimension_of(call, (*reduce.axes)[i]);
        if (is_reduced[dimension]) refuse(call, "reduction_axis must list each dimension once, got ", *reduce.axes);
        is_reduced.set(dimension);
    }
    return is_reduced;
}

/// The output's type if it has one, which must then be allowed.
DataType chosen_type(const Call &call, DataType fallback, TypeSet allowed) {
    const DataType type = call.output->data_type() == UNKNOWN ? fallback : call.output->data_type();
    require_type_in(call, "output", type, allowed);
    return type;
}

Encoding finish_indices(Program &after, const Call &call, uint64_t count) {
    const DataType type = chosen_type(call, S32, TypeSet(U32, S32, U64, S64));
    if (data_size_from_type(type) == 4 && count - 1 > INT32_MAX)
        refuse(call, "output must be S64 or U64 to index ", count, " elements, got ", type);
    after = {{S64}};
    after.add({ElementwiseOp::CastWrap, type, {0}});
    return {type};
}

Encoding finish_values(Fold &fold, const Call &call, bool is_mean, uint64_t count, DataType widest) {
    const Encoding input = input_encoding(call, 0);
    const bool chooses = fold.op == MIN || fold.op == MAX;
    Program &after = fold.after = {{total_type(fold.op, fold.folded_type(), widest)}};
    if (type_sets::integers.contains(input.type) && !chooses && !is_mean) {
        const DataType type = chosen_type(call, input.type, type_sets::integers);
        after.add({ElementwiseOp::CastWrap, type, {0}});
        return {type};
    }
    const Encoding output = output_encoding(call, input);
    if (chooses && output == input && fold.before.instructions.empty()) {
        after.cast(0, storage_type(output.type));
        return output;
    }
    if (is_mean) {
        if (widest == F64) after.cast(0, F64);
        after.then(ElementwiseOp::DivideBy, {{static_cast<double>(count)}, {static_cast<int64_t>(count)}});
    }
    if (input.is_quantized() && fold.before.instructions.empty()) {
        const double scale = input.quantization.scale;
        const double offsets = fold.op == SUM && !is_mean ? static_cast<double>(count) : 1;
        after.cast(after.last(), F64);
        after.then(ElementwiseOp::Linear, {.real = {scale, -offsets * input.quantization.offset * scale}});
    }
    encode(after, output);
    return output;
}

/// Softmax lies in [0, 1], and its logarithm is cut off at -16.
Encoding natural_encoding(DataType type, bool is_log) {
    if (!is_data_type_quantized(type)) return {type};
    const int levels = data_size_from_type(type) == 1 ? 256 : 65536;
    const float scale = (is_log ? 16.f : 1.f) / static_cast<float>(levels);
    if (type == QSYMM8 || type == QSYMM16) return {type, {2 * scale, 0}};
    const int lowest = type == QASYMM8_SIGNED ? -levels / 2 : 0;
    return {type, {scale, is_log ? lowest + levels - 1 : lowest}};
}

} // namespace

DataType total_type(ReductionOperation op, DataType folded, DataType widest) {
    if (op != SUM && op != SUM_SQUARE && op != PROD) return folded == F16 ? F32 : folded;
    if (is_data_type_float(folded)) return folded == F64 ? F64 : widest;
    return TypeSet(S8, S16, S32, S64).contains(folded) ? S64 : U64;
}

Fold lower(const op::Reduce &reduce, const Call &call, DataType widest) {
    const Encoding input = checked_input(call, type_sets::numbers);
    if (reduce.op < ARG_IDX_MAX || reduce.op > MAX)
        refuse(call, "op must be a ReductionOperation, got ", static_cast<int>(reduce.op));
    const bool is_mean = reduce.op == MEAN_SUM;
    Fold fold{{}, is_mean ? SUM : reduce.op, reduced_dimensions(reduce, call), {}, start_program(call), {}};

    TensorShape shape(1);
    uint64_t count = 1;
    for (size_t d = 0, next = 0; d < MAX_DIMS; ++d) {
        const size_t extent = call.inputs[0]->dimension(d);
        fold.output_dimension[d] = next;
        if (fold.is_reduced[d]) count *= extent;
        if (!fold.is_reduced[d] || reduce.keep_dims) shape.set(next++, fold.is_reduced[d] ? 1 : extent);
    }

    // Taking the offset from a total afterwards cancels, which only F64 can afford.
    if (fold.op == PROD || fold.op == SUM_SQUARE || (widest != F64 && !fold.gives_indices()))
        decode(fold.before, 0, input);
    // A sum of these would wrap.
    if (is_mean && TypeSet(U64, S64).contains(input.type)) fold.before.cast(0, F64);
    const Encoding output = fold.gives_indices() ? finish_indices(fold.after, call, count)
                                                 : finish_values(fold, call, is_mean, count, widest);
    fold.output = described(call, shape, 1, output);
    return fold;
}

Normalization lower(const op::Softmax &softmax, const Call &call) {
    const Encoding input = checked_input(call, type_sets::floats);
    if (!std::isfinite(softmax.beta)) refuse(call, "beta must be finite, got ", softmax.beta);
    const Encoding output = output_encoding(call, natural_encoding(input.type, softmax.is_log));
    const DataType computed = input.type == F64 ? F64 : F32;
    Normalization result{described(call, call.inputs[0]->tensor_shape(), 1, output),
                         dimension_of(call, softmax.axis),
                         std::abs(softmax.beta),
                         softmax.is_log,
                         start_program(call),
                         {{computed}}};
    result.before.cast(decode(result.before, 0, input), computed);
    if (softmax.beta < 0) result.before.then(ElementwiseOp::Neg);
    encode(result.after, output);
    return result;
}

} // namespace arm_compute::ops
