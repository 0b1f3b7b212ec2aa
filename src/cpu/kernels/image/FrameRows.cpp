#include "src/cpu/kernels/image/FrameRows.h"

namespace arm_compute::cpu {
namespace {

Format adopt(std::array<Image, 3> &planes, std::span<const Image> given, Format format) {
    std::ranges::copy(given, planes.begin());
    auto &[y, u, v] = planes;
    if (format != Format::IYUV || u.pixel_stride != 2 || v.pixel_stride != 2 || u.row_stride != v.row_stride ||
        u.data == nullptr || (u.data + 1 != v.data && v.data + 1 != u.data))
        return format;
    const bool is_u_first = u.data < v.data;
    u.data = std::min(u.data, v.data);
    u.channels = 2;
    v = {};
    return is_u_first ? Format::NV12 : Format::NV21;
}

} // namespace

FrameRows::FrameRows(const Loops &loops, Format format, std::span<const Image> planes, Arena &arena)
    : _layout(adopt(_planes, planes, format)),
      _readers{{{loops, _planes[0], 2, arena}, {loops, _planes[1], 2, arena}, {loops, _planes[2], 2, arena}}} {}

} // namespace arm_compute::cpu
