// The operations on images.
//
// An image is (width, height) with one to four channels in each element, or else (channels, width, height) with the
// layout NHWC. Further dimensions are batches, so each plane of an NCHW tensor is a gray image.
#pragma once

#include "arm_compute/core/ImageTypes.h"

#include <vector>

namespace arm_compute::op {

/// From a frame's planes to one plane of another frame.
struct ConvertColor {
    FrameInfo from;
    FrameInfo to;
    size_t plane = 0;
};

/// The inputs are a frame's planes, and then F32 regions of shape (5, batch). The output must be described.
struct ImageToTensor {
    FrameInfo frame;
    ImageToTensorInfo info;
};

/// To the output's width and height.
struct Scale {
    ScaleKernelInfo info;
};

/// To the output's width and height. The matrix takes (x, y, 1) of the input to the output, row after row, with pixel
/// centres at whole numbers.
struct Warp {
    std::array<double, 9> matrix;
    InterpolationPolicy interpolation = InterpolationPolicy::BILINEAR;
    Border border = BorderMode::CONSTANT;
};

/// Clockwise quarter turns, and then a mirror from left to right.
struct Orient {
    int turns = 0;
    bool mirror = false;
};

/// A `sigma` of 0 follows from the size.
struct GaussianBlur {
    int size;
    float sigma = 0;
    Border border = BorderMode::REFLECT;
};

struct BoxBlur {
    int size;
    Border border = BorderMode::REFLECT;
};

/// Derivatives of order `dx` and `dy`. U8 gives S16.
struct Sobel {
    int dx;
    int dy;
    int size = 3;
    Border border = BorderMode::REFLECT;
};

/// A correlation: the first weight is for the leftmost or top pixel. U8 may give S16 or F32 too.
struct SeparableFilter {
    std::vector<float> horizontal;
    std::vector<float> vertical;
    Border border = BorderMode::REFLECT;
};

/// The same with a weight for each pixel of the window, in rows of `width`.
struct Filter2D {
    std::vector<float> weights;
    int width;
    Border border = BorderMode::REFLECT;
};

/// The least, middle or greatest value in a square window.
struct RankFilter {
    enum class Rank { Least, Median, Greatest };

    Rank rank;
    int size;
    Border border = BorderMode::REPLICATE;
};

} // namespace arm_compute::op
