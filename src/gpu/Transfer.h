// Copies between a device's memory and the host's.
#pragma once

#include "arm_compute/core/GPU/Driver.h"
#include "src/core/Walk.h"

namespace arm_compute::gpu {

/// The elements that a tensor on a device has in common with one on the host, as planes of rows.
class Transfer {
public:
    Transfer(const TensorShape &shape, const ITensorInfo &on_device, const ITensorInfo &on_host);

    /// Whether the rows are long and the planes few, so that copying them directly is quick.
    bool is_simple() const;
    /// `host` is the start of the host's buffer.
    void run(const Memory &memory, uint8_t *host, bool is_upload) const;

private:
    bool has_pitches() const;

    /// The device is operand 0. The bytes of a row are not an axis.
    Walk _rows;
    size_t _width;
};

} // namespace arm_compute::gpu
