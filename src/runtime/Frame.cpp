#include "arm_compute/runtime/Frame.h"

namespace arm_compute {

Frame::Frame(const FrameInfo &info) : _info(info) {
    if (info.width == 0 || info.height == 0)
        throw_error("Frame: must have a width and a height, got %zu x %zu", info.width, info.height);
    for (size_t i = 0; i < info.num_planes(); ++i) _planes[i].allocator()->init(info.plane(i));
}

void Frame::allocate() {
    for (size_t i = 0; i < _info.num_planes(); ++i) {
        _planes[i].allocator()->init(_info.plane(i));
        _planes[i].allocator()->allocate();
    }
}

void Frame::import_planes(std::initializer_list<PlaneMemory> planes) { import(planes.begin(), planes.size()); }

void Frame::import_buffer(const void *data, size_t stride, size_t rows) {
    if (data == nullptr) throw_error("Frame: data must not be null");
    if (rows != 0 && rows < _info.height)
        throw_error("Frame: rows must be at least the height, %zu, got %zu", _info.height, rows);
    rows = std::max(rows, _info.height);
    std::array<PlaneMemory, 3> planes{};
    const auto *next = static_cast<const uint8_t *>(data);
    for (size_t i = 0; i < _info.num_planes(); ++i) {
        const TensorInfo plane = _info.plane(i);
        const size_t given = i > 0 && _info.format == Format::IYUV ? (stride + 1) / 2 : stride;
        const size_t own = given != 0 ? given : plane.dimension(0) * plane.element_size();
        planes[i] = {next, static_cast<ptrdiff_t>(own)};
        next += own * (i > 0 ? (rows + 1) / 2 : rows);
    }
    import(planes.data(), _info.num_planes());
}

void Frame::import(const PlaneMemory *planes, size_t count) {
    if (count != _info.num_planes())
        throw_error("Frame: its format has %zu plane(s), got %zu", _info.num_planes(), count);
    std::array<TensorInfo, 3> infos;
    for (size_t i = 0; i < count; ++i) {
        const TensorInfo dense = _info.plane(i);
        const auto size = static_cast<int64_t>(dense.element_size());
        const int64_t pixel_stride = planes[i].pixel_stride != 0 ? planes[i].pixel_stride : size;
        if (planes[i].data == nullptr) throw_error("Frame: plane %zu must not be null", i);
        if (pixel_stride < size || pixel_stride > INT32_MAX)
            throw_error("Frame: plane %zu must have a pixel stride of at least %d, got %td", i, static_cast<int>(size),
                        planes[i].pixel_stride);
        const auto width = static_cast<int64_t>(dense.dimension(0));
        const int64_t row = (width - 1) * pixel_stride + size;
        const int64_t row_stride = planes[i].row_stride != 0 ? planes[i].row_stride : width * pixel_stride;
        if (row_stride < -INT32_MAX || row_stride > INT32_MAX || std::abs(row_stride) < row)
            throw_error("Frame: plane %zu must have a row stride from a row's %lld bytes to 2^31, got %td", i,
                        static_cast<long long>(row), planes[i].row_stride);
        const int64_t between = std::abs(row_stride) * static_cast<int64_t>(dense.dimension(1) - 1);
        infos[i].init(dense.tensor_shape(), dense.format(), Strides(pixel_stride, row_stride),
                      static_cast<size_t>(row_stride < 0 ? between : 0), saturate_cast<size_t>(between + row));
    }
    for (size_t i = 0; i < count; ++i) {
        _planes[i].allocator()->init(infos[i]);
        uint8_t *first = static_cast<uint8_t *>(const_cast<void *>(planes[i].data));
        _planes[i].allocator()->import_memory(first - infos[i].offset_first_element_in_bytes()).throw_if_error();
    }
}

} // namespace arm_compute
