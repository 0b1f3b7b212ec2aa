// Building error messages.
#pragma once

#include "arm_compute/core/CoreTypes.h"
#include "arm_compute/core/Dimensions.h"
#include "arm_compute/core/QuantizationInfo.h"

#include <sstream>
#include <string>

namespace arm_compute {

/// The parts one after another, with shapes and data types spelled out.
template <typename... Parts>
[[gnu::cold]] std::string text(const Parts &...parts) {
    std::ostringstream stream;
    stream.imbue(std::locale::classic());
    const auto write = [&]<typename Part>(const Part &part) {
        if constexpr (std::is_same_v<Part, DataType>) {
            stream << string_from_data_type(part);
        } else if constexpr (std::is_same_v<Part, QuantizationInfo>) {
            stream << "scale " << part.uniform().scale << " and offset " << part.uniform().offset;
        } else if constexpr (requires { part.num_dimensions(); }) {
            stream << to_string(part);
        } else {
            stream << part;
        }
    };
    (write(parts), ...);
    return stream.str();
}

/// Such as "U8, S16 or F32".
template <typename Choices>
std::string one_of(const Choices &choices) {
    std::string result;
    size_t left = std::size(choices);
    for (const auto &choice : choices) {
        result += text(choice);
        if (--left > 0) result += left > 1 ? ", " : " or ";
    }
    return result;
}

} // namespace arm_compute
