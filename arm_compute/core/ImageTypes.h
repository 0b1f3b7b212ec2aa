// The small types that image functions take as arguments.
#pragma once

#include "arm_compute/core/PixelValue.h"
#include "arm_compute/core/TensorInfo.h"

#include <array>

namespace arm_compute {

/// What lies outside an image. UNDEFINED replicates, and REFLECT mirrors about the edge pixel.
enum class BorderMode { UNDEFINED, CONSTANT, REPLICATE, REFLECT };
enum class InterpolationPolicy { NEAREST_NEIGHBOR, BILINEAR, AREA };
enum class SamplingPolicy { CENTER, TOP_LEFT };

struct Border {
    Border(BorderMode how, float constant = 0) : mode(how), value(constant) {}

    BorderMode mode;
    /// For CONSTANT, in every channel.
    float value;
};

/// No function needs padding, so `use_padding` changes nothing. An UNKNOWN layout means the input's.
struct ScaleKernelInfo {
    ScaleKernelInfo(InterpolationPolicy interpolation, BorderMode border, const PixelValue &constant = {},
                    SamplingPolicy sampling = SamplingPolicy::CENTER, bool may_pad = true, bool aligns = false,
                    DataLayout layout = DataLayout::UNKNOWN)
        : interpolation_policy(interpolation), border_mode(border), constant_border_value(constant),
          sampling_policy(sampling), use_padding(may_pad), align_corners(aligns), data_layout(layout) {}

    InterpolationPolicy interpolation_policy;
    BorderMode border_mode;
    PixelValue constant_border_value;
    SamplingPolicy sampling_policy;
    bool use_padding;
    bool align_corners;
    DataLayout data_layout;
};

enum class ColorMatrix { BT601, BT709, BT2020 };
enum class ColorRange { Limited, Full };

/// A picture as a camera delivers it. Gray is Format::U8. The matrix and range concern YUV alone.
struct MUNTIN_API FrameInfo {
    size_t width = 0;
    size_t height = 0;
    Format format = Format::UNKNOWN;
    ColorMatrix matrix = ColorMatrix::BT601;
    ColorRange range = ColorRange::Limited;

    /// Throws if it is not a format of frames.
    size_t num_planes() const;
    /// Without gaps. Half of an odd extent rounds up, and so does the width of YUYV and UYVY to whole pairs.
    TensorInfo plane(size_t index) const;
    /// With strides in bytes, where 0 means no gaps. Throws if they are too small.
    TensorInfo plane(size_t index, ptrdiff_t row_stride, ptrdiff_t pixel_stride, size_t bytes_before = 0) const;
    /// One after another, where the first has `stride` bytes in each of `rows` rows. IYUV's others have half of that
    /// stride. A 0 means no gaps.
    std::array<TensorInfo, 3> planes_in_buffer(size_t stride, size_t rows) const;
};

/// In pixels, from the top left corner of the top left pixel.
struct Point {
    float x = 0;
    float y = 0;
};

/// A box of a frame, turned clockwise about its centre.
struct Region {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;
    float degrees = 0;
};

/// How a region takes the shape of a tensor: with bars, by distortion, or by losing its sides.
enum class Fit { Letterbox, Stretch, Crop };
enum class ChannelOrder { RGB, BGR };

struct ImageToTensorInfo {
    Fit fit = Fit::Letterbox;
    /// The pixel value for bars, and for what lies outside the frame.
    uint8_t pad = 114;
    /// For each of the tensor's channels, which then holds (pixel / 255 - mean) / deviation. U8 holds pixels.
    std::array<float, 3> mean{0, 0, 0};
    std::array<float, 3> deviation{1, 1, 1};
    ChannelOrder order = ChannelOrder::RGB;
    /// Clockwise quarter turns of the picture. It is mirrored from left to right after them.
    int turns = 0;
    bool mirror = false;
};

/// Where a region's picture lies in a tensor, and where each point of the tensor comes from.
struct MUNTIN_API Placement {
    /// Throws unless the region is finite, not empty and within 2^22 pixels of the origin.
    Placement(const ImageToTensorInfo &info, const Region &region, size_t tensor_width, size_t tensor_height);

    Point to_frame(Point in_tensor) const;

    /// The box within any bars.
    int left = 0, top = 0, width = 0, height = 0;
    /// The two rows of the affine map from the tensor to the frame.
    std::array<double, 6> matrix{};
};

} // namespace arm_compute
