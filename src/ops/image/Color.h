// What frames and their conversions mean, in fixed point.
#pragma once

#include "src/ops/image/Image.h"

namespace arm_compute::ops {

/// Where one of a frame's three components lies: Y, U and V, or else R, G and B. Gray is all three.
struct Component {
    size_t plane;
    /// In bytes, along a row.
    size_t offset, step;
    /// 1 where two pixels share a sample.
    int x_shift = 0, y_shift = 0;
};

struct FrameLayout {
    /// Throws if it is not a format of frames.
    explicit FrameLayout(Format format);

    std::array<Component, 3> components;
    bool is_yuv = false;
};

/// Factors with 15 bits of fraction. Luma less `black` is multiplied by twice `luma`, and each chroma less 128 by four
/// times its factors.
struct YuvToRgb {
    explicit YuvToRgb(const FrameInfo &frame);

    uint8_t black;
    int16_t luma, red_from_v, green_from_u, green_from_v, blue_from_u;
};

/// (weights . pixel + bias) / 256, where the sum wraps at 16 bits. The weights are in the order of a pixel's bytes.
struct Projection {
    /// Component `index` of `to`, which is YUV or gray, from a pixel of `from`.
    Projection(const FrameInfo &from, const FrameInfo &to, size_t index);

    std::array<int16_t, 3> weights{};
    uint16_t bias;
};

Checked<op::ConvertColor> lower(const op::ConvertColor &conversion, const Call &call);
Checked<op::ImageToTensor> lower(const op::ImageToTensor &conversion, const Call &call);

} // namespace arm_compute::ops
