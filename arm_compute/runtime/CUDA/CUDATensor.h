#pragma once

#include "arm_compute/runtime/CUDA/CUDAScheduler.h"
#include "arm_compute/runtime/GPU/Tensor.h"

namespace arm_compute {

class MUNTIN_API ICUDATensor : public IDeviceTensor {
public:
    /// The start of the buffer on the device, which need not be the first element; null without memory.
    void *device_pointer() const;
};

class MUNTIN_API CUDATensorAllocator : public gpu::Allocator {
public:
    CUDATensorAllocator() : Allocator(CUDAScheduler::get()) {}

    /// Borrows memory that the device can reach, in place of any earlier. A `pitch` is the bytes from each row to the
    /// next, through all further dimensions; with 0 the description's strides stand.
    Status import_memory(void *device_pointer, size_t pitch = 0);
};

/// A tensor in a CUDA device's memory. map() copies it to the host, and unmap() copies it back.
class CUDATensor : public gpu::Tensor<ICUDATensor, CUDATensorAllocator> {};

class CUDASubTensor : public gpu::SubTensor<ICUDATensor> {
public:
    using SubTensor::SubTensor;
};

} // namespace arm_compute
