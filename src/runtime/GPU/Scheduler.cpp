#include "arm_compute/runtime/GPU/Scheduler.h"

#include "src/gpu/Device.h"

namespace arm_compute::gpu {

bool Scheduler::is_initialised() const {
    const std::scoped_lock lock(_mutex);
    return _device != nullptr;
}

void Scheduler::set_tuner(Tuner *tuner) {
    const std::scoped_lock lock(_mutex);
    _tuner = tuner;
    if (_device) _device->set_tuner(tuner);
}

std::shared_ptr<Driver> Scheduler::driver() { return device()->driver().shared_from_this(); }

std::shared_ptr<Device> Scheduler::device() {
    const std::scoped_lock lock(_mutex);
    if (!_device) _device = std::make_shared<Device>(default_driver(), _tuner);
    return _device;
}

void Scheduler::use(std::shared_ptr<Driver> driver) {
    const std::scoped_lock lock(_mutex);
    if (_device) {
        _device->driver().sync();
        _device->set_tuner(nullptr);
    }
    _device = std::make_shared<Device>(std::move(driver), _tuner);
}

} // namespace arm_compute::gpu
