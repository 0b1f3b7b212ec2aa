// The inner loops of network layers on F32, other than their matrix products. A pixel's channels are adjacent.
#pragma once

#include "src/cpu/simd/Routines.h"

namespace arm_compute::simd {

/// The windows of a run of output pixels, cut to the taps that lie within the input. There may be none.
struct Windows {
    /// A row for each pixel. In `from`, that is its window's first tap.
    Plane to, from;
    size_t channels, pixels;
    ptrdiff_t tap_stride, line_stride;
    size_t width, height;
};

/// Between a tile's pixels, in row order, and its points, which are a stride apart.
struct WinogradLoops {
    void (*to_points)(uint8_t *points, ptrdiff_t stride, uint8_t *const *pixels, size_t channels);
    void (*to_pixels)(uint8_t *const *pixels, const uint8_t *points, ptrdiff_t stride, const uint8_t *biases,
                      size_t channels);
};

struct LayerRoutines {
    size_t least_channels;
    /// A line of weights has the channels of each tap in turn.
    void (*weigh)(const Windows &windows, const uint8_t *weights, ptrdiff_t line_stride, const uint8_t *biases);
    /// For each PoolingType. The number is where a maximum starts, or what makes a mean of a sum.
    std::array<void (*)(const Windows &windows, float number), 3> pool;
    /// For tiles of 2 x 2 outputs, and of 4 x 4.
    std::array<WinogradLoops, 2> winograd;
};

} // namespace arm_compute::simd
