#include "src/ops/Checks.h"

namespace arm_compute::ops {

std::string input_name(const Call &call, size_t index) {
    for (const Scalar &scalar : call.scalars) index += scalar.position <= index ? 1 : 0;
    return call.inputs.size() + call.scalars.size() == 1 ? "input" : text("input", index + 1);
}

std::string to_string(TypeSet types) {
    std::vector<DataType> members;
    for (int i = 0; i <= static_cast<int>(DataType::SIZET); ++i) {
        if (types.contains(static_cast<DataType>(i))) members.push_back(static_cast<DataType>(i));
    }
    return one_of(members);
}

void require_input_count(const Call &call, size_t count) {
    if (call.inputs.size() != count) refuse(call, "takes ", count, " input(s), got ", call.inputs.size());
    if (!call.scalars.empty()) refuse(call, "takes tensors alone, got a number");
}

void require_channels(const Call &call, size_t input, size_t channels) {
    const size_t given = call.inputs[input]->num_channels();
    if (given != channels) refuse(call, input_name(call, input), " must have ", channels, " channel(s), got ", given);
}

size_t dimension_of(const Call &call, int axis) {
    const auto rank = static_cast<int>(call.inputs[0]->num_dimensions());
    if (axis < -rank || axis >= static_cast<int>(MAX_DIMS))
        refuse(call, "axis must be from ", -rank, " to ", MAX_DIMS - 1, ", got ", axis);
    return static_cast<size_t>(axis < 0 ? axis + rank : axis);
}

void require_type_in(const Call &call, const std::string &argument, DataType type, TypeSet allowed) {
    if (!allowed.contains(type)) refuse(call, argument, " must be ", to_string(allowed), ", got ", type);
}

} // namespace arm_compute::ops
