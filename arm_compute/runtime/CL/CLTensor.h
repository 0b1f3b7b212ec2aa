#pragma once

#include "arm_compute/core/CL/ICLTensor.h"
#include "arm_compute/runtime/CL/CLScheduler.h"
#include "arm_compute/runtime/GPU/Tensor.h"

namespace arm_compute {

class MUNTIN_API CLTensorAllocator : public gpu::Allocator {
public:
    CLTensorAllocator() : Allocator(CLScheduler::get()) {}

    /// Shares a buffer of the scheduler's context, in place of any earlier memory.
    Status import_memory(const cl::Buffer &buffer);
};

/// A tensor in an OpenCL buffer. Where the device shares the host's memory, map() copies nothing.
class CLTensor : public gpu::Tensor<ICLTensor, CLTensorAllocator> {};

class CLSubTensor : public gpu::SubTensor<ICLTensor> {
public:
    using SubTensor::SubTensor;
};

using CLImage = CLTensor;

} // namespace arm_compute
