// Copies elements between two tensors that are dense along different axes, so that both are streamed.
#pragma once

#include "src/gpu/Device.h"
#include "src/gpu/kernels/Operands.h"

namespace arm_compute::gpu {

class Transposer {
public:
    /// Larger elements are streamed well enough by a plain copy.
    static bool suits(const DeviceTraits &device, const ITensorInfo &info);

    Transposer(Device &device, const ITensorInfo &info);

    /// Returns false, and does nothing, if the walk has no plane to transpose.
    bool run(const Walk &walk, const Location &to, const Location &from) const;

private:
    Device &_device;
    size_t _element_size;
    const Entry *_entry;
};

} // namespace arm_compute::gpu
