#include "src/runtime/scheduler/UsableCores.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <fstream>
#include <string>
#include <thread>

#include <unistd.h>

namespace arm_compute {
namespace {

namespace fs = std::filesystem;

std::atomic<const std::optional<cpu_set_t> *> remembered_affinity{nullptr};

/// One group's quota in cores. Version 2 writes "max" for none, and version 1 writes -1.
double quota_of(const fs::path &group) {
    int64_t quota = 0;
    int64_t period = 0;
    std::ifstream(group / "cpu.max") >> quota >> period;
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
    return quota > 0 && period > 0 ? static_cast<double>(quota) / static_cast<double>(period) : HUGE_VAL;
}

} // namespace

std::optional<unsigned int> cgroup_cores(const fs::path &root) {
    double cores = HUGE_VAL;
    std::ifstream memberships(root / "proc/self/cgroup");
    std::string id;
    std::string controllers;
    std::string path;
    while (std::getline(memberships, id, ':') && std::getline(memberships, controllers, ':') &&
           std::getline(memberships, path)) {
        if (!controllers.empty() && ("," + controllers + ",").find(",cpu,") == std::string::npos) continue;
        // Every ancestor's quota binds too, and a container sees its own group at the top.
        fs::path group = root / "sys/fs/cgroup" / controllers;
        cores = std::min(cores, quota_of(group));
        for (const fs::path &name : fs::path(path).relative_path()) cores = std::min(cores, quota_of(group /= name));
    }
    if (cores > CPU_SETSIZE) return std::nullopt;
    return static_cast<unsigned int>(std::ceil(cores));
}

std::optional<cpu_set_t> process_affinity() {
    if (const std::optional<cpu_set_t> *mask = remembered_affinity.load()) return *mask;
    cpu_set_t mask;
    if (sched_getaffinity(getpid(), sizeof mask, &mask) != 0) return std::nullopt;
    return mask;
}

void remember_process_affinity() {
    static const std::optional<cpu_set_t> mask = process_affinity();
    remembered_affinity.store(&mask);
}

unsigned int usable_cores() {
    const std::optional<cpu_set_t> mask = process_affinity();
    const unsigned int cores =
        mask ? static_cast<unsigned int>(CPU_COUNT(&*mask)) : std::thread::hardware_concurrency();
    return std::clamp(cgroup_cores().value_or(cores), 1U, std::max(cores, 1U));
}

} // namespace arm_compute
