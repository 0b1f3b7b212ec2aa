#pragma once

#include "arm_compute/core/ImageTypes.h"
#include "arm_compute/runtime/Tensor.h"

#include <initializer_list>

namespace arm_compute {

/// A plane as a camera describes it. Strides are in bytes, and 0 means no gaps.
struct PlaneMemory {
    /// Written only if the frame is a function's output.
    const void *data;
    ptrdiff_t row_stride = 0;
    ptrdiff_t pixel_stride = 0;
};

/// A picture in CPU memory, as a tensor for each of its planes. Its memory may change between runs.
class MUNTIN_API Frame {
public:
    /// Throws if the info is not a frame's.
    explicit Frame(const FrameInfo &info);

    const FrameInfo &info() const { return _info; }
    Tensor *plane(size_t index) { return &_planes.at(index); }
    const Tensor *plane(size_t index) const { return &_planes.at(index); }

    /// Zero-filled, without gaps.
    void allocate();
    /// Borrows each plane where it lies, and allocates nothing. If it throws, the frame is as it was.
    /// Android's YUV_420_888 is Format::IYUV, with the pixel stride that it reports for U and V.
    void import_planes(std::initializer_list<PlaneMemory> planes);
    /// Borrows planes that follow one another, where the first has `stride` bytes in each of `rows` rows. IYUV's others
    /// have half of that stride. A 0 means no gaps.
    void import_buffer(const void *data, size_t stride = 0, size_t rows = 0);

private:
    void import(const PlaneMemory *planes, size_t count);

    FrameInfo _info;
    std::array<Tensor, 3> _planes;
};

} // namespace arm_compute
