#pragma once

#include "arm_compute/core/GPU/Driver.h"
#include "arm_compute/core/ITensor.h"

namespace arm_compute {

/// A tensor in a device's memory. buffer() is null except between map() and unmap(), and functions run only outside
/// them.
class MUNTIN_API IDeviceTensor : public ITensor {
public:
    /// Null without memory. Throws if the description has outgrown it.
    virtual const gpu::Memory *memory() const = 0;

    /// Comes after what has been enqueued. Unless `blocking`, the bytes are there only after the scheduler's sync().
    /// Calls may nest.
    virtual void map(bool blocking = true) = 0;
    virtual void unmap() = 0;

protected:
    bool copy_remotely(ITensor &to, const ITensor &from) const override;
};

} // namespace arm_compute
