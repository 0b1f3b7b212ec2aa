// The argument checks that operations share. They throw; validate() turns that into a Status.
#pragma once

#include "arm_compute/core/Operation.h"
#include "src/core/Text.h"

namespace arm_compute::ops {

/// Throws "function: " and the parts.
template <typename... Parts>
[[noreturn]] void refuse(const Call &call, const Parts &...parts) {
    throw std::runtime_error(text(call.function, ": ", parts...));
}

/// "input" if there is one operand, else "input1" and so on. The index counts tensors, and the name numbers too.
std::string input_name(const Call &call, size_t index);

/// Such as "U8, S16 or F32".
std::string to_string(TypeSet types);

/// infer_output(), for a call whose output must be described already.
void require_described(const Operation &operation, const Call &call);

/// For operations that take no numbers.
void require_input_count(const Call &call, size_t count);
void require_channels(const Call &call, size_t input, size_t channels);
/// An axis in [-rank, rank), or past the rank where extents are 1, as a dimension.
size_t dimension_of(const Call &call, int axis);
void require_type_in(const Call &call, const std::string &argument, DataType type, TypeSet allowed);

} // namespace arm_compute::ops
