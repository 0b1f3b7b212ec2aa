// validate() reports through a Status; everything else throws std::runtime_error.
// No check here depends on the build type.
#pragma once

#include "arm_compute/core/Export.h"

#include <stdexcept>
#include <string>
#include <utility>

namespace arm_compute {

enum class ErrorCode { OK, RUNTIME_ERROR, UNSUPPORTED_EXTENSION_USE };

/// Success, or a description of what is wrong.
class MUNTIN_API Status {
public:
    Status() = default;
    explicit Status(ErrorCode code, std::string description = {}) : _code(code), _description(std::move(description)) {}

    /// True on success.
    explicit operator bool() const noexcept { return _code == ErrorCode::OK; }
    ErrorCode error_code() const { return _code; }
    std::string error_description() const { return _description; }
    void throw_if_error() const;

private:
    ErrorCode _code = ErrorCode::OK;
    std::string _description;
};

/// A failed Status that reads "function: message".
MUNTIN_API Status create_error(const std::string &function, const std::string &message);

/// Throws std::runtime_error with a printf-style message.
[[noreturn]] MUNTIN_API void throw_error(const char *format, ...) __attribute__((format(printf, 1, 2), cold));

/// Runs checks that throw, and returns their verdict as a Status.
template <typename Checks>
Status status_of(Checks &&checks) {
    try {
        std::forward<Checks>(checks)();
        return {};
    } catch (const std::runtime_error &error) {
        return Status(ErrorCode::RUNTIME_ERROR, error.what());
    }
}

namespace detail {

/// "Class::method", out of a function's full signature.
MUNTIN_API std::string function_name(const char *signature);

template <typename... Values>
constexpr void ignore(const Values &.../*values*/) {}

} // namespace detail
} // namespace arm_compute

#define MUNTIN_THIS_FUNCTION ::arm_compute::detail::function_name(__PRETTY_FUNCTION__)

#define ARM_COMPUTE_UNUSED(...) ::arm_compute::detail::ignore(__VA_ARGS__)

#define ARM_COMPUTE_ERROR(message)                                                                                     \
    ::arm_compute::throw_error("%s",                                                                                   \
                               ::arm_compute::create_error(MUNTIN_THIS_FUNCTION, message).error_description().c_str())
#define ARM_COMPUTE_ERROR_VAR(format, ...)                                                                             \
    ::arm_compute::throw_error("%s: " format, MUNTIN_THIS_FUNCTION.c_str(), __VA_ARGS__)
#define ARM_COMPUTE_ERROR_ON_MSG(condition, message)                                                                   \
    do {                                                                                                               \
        if (condition) ARM_COMPUTE_ERROR(message);                                                                     \
    } while (false)
#define ARM_COMPUTE_ERROR_ON(condition) ARM_COMPUTE_ERROR_ON_MSG(condition, #condition)
#define ARM_COMPUTE_ERROR_THROW_ON(status) (status).throw_if_error()

#define ARM_COMPUTE_RETURN_ERROR_MSG(message) return ::arm_compute::create_error(MUNTIN_THIS_FUNCTION, message)
#define ARM_COMPUTE_RETURN_ERROR_ON_MSG(condition, message)                                                            \
    do {                                                                                                               \
        if (condition) ARM_COMPUTE_RETURN_ERROR_MSG(message);                                                          \
    } while (false)
#define ARM_COMPUTE_RETURN_ERROR_ON(condition) ARM_COMPUTE_RETURN_ERROR_ON_MSG(condition, #condition)
#define ARM_COMPUTE_RETURN_ON_ERROR(status)                                                                            \
    do {                                                                                                               \
        if (::arm_compute::Status muntin_status = (status); !muntin_status) return muntin_status;                      \
    } while (false)
