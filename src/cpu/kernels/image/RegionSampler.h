#pragma once

#include "src/cpu/kernels/image/FrameRows.h"
#include "src/cpu/kernels/image/Sampler.h"
#include "src/ops/image/Tensorizing.h"

namespace arm_compute::cpu {

/// Samples a frame's three components at the pixels of a tensor's rows: luma and RGB bilinearly, and chroma from the
/// nearest sample. A region parallel to the frame is read row by row. Any other is warped into a row that is then read
/// so.
class RegionSampler {
public:
    /// From the first to before the second.
    using Span = std::pair<int, int>;

    RegionSampler(const Loops &loops, const FrameInfo &info, FrameRows &frame, size_t tensor_width, Arena &arena);

    /// The footprint must last while rows are sampled.
    void aim(const ops::Footprint &footprint);
    /// Writes the levels of the pixels that show the frame, and returns those. What lies up to shortest_row after them
    /// is spoiled.
    Span sample(int y, const std::array<int16_t *, 3> &lines);

private:
    /// The pixels of a row, or a column if `axis` is 1, whose centres lie within the frame along the listed
    /// coordinates.
    Span visible(size_t axis, double other, std::initializer_list<size_t> coordinates) const;
    /// Where each pixel of the span lies in a row of the frame, or else in the warped row.
    void plan(Span span);
    void sample_parallel(int y, Span span, const std::array<int16_t *, 3> &lines);
    void sample_warped(int y, Span span, const std::array<int16_t *, 3> &lines);

    const Loops &_loops;
    std::array<int, 2> _size;
    FrameRows &_frame;
    Sampler _bilinear, _chroma;
    uint8_t *_warped;
    /// Four levels for each.
    int16_t *_pixels;

    const ops::Footprint *_footprint = nullptr;
    /// Of the box within the bars.
    std::array<Span, 2> _box{};
    bool _is_parallel = false, _takes_whole_pixels = false;
};

} // namespace arm_compute::cpu
