#pragma once

#include "arm_compute/core/IKernel.h"
#include "src/gpu/Device.h"
#include "src/gpu/kernels/Operands.h"

namespace arm_compute::gpu {

/// The launches of one operation. The constructor compiles all that any shape or strides could need.
class Kernel : public IKernel {
public:
    Kernel(Device &device, const TensorShape &shape) : _device(device) { configure(calculate_max_window(shape)); }
    Kernel(Device &device, const Call &call) : Kernel(device, call.output->tensor_shape()) {}

    /// Both need the device's turn, and only enqueue.
    virtual void prepare() const {}
    virtual void run(const ITensorPack &tensors) const = 0;

    /// run(), in the device's turn.
    void enqueue(const ITensorPack &tensors) const {
        const auto turn = _device.take_turn();
        run(tensors);
        _device.driver().flush();
    }

    Device &device() const { return _device; }

private:
    Device &_device;
};

} // namespace arm_compute::gpu
