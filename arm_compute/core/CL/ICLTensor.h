#pragma once

#include "arm_compute/core/CL/OpenCL.h"
#include "arm_compute/core/GPU/IDeviceTensor.h"

namespace arm_compute {

class MUNTIN_API ICLTensor : public IDeviceTensor {
public:
    /// The whole buffer, which need not start at the first element. It holds no cl_mem without memory.
    const cl::Buffer &cl_buffer() const;
};

using ICLImage = ICLTensor;

} // namespace arm_compute
