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

    /// The offset and step in a plane of so many channels, with any strides.
    std::pair<int64_t, int64_t> in(int64_t channels, int64_t channel_stride, int64_t pixel_stride) const {
        const auto first = static_cast<int64_t>(offset);
        return {first / channels * pixel_stride + first % channels * channel_stride,
                static_cast<int64_t>(step) / channels * pixel_stride};
    }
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

/// (weights . (red, green, blue) + bias) / 256. The sum fits 16 bits.
struct Projection {
    /// Component `index` of `to`, which is YUV or gray.
    Projection(const FrameInfo &to, size_t index);

    std::array<int16_t, 3> weights{};
    uint16_t bias;
};

/// The call's inputs must be the frame's planes, and then so many others.
void check_planes(const Call &call, const FrameInfo &frame, size_t other_inputs);

Checked<op::ConvertColor> lower(const op::ConvertColor &conversion, const Call &call);

} // namespace arm_compute::ops
