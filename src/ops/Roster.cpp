#include "src/ops/Roster.h"

#include "src/core/Overlap.h"
#include "src/ops/Checks.h"

namespace arm_compute::ops {

Roster::Roster(const Call &call, const Rules &rules, size_t first_input, size_t inputs)
    : _first_input(first_input), _rules(rules), _function(call.function), _names{"output"}, _infos{*call.output} {
    for (size_t i = first_input; i < first_input + inputs; ++i) {
        _names.push_back(input_name(call, i));
        _infos.emplace_back(*call.inputs[i]);
    }
}

const ITensor &Roster::find(const ITensorPack &tensors, size_t operand) const {
    const ITensor *tensor =
        operand == 0 ? tensors.get_tensor(ACL_DST) : tensors.get_const_tensor(input_id(_first_input + operand - 1));
    if (tensor == nullptr) refuse(operand, operand == 0 ? "must be in the pack, and not const" : "must be in the pack");
    const ITensorInfo &info = *tensor->info();
    if (info.stamp() != _infos[operand].stamp()) check_info(operand, info);
    return *tensor;
}

bool Roster::is_in_place(size_t operand, const ITensorInfo &input, const uint8_t *input_first,
                         const ITensorInfo &output, const uint8_t *output_first) const {
    if (!may_overlap(input, input_first, output, output_first)) return false;
    if (!_rules.allows_in_place) refuse(operand, "must not overlap the output");
    if (!coincide(input, input_first, output, output_first))
        refuse(operand, "must be exactly the output or not overlap it");
    return true;
}

void Roster::refuse(size_t operand, const std::string &problem) const {
    throw std::runtime_error(text(_function, ": ", _names[operand], " ", problem));
}

void Roster::refuse_without_memory(size_t operand) const {
    refuse(operand, "has no memory; allocate or import it before run()");
}

void Roster::check_info(size_t operand, const ITensorInfo &given) const {
    const TensorInfo &configured = _infos[operand];
    const auto reject = [&](const auto &...parts) { refuse(operand, text(parts...)); };
    if (!have_same_extents(given.tensor_shape(), configured.tensor_shape())) {
        reject("must have the configured shape ", configured.tensor_shape(), ", got ", given.tensor_shape());
    }
    if (given.data_type() != configured.data_type() || given.num_channels() != configured.num_channels()) {
        reject("must hold ", configured.num_channels(), " x ", configured.data_type(), " as configured, got ",
               given.num_channels(), " x ", given.data_type());
    }
    if (_rules.uses_quantization && is_data_type_quantized(given.data_type()) &&
        given.quantization_info() != configured.quantization_info())
        reject("must have the configured quantisation, ", configured.quantization_info(), ", got ",
               given.quantization_info());
    if (operand == 0 && may_overlap_itself(given))
        reject("must have strides that keep its elements apart, got ", given.strides_in_bytes());
}

} // namespace arm_compute::ops
