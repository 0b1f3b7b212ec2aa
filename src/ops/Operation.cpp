// The checks that hold for every operation, around those of each.
#include "arm_compute/core/Operation.h"

#include "arm_compute/core/Helpers.h"
#include "src/core/Overlap.h"
#include "src/ops/Checks.h"
#include "src/ops/Forms.h"

namespace arm_compute {
namespace {

using ops::refuse;

void check_arguments(const Call &call) {
    for (size_t i = 0; i < call.inputs.size(); ++i) {
        const ITensorInfo *input = call.inputs[i];
        if (input == nullptr) refuse(call, ops::input_name(call, i), " must not be null");
        if (input->tensor_shape().total_size() == 0 || input->element_size() == 0) {
            refuse(call, ops::input_name(call, i), " must have a shape and a type, got ", input->tensor_shape(), " of ",
                   input->data_type());
        }
    }
    if (call.output == nullptr) refuse(call, "output must not be null");
}

/// Whatever the output does state must be as expected.
void check_output(const Call &call, const ITensorInfo &expected) {
    const ITensorInfo &output = *call.output;
    const bool has_shape = output.tensor_shape().total_size() != 0;
    if (has_shape && !have_same_extents(output.tensor_shape(), expected.tensor_shape())) {
        refuse(call, "output must have shape ", expected.tensor_shape(), ", got ", output.tensor_shape());
    }
    if (output.data_type() == DataType::UNKNOWN) return;
    if (output.data_type() != expected.data_type())
        refuse(call, "output must be ", expected.data_type(), ", got ", output.data_type());
    if (!has_shape) return;
    if (output.num_channels() != expected.num_channels())
        refuse(call, "output must have ", expected.num_channels(), " channel(s), got ", output.num_channels());
    if (may_overlap_itself(output)) {
        refuse(call, "output must have strides that keep its elements apart, got ", output.strides_in_bytes(),
               " for shape ", output.tensor_shape());
    }
}

} // namespace

TensorInfo infer_output(const Operation &operation, const Call &call) {
    check_arguments(call);
    TensorInfo expected =
        std::visit([&](const auto &specific) { return ops::lower(specific, call).output; }, operation);
    check_output(call, expected);
    return expected;
}

void ops::require_described(const Operation &operation, const Call &call) {
    const TensorInfo expected = infer_output(operation, call);
    if (call.output->total_size() == 0) {
        refuse(call, "output must be described as ", expected.tensor_shape(), " of ", expected.data_type(),
               ", got an empty info");
    }
}

void describe_output(const Operation &operation, const Call &call, ITensorInfo *output) {
    const TensorInfo expected = infer_output(operation, call);
    if (auto_init_if_empty(*output, expected)) return;
    if (output->data_type() == DataType::UNKNOWN)
        output->set_data_type(expected.data_type()).set_num_channels(static_cast<int>(expected.num_channels()));
    if (output->quantization_info().empty() && !expected.quantization_info().empty())
        output->set_quantization_info(expected.quantization_info());
}

} // namespace arm_compute
