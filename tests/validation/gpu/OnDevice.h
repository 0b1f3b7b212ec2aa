#pragma once

#include "arm_compute/runtime/GPU/Function.h"
#include "tests/support/Values.h"
#include "tests/validation/EachTarget.h"

namespace arm_compute::test {

/// The back end of whichever GPU is the target, on its own tensors.
struct Gpu {
    struct Current {
        static gpu::Scheduler &get() { return *target().gpu; }
    };

    using Tensor = IDeviceTensor;
    using Frame = FrameOf<DeviceTensor>;
    using Operator = gpu::OperatorOn<Current>;
    using Function = gpu::Function;
    static constexpr const char *prefix = "Gpu";
};

#define MUNTIN_BACKEND Gpu
#define MUNTIN_NAMED(name) Gpu##name
#include "arm_compute/runtime/functions/Names.inc"

template <typename OnDevice = DeviceTensor>
OnDevice zeros(const TensorInfo &info) {
    OnDevice tensor;
    tensor.allocator()->init(info);
    tensor.allocator()->allocate();
    return tensor;
}

template <typename OnDevice = DeviceTensor>
OnDevice uploaded(const ITensor &on_host) {
    auto tensor = zeros<OnDevice>(*on_host.info());
    tensor.copy_from(on_host);
    return tensor;
}

/// Its elements, in order.
template <typename T>
std::vector<T> downloaded(const ITensor &on_device) {
    Tensor on_host = allocated(on_device.info()->tensor_shape(), on_device.info()->data_type());
    on_host.copy_from(on_device);
    return values_of<T>(on_host);
}

} // namespace arm_compute::test
