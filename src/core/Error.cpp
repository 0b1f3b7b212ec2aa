#include "arm_compute/core/Error.h"

#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <string_view>

namespace arm_compute {

void Status::throw_if_error() const {
    if (!*this) throw std::runtime_error(_description);
}

Status create_error(const std::string &function, const std::string &message) {
    return Status(ErrorCode::RUNTIME_ERROR, function + ": " + message);
}

void throw_error(const char *format, ...) {
    char *text = nullptr;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (length < 0) throw std::bad_alloc();
    const std::unique_ptr<char, decltype(&std::free)> owner(text, &std::free);
    throw std::runtime_error(text);
}

std::string detail::function_name(const char *signature) {
    std::string_view name = signature;
    // GCC and Clang each have a spelling for a namespace without a name, and Clang's looks like a parameter list.
    for (const std::string_view unnamed : {"{anonymous}::", "(anonymous namespace)::"}) {
        const size_t at = name.find(unnamed);
        if (at != std::string_view::npos && at <= name.find('(')) name.remove_prefix(at + unnamed.size());
    }
    name = name.substr(0, name.find('('));
    name.remove_prefix(name.find_last_of(" *&") + 1);
    constexpr std::string_view ours = "arm_compute::";
    return std::string(name.starts_with(ours) ? name.substr(ours.size()) : name);
}

} // namespace arm_compute
