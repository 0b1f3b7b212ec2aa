// Compiled kernels on disk, a file for each. A file holds its whole key and a checksum, and appears by a rename, so
// one that is damaged, stale or being written is only a miss.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace arm_compute::gpu {

class BinaryCache {
public:
    /// $MUNTIN_CACHE_DIR, where empty means none; else muntin in $XDG_CACHE_HOME or ~/.cache.
    static std::filesystem::path default_folder();

    explicit BinaryCache(std::filesystem::path folder) : _folder(std::move(folder)) {}

    std::optional<std::string> find(const std::string &key) const;
    /// Makes the folder if need be. Asking first spares the driver from making a binary that cannot be kept.
    bool is_writable() const;
    /// A failure is silent.
    void store(const std::string &key, const std::string &binary) const;

private:
    std::filesystem::path path_of(const std::string &key) const;

    std::filesystem::path _folder;
};

} // namespace arm_compute::gpu
