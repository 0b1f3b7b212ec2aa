// Whole files in and out, and errors that name them.
#pragma once

#include "arm_compute/core/Error.h"

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>

namespace arm_compute::utils {

using Bytes = std::span<const uint8_t>;

inline std::string_view as_text(Bytes bytes) { return {reinterpret_cast<const char *>(bytes.data()), bytes.size()}; }

/// A regular file's bytes. They are mapped, so that refusing a huge file costs no more than reading its header.
class MappedFile {
public:
    explicit MappedFile(const std::filesystem::path &path);
    MappedFile(const MappedFile &) = delete;
    MappedFile &operator=(const MappedFile &) = delete;
    ~MappedFile();

    Bytes bytes() const { return _bytes; }

private:
    Bytes _bytes;
};

void write_file(const std::filesystem::path &path, std::string_view header, Bytes body);

/// Runs `action`, and puts "cannot VERB PATH: " before any error.
template <typename Action>
auto naming_file(const char *verb, const std::filesystem::path &path, Action action) {
    try {
        return action();
    } catch (const std::runtime_error &error) {
        throw_error("cannot %s %s: %s", verb, path.c_str(), error.what());
    }
}

} // namespace arm_compute::utils
