// Between dense U8 and RGB888 images.
#pragma once

#include "utils/io/HostTensor.h"

namespace arm_compute::utils {

/// BT.601 luma, rounded. The weights sum to 2^15, so a gray pixel keeps its value.
inline Tensor gray_from_rgb(const Tensor &rgb) {
    Tensor gray = allocate_tensor(TensorInfo(rgb.info()->tensor_shape(), Format::U8));
    const uint8_t *in = rgb.buffer();
    for (uint8_t &out : std::span(gray.buffer(), gray.info()->total_size())) {
        out = static_cast<uint8_t>((9798 * in[0] + 19235 * in[1] + 3735 * in[2] + 16384) >> 15);
        in += 3;
    }
    return gray;
}

inline Tensor rgb_from_gray(Bytes gray, const TensorShape &shape) {
    Tensor rgb = allocate_tensor(TensorInfo(shape, Format::RGB888));
    uint8_t *out = rgb.buffer();
    for (const uint8_t value : gray) out = std::fill_n(out, 3, value);
    return rgb;
}

} // namespace arm_compute::utils
