#pragma once

#include <stdexcept>
#include <string>

namespace arm_compute::test {

/// The message of the error that `action` throws.
template <typename Action>
std::string error_of(Action action) {
    try {
        action();
    } catch (const std::runtime_error &error) {
        return error.what();
    }
    return "no error";
}

} // namespace arm_compute::test
