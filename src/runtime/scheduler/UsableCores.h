#pragma once

#include <filesystem>
#include <optional>

namespace arm_compute {

/// The cores' worth of time that the process's cgroups allow, rounded up, as the files under `root` tell it.
std::optional<unsigned int> cgroup_cores(const std::filesystem::path &root = "/");

/// The cores in the process's affinity mask, or fewer if its cgroups say so.
unsigned int usable_cores();

} // namespace arm_compute
