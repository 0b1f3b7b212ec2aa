#include "src/ops/image/Color.h"

namespace arm_compute {

size_t FrameInfo::num_planes() const { return ops::FrameLayout(format).components[2].plane + 1; }

TensorInfo FrameInfo::plane(size_t index) const {
    if (index >= num_planes()) throw_error("FrameInfo: index must be below %zu, got %zu", num_planes(), index);
    if (width == 0 || height == 0) throw_error("Frame: must have a width and a height, got %zu x %zu", width, height);
    if (index > 0)
        return {TensorShape((width + 1) / 2, (height + 1) / 2), format == Format::IYUV ? Format::U8 : Format::UV88};
    if (num_planes() > 1) return {TensorShape(width, height), Format::U8};
    return {TensorShape(ops::FrameLayout(format).is_yuv ? (width + 1) / 2 * 2 : width, height), format};
}

TensorInfo FrameInfo::plane(size_t index, ptrdiff_t row_stride, ptrdiff_t pixel_stride, size_t bytes_before) const {
    TensorInfo info = plane(index);
    const auto size = static_cast<int64_t>(info.element_size());
    const int64_t across = pixel_stride != 0 ? pixel_stride : size;
    if (across < size || across > INT32_MAX)
        throw_error("Frame: plane %zu must have a pixel stride of at least %d, got %td", index, static_cast<int>(size),
                    pixel_stride);
    const auto columns = static_cast<int64_t>(info.dimension(0));
    const int64_t row = (columns - 1) * across + size;
    const int64_t down = row_stride != 0 ? row_stride : columns * across;
    if (down < -INT32_MAX || down > INT32_MAX || std::abs(down) < row)
        throw_error("Frame: plane %zu must have a row stride from a row's %lld bytes to 2^31, got %td", index,
                    static_cast<long long>(row), row_stride);
    const auto between = static_cast<uint64_t>(std::abs(down)) * (info.dimension(1) - 1);
    info.init(TensorShape(info.tensor_shape()), info.format(), Strides(across, down),
              bytes_before + static_cast<size_t>(down < 0 ? between : 0),
              saturate_cast<size_t>(bytes_before + between + static_cast<uint64_t>(row)));
    return info;
}

std::array<TensorInfo, 3> FrameInfo::planes_in_buffer(size_t stride, size_t rows) const {
    if (rows != 0 && (rows < height || rows > INT32_MAX))
        throw_error("Frame: rows must be from the height, %zu, to 2^31, got %zu", height, rows);
    rows = std::max(rows, height);
    std::array<TensorInfo, 3> planes;
    for (size_t i = 0, before = 0; i < num_planes(); ++i) {
        const size_t own = i > 0 && format == Format::IYUV ? (stride + 1) / 2 : stride;
        planes[i] = plane(i, saturate_cast<ptrdiff_t>(own), 0, before);
        before +=
            (own != 0 ? own : planes[i].dimension(0) * planes[i].element_size()) * (i > 0 ? (rows + 1) / 2 : rows);
    }
    return planes;
}

} // namespace arm_compute
