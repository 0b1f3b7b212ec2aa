#pragma once

#include "arm_compute/core/GPU/Tuner.h"

namespace arm_compute::gpu {

class Device;

/// What CLScheduler and CUDAScheduler share. Unless it has been initialised, first use takes the default device.
/// Tensors and functions stay with the device that it had when they were allocated or configured.
class MUNTIN_API Scheduler {
public:
    Scheduler(const Scheduler &) = delete;
    Scheduler &operator=(const Scheduler &) = delete;
    virtual ~Scheduler() = default;

    bool is_initialised() const;
    /// Waits for all that has been enqueued.
    void sync() { driver()->sync(); }
    /// The tuner must outlive its use. Null for none.
    void set_tuner(Tuner *tuner);

    std::shared_ptr<Driver> driver();
    std::shared_ptr<Device> device();

protected:
    Scheduler() = default;

    /// Throws an error that says why there is none.
    virtual std::shared_ptr<Driver> default_driver() = 0;
    /// Takes another driver, after waiting for the last one's work.
    void use(std::shared_ptr<Driver> driver);

private:
    mutable std::mutex _mutex;
    std::shared_ptr<Device> _device;
    Tuner *_tuner = nullptr;
};

} // namespace arm_compute::gpu
