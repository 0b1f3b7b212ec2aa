#include "src/cpu/kernels/Operands.h"

namespace arm_compute::cpu {

Operands::Operands(const Call &call, const Rules &rules, size_t first_input, size_t inputs)
    : _count(inputs + 1), _roster(call, rules, first_input, inputs) {
    for (size_t i = 0; i < _count; ++i) {
        const TensorInfo &info = _roster[i];
        _expected.at(i) = {info.stamp(), info.offset_first_element_in_bytes(), info.total_size() - 1,
                           info.total_size() - 1 + _roster[0].total_size()};
    }
}

PerOperand<const ITensorInfo *> Operands::infos() const {
    PerOperand<const ITensorInfo *> infos{};
    for (size_t i = 0; i < _count; ++i) infos[i] = &_roster[i];
    return infos;
}

BoundOperands Operands::bind(const ITensorPack &tensors) const {
    BoundOperands bound{};
    for (size_t i = 0; i < _count; ++i) {
        const ITensor &tensor = _roster.find(tensors, i);
        const ITensorInfo &info = *tensor.info();
        uint8_t *buffer = tensor.buffer();
        if (buffer == nullptr) _roster.refuse_without_memory(i);
        bound.infos[i] = &info;
        bound.planes[i].data = buffer + info.offset_first_element_in_bytes();
        if (info.stamp() != _expected[i].stamp) bound.is_as_configured = false;
        if (i == 0) bound.writes_band = tensor.is_band();
        if (i > 0 && !bound.writes_band && !tensor.is_band() &&
            _roster.is_in_place(i, info, bound.planes[i].data, *bound.infos[0], bound.planes[0].data))
            bound.is_in_place = true;
    }
    return bound;
}

} // namespace arm_compute::cpu
