// What scaling and warping mean.
#pragma once

#include "src/ops/image/Image.h"

namespace arm_compute::ops {

/// Along one axis, each output position as a weighted sum of adjacent input positions.
struct Resampling {
    size_t taps;
    /// For each output position. Only with a constant border do taps that have weight lie outside the input, by one.
    std::vector<int> first;
    /// `taps` for each output position.
    std::vector<float> weights;
    bool reads_border = false;
};

struct Scaling {
    TensorInfo output;
    ScaleKernelInfo info;
    float border_value;

    /// Takes time and memory in proportion to the extents, so it is left until a kernel is made.
    Resampling along(size_t input_extent, size_t output_extent) const;
};

struct Warping {
    TensorInfo output;
    /// With the matrix inverted, so that it takes the output to the input.
    op::Warp backwards;
};

Scaling lower(const op::Scale &scale, const Call &call);
Warping lower(const op::Warp &warp, const Call &call);

} // namespace arm_compute::ops
