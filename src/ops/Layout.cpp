#include "src/ops/Layout.h"

#include "arm_compute/core/Helpers.h"
#include "src/ops/Checks.h"

namespace arm_compute::ops {
namespace {

/// The input's elements in another shape. Moving them cannot change what they stand for.
TensorInfo rearranged(const Call &call, const TensorShape &shape) {
    const ITensorInfo &input = *call.inputs[0];
    const QuantizationInfo &asked = call.output->quantization_info();
    if (is_data_type_quantized(input.data_type()) && !asked.empty() && asked != input.quantization_info()) {
        refuse(call, "output must have the input's quantisation, ", input.quantization_info(), ", got ", asked);
    }
    TensorInfo output;
    auto_init_if_empty(output, input);
    output.set_tensor_shape(shape);
    return output;
}

} // namespace

Window Move::input_window(const Window &output) const {
    Window input;
    for (size_t d = 0; d < MAX_DIMS; ++d) input.set(source[d], output[d]);
    return input;
}

Move lower(const op::Permute &permute, const Call &call) {
    Move move;
    std::copy_n(permute.order.begin(), permute.order.num_dimensions(), move.source.begin());
    if (!std::ranges::is_permutation(move.source, Move().source)) {
        refuse(call, "perm must hold each dimension below its length once, got ", permute.order);
    }
    return move;
}

TensorInfo infer(const op::Permute &permute, const Call &call) {
    require_input_count(call, 1);
    lower(permute, call);
    TensorShape shape = call.inputs[0]->tensor_shape();
    arm_compute::permute(shape, permute.order);
    return rearranged(call, shape);
}

} // namespace arm_compute::ops
