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

/// The inputs are a frame's planes, and then F32 regions of shape (5, batch), which are in the host's memory on every
/// back end. The output must be described.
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

/// a * alpha + b * beta + gamma, of U8, S16 or F32 tensors that broadcast. Integers round to nearest even, and
/// saturate.
struct WeightedSum {
    float alpha;
    float beta;
    float gamma = 0;
};

struct TableLookup {
    std::array<uint8_t, 256> table;
};

/// One U8 image to U32 counts of shape (256, channels).
struct Histogram {};

/// A gray image to the sum of all that lies above and left of each corner: one more row and column, of S32 or U32.
struct Integral {};

/// The first step of Canny. The levels are of |dx| + |dy|, from a 3 x 3 Sobel.
struct MarkEdges {
    float low;
    float high;
};

/// The second step, on the first one's output. It takes no input.
struct TraceEdges {};

/// S32 labels for the pixels that are not 0, numbered from 1 in the order of their first pixels.
struct LabelComponents {
    int connectivity = 8;
};

/// From labels to S32 of shape (5, most): x, y, width, height and area for labels 1 to most, or zeros.
struct MeasureComponents {};

/// From U8 queries and a train set, each of shape (bytes, descriptors), to S32 of shape (2, queries, 2): the indices of
/// the two nearest, and then their distances. The lower index wins a tie. A missing second is -1, at INT32_MAX.
struct HammingMatch {};

} // namespace arm_compute::op
