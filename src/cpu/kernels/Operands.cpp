#include "src/cpu/kernels/Operands.h"

#include "src/ops/Checks.h"

namespace arm_compute::cpu {

Operands::Operands(const Call &call, const Rules &rules, size_t first_input, size_t inputs)
    : _count(inputs + 1), _first_input(first_input), _rules(rules), _function(call.function), _names{"output"},
      _infos{*call.output} {
    for (size_t i = first_input; i < first_input + inputs; ++i) {
        _names.push_back(ops::input_name(call, i));
        _infos.emplace_back(*call.inputs[i]);
    }
    for (size_t i = 0; i < _count; ++i) {
        const TensorInfo &info = _infos[i];
        _expected.at(i) = {info.stamp(), info.offset_first_element_in_bytes(), info.total_size() - 1,
                           info.total_size() - 1 + _infos[0].total_size()};
    }
}

PerOperand<const ITensorInfo *> Operands::infos() const {
    PerOperand<const ITensorInfo *> infos{};
    for (size_t i = 0; i < _count; ++i) infos[i] = &_infos[i];
    return infos;
}

BoundOperands Operands::bind(const ITensorPack &tensors) const {
    BoundOperands bound{};
    for (size_t i = 0; i < _count; ++i) {
        const auto refuse = [&](const char *problem) {
            throw_error("%s: %s %s", _function.c_str(), _names[i].c_str(), problem);
        };
        const ITensor *tensor =
            i == 0 ? tensors.get_tensor(ACL_DST) : tensors.get_const_tensor(input_id(_first_input + i - 1));
        if (tensor == nullptr) refuse(i == 0 ? "must be in the pack, and not const" : "must be in the pack");
        const ITensorInfo &info = *tensor->info();
        if (info.stamp() != _expected[i].stamp) {
            check_info(i, info);
            bound.is_as_configured = false;
        }
        uint8_t *buffer = tensor->buffer();
        if (buffer == nullptr) refuse("has no memory; allocate or import it before run()");
        uint8_t *first = buffer + info.offset_first_element_in_bytes();
        bound.infos[i] = &info;
        bound.planes[i].data = first;

        const uint8_t *output = bound.planes[0].data;
        if (i == 0 || !may_overlap(info, first, *bound.infos[0], output)) continue;
        if (!_rules.allows_in_place) refuse("must not overlap the output");
        if (!coincide(info, first, *bound.infos[0], output)) refuse("must be exactly the output or not overlap it");
        bound.is_in_place = true;
    }
    return bound;
}

void Operands::check_info(size_t operand, const ITensorInfo &given) const {
    const TensorInfo &configured = _infos[operand];
    const auto refuse = [&](const auto &...parts) {
        throw std::runtime_error(text(_function, ": ", _names[operand], parts...));
    };
    if (!have_same_extents(given.tensor_shape(), configured.tensor_shape())) {
        refuse(" must have the configured shape ", configured.tensor_shape(), ", got ", given.tensor_shape());
    }
    if (given.data_type() != configured.data_type() || given.num_channels() != configured.num_channels()) {
        refuse(" must hold ", configured.num_channels(), " x ", configured.data_type(), " as configured, got ",
               given.num_channels(), " x ", given.data_type());
    }
    if (_rules.uses_quantization && is_data_type_quantized(given.data_type()) &&
        given.quantization_info() != configured.quantization_info())
        refuse(" must have the configured quantisation, ", configured.quantization_info(), ", got ",
               given.quantization_info());
    if (operand == 0 && may_overlap_itself(given))
        refuse(" must have strides that keep its elements apart, got ", given.strides_in_bytes());
}

} // namespace arm_compute::cpu
