// A GPU that runs nothing, for checking what happens up to a launch.
#pragma once

#include "arm_compute/runtime/GPU/Scheduler.h"

namespace arm_compute::test {

/// Records what it is asked to do.
class IdleDriver : public gpu::Driver {
public:
    gpu::DeviceTraits own_traits{"Idle", "idle", "", 32 << 10, true, false};
    std::vector<std::string> compiled;
    size_t loaded = 0;
    bool refuses_binaries = false;

    const gpu::DeviceTraits &traits() const override { return own_traits; }
    std::unique_ptr<gpu::Memory> allocate(size_t bytes) override;
    std::unique_ptr<gpu::Module> compile(const std::string &source) override;
    std::unique_ptr<gpu::Module> load(const std::string &binary) override;
    void multiply(const gpu::MatrixProduct & /*product*/) override {}
    void sync() override {}
};

class IdleScheduler : public gpu::Scheduler {
public:
    /// Its device caches kernels in this folder, or by default in none.
    explicit IdleScheduler(const std::string &cache = "");

    const std::shared_ptr<IdleDriver> idle = std::make_shared<IdleDriver>();

private:
    std::shared_ptr<gpu::Driver> default_driver() override { return idle; }
};

} // namespace arm_compute::test
