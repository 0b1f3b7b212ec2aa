// What convolution and pooling mean.
#pragma once

#include "arm_compute/core/Operation.h"
#include "src/ops/Program.h"

namespace arm_compute::ops {

/// The dimensions of feature maps, and of a filter's weights. Dimension 3 counts the images, or the filters.
struct MapDimensions {
    explicit MapDimensions(DataLayout layout)
        : channel(layout == DataLayout::NHWC ? 0 : 2), x(layout == DataLayout::NHWC ? 1 : 0), y(x + 1) {}

    size_t channel, x, y;
};

/// The windows along one side of a map. Each has `size` taps.
struct Slide {
    int inputs, outputs;
    int size, stride, dilation;
    int before, after;

    /// It may lie in the padding.
    int position(int output, int tap) const { return output * stride - before + tap * dilation; }
    /// The first of an output's taps that is within the input, and the end of those.
    std::pair<int, int> taps_within(int output) const;
    /// The end of the outputs from this one on that have the same such taps, as far as is easily told.
    int end_of_like(int output) const;
};

struct Sliding {
    TensorInfo output;
    MapDimensions dimensions;
    Slide x, y;
    size_t input_channels, output_channels;
    /// It may have no instructions.
    Program activation{{DataType::F32}};
};

struct Convolving : Sliding {
    size_t groups;
};

/// Each output channel comes from one input channel.
struct ChannelFold : Sliding {
    /// Nothing for a weighted sum.
    std::optional<PoolingLayerInfo> pooling;
};

Convolving lower(const op::Convolution &convolution, const Call &call);
ChannelFold lower(const op::DepthwiseConvolution &convolution, const Call &call);
ChannelFold lower(const op::Pool &pool, const Call &call);

} // namespace arm_compute::ops
