#pragma once

#include <filesystem>
#include <optional>

#include <sched.h>

namespace arm_compute {

/// The cores' worth of time that the process's cgroups allow, rounded up, as the files under `root` tell it.
std::optional<unsigned int> cgroup_cores(const std::filesystem::path &root = "/");

/// The main thread's affinity mask, which stands for the process: the caller may be a camera thread bound to one core.
std::optional<cpu_set_t> process_affinity();

/// Call before binding threads, the main one perhaps: process_affinity() then keeps to what it is now.
void remember_process_affinity();

/// The cores in the process's affinity mask, or fewer if its cgroups say so.
unsigned int usable_cores();

} // namespace arm_compute
