#pragma once

#include "arm_compute/core/ImageTypes.h"
#include "arm_compute/runtime/Tensor.h"

#include <initializer_list>

namespace arm_compute {

/// A plane as a camera describes it. Strides are in bytes, and 0 means no gaps. A negative row stride goes up from an
/// address, and so ends at the start of a buffer that is no address.
template <typename Buffer>
struct PlaneIn {
    /// Written only if the frame is a function's output.
    Buffer data;
    ptrdiff_t row_stride = 0;
    ptrdiff_t pixel_stride = 0;
};

/// A picture as a tensor for each of its planes. Its memory may change between runs. An import that throws leaves the
/// frame as it was.
template <typename Plane, typename Buffer = const void *>
class FrameOf {
public:
    /// Throws if the info is not a frame's.
    explicit FrameOf(const FrameInfo &info) : _info(info) {
        for (size_t i = 0; i < info.num_planes(); ++i) _planes[i].allocator()->init(info.plane(i));
    }

    const FrameInfo &info() const { return _info; }
    Plane *plane(size_t index) { return &_planes.at(index); }
    const Plane *plane(size_t index) const { return &_planes.at(index); }

    /// Zero-filled, without gaps.
    void allocate() {
        FrameOf fresh(_info);
        for (size_t i = 0; i < _info.num_planes(); ++i) fresh._planes[i].allocator()->allocate();
        *this = std::move(fresh);
    }

    /// Borrows each plane where it lies. On the CPU it allocates nothing.
    /// Android's YUV_420_888 is Format::IYUV, with the pixel stride that it reports for U and V.
    void import_planes(std::initializer_list<PlaneIn<Buffer>> planes) {
        if (planes.size() != _info.num_planes())
            throw_error("Frame: its format has %zu plane(s), got %zu", _info.num_planes(), planes.size());
        std::array<Plane, 3> fresh;
        for (size_t i = 0; i < planes.size(); ++i) {
            const PlaneIn<Buffer> &given = planes.begin()[i];
            const TensorInfo info = _info.plane(i, given.row_stride, given.pixel_stride);
            borrow(fresh[i], info, given.data, info.offset_first_element_in_bytes());
        }
        _planes = std::move(fresh);
    }

    /// Borrows planes that follow one another; see FrameInfo::planes_in_buffer().
    void import_buffer(const Buffer &data, size_t stride = 0, size_t rows = 0) {
        const std::array<TensorInfo, 3> infos = _info.planes_in_buffer(stride, rows);
        std::array<Plane, 3> fresh;
        for (size_t i = 0; i < _info.num_planes(); ++i) borrow(fresh[i], infos[i], data, 0);
        _planes = std::move(fresh);
    }

private:
    static void borrow(Plane &plane, const TensorInfo &info, const Buffer &data, [[maybe_unused]] size_t bytes_before) {
        plane.allocator()->init(info);
        if constexpr (std::is_pointer_v<Buffer>) {
            if (data == nullptr) throw_error("Frame: data must not be null");
            plane.allocator()
                ->import_memory(const_cast<uint8_t *>(static_cast<const uint8_t *>(data)) - bytes_before)
                .throw_if_error();
        } else {
            plane.allocator()->import_memory(data).throw_if_error();
        }
    }

    FrameInfo _info;
    std::array<Plane, 3> _planes;
};

/// In CPU memory.
using Frame = FrameOf<Tensor>;

} // namespace arm_compute
