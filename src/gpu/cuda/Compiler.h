// NVRTC, which needs no device.
#pragma once

#include "arm_compute/core/GPU/Driver.h"

namespace arm_compute::gpu {

/// A compute capability is a number such as 87 or 90.
DeviceTraits cuda_traits(const std::string &name, int capability, int driver_version);

/// A cubin; or for a device that this NVRTC does not know, PTX for the driver to finish. The error has the log.
std::string compile_for_cuda(const std::string &source, int capability);

} // namespace arm_compute::gpu
