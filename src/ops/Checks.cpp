#include "src/ops/Checks.h"

namespace arm_compute::ops {

std::string input_name(const Call &call, size_t index) {
    return call.inputs.size() == 1 ? "input" : text("input", index + 1);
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
}

void require_type_in(const Call &call, const std::string &argument, DataType type, TypeSet allowed) {
    if (!allowed.contains(type)) refuse(call, argument, " must be ", to_string(allowed), ", got ", type);
}

} // namespace arm_compute::ops
