// What the filters mean.
#pragma once

#include "src/ops/image/Image.h"
#include "src/ops/image/Mix.h"

namespace arm_compute::ops {

inline constexpr int largest_window = 255;

/// First the rows of a window are mixed into one or more planes, and then the planes' columns into the output.
struct Stencil {
    TensorInfo output;
    Border border;
    size_t width;
    /// Each gives a plane, except that Sort gives several.
    std::vector<Mix> vertical;
    /// It takes every plane at each column in turn; or if there are several vertical mixes, each plane at its own.
    Mix horizontal;

    size_t height() const { return vertical[0].lines; }
    size_t planes() const { return vertical[0].kind == Mix::Kind::Sort ? height() : vertical.size(); }
};

Stencil lower(const op::GaussianBlur &blur, const Call &call);
Stencil lower(const op::BoxBlur &blur, const Call &call);
Stencil lower(const op::Sobel &sobel, const Call &call);
Stencil lower(const op::SeparableFilter &filter, const Call &call);
Stencil lower(const op::Filter2D &filter, const Call &call);
Stencil lower(const op::RankFilter &filter, const Call &call);

} // namespace arm_compute::ops
