// How a tensor holds images, and the checks that image operations share.
#pragma once

#include "arm_compute/core/Operation.h"

namespace arm_compute::ops {

/// Coordinates up to here are exact enough in F32, and a row's bytes fit an int.
inline constexpr size_t max_image_side = 1 << 22;

struct ImageShape {
    /// `layout` overrides the tensor's own, unless it is UNKNOWN.
    explicit ImageShape(const ITensorInfo &info, DataLayout layout = DataLayout::UNKNOWN);

    size_t x_dimension;
    size_t width, height, channels;

    size_t y_dimension() const { return x_dimension + 1; }
    size_t values() const { return width * channels; }
};

/// In bytes. Where an extent is 1, they are those of an image without gaps.
struct ImageStrides {
    ImageStrides() = default;
    /// The shape is as it was configured, since a tensor's layout tag may have changed.
    ImageStrides(const ImageShape &shape, const ITensorInfo &info);

    ptrdiff_t channel_stride = 0, pixel_stride = 0, row_stride = 0;
};

/// Bytes become levels, which have 6 bits of fraction, until they are stored.
inline constexpr int level_bits = 6;

/// From 0 to 1.
inline int16_t in_15_bits(float fraction) { return static_cast<int16_t>(std::min(fraction * 0x1p15f + 0.5f, 32767.f)); }

/// An operation that has been checked, for kernels that need no more than that.
template <typename Specific>
struct Checked {
    TensorInfo output;
    Specific operation;
};

/// The one input, whose type must be among `types`.
ImageShape checked_image(const Call &call, TypeSet types, size_t most_channels = 4,
                         DataLayout layout = DataLayout::UNKNOWN);
/// The input's batch of images, with another size or type.
TensorInfo image_like_input(const Call &call, size_t width, size_t height, DataType type,
                            DataLayout layout = DataLayout::UNKNOWN);
/// image_like_input(), with the size that the output must have been given.
TensorInfo resized_input(const Call &call, DataLayout layout = DataLayout::UNKNOWN);
void check_border(const Call &call, const Border &border, DataType type);

/// The position that stands in for one outside [0, extent); -1 for the constant.
int within(int position, int extent, BorderMode mode);

} // namespace arm_compute::ops
