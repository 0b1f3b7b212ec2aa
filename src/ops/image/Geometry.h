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

    /// For one or two taps: how far a position lies from its first tap to the next, in 15 bits.
    int16_t fraction_at(size_t position) const {
        return taps == 2 ? in_15_bits(weights[2 * position + 1]) : int16_t{0};
    }
};

struct Scaling {
    TensorInfo output;
    ScaleKernelInfo info;
    float border_value;
};

/// Takes time and memory in proportion to the extents, so it is left until a kernel is made.
struct ScaleAxes {
    ScaleAxes(const Scaling &scaling, const ITensorInfo &from);

    ImageShape input;
    Resampling across, down;
    /// Otherwise sums are in F32, down the columns and then along the row.
    bool are_in_fixed_point;
};

struct Warping {
    TensorInfo output;
    /// With the matrix inverted, so that it takes the output to the input.
    op::Warp backwards;
};

Scaling lower(const op::Scale &scale, const Call &call);
Warping lower(const op::Warp &warp, const Call &call);

} // namespace arm_compute::ops
