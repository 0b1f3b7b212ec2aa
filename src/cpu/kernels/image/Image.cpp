#include "src/cpu/kernels/image/Image.h"

#include "src/cpu/kernels/ActiveRoutines.h"

namespace arm_compute::cpu {
namespace {

bool suits_loops(const Loops &loops, const Image &image) {
    return image.is_dense() && image.width >= loops.image.shortest_row;
}

size_t room_for_row(const Loops &loops, const Image &image) {
    return round_up((image.width + loops.image.shortest_row) * image.channels * image.value_size, cache_line);
}

void copy_row(const Loops &loops, const Image &image, const simd::Plane &to, const simd::Plane &from) {
    if (image.is_dense()) {
        std::memcpy(to.data, from.data, image.values() * image.value_size);
    } else if (image.channels > 1 && std::abs(to.column_stride) < std::abs(to.row_stride)) {
        loops.general.copy(to, from, image.channels, image.width, image.value_size, simd::Stores::Cached);
    } else {
        loops.general.copy(turned(to), turned(from), image.width, image.channels, image.value_size,
                           simd::Stores::Cached);
    }
}

} // namespace

Image::Image(const ops::ImageShape &shape, const ITensorInfo &info, uint8_t *first)
    : ImageStrides(shape, info), data(first), width(shape.width), height(shape.height), channels(shape.channels),
      value_size(data_size_from_type(info.data_type())) {}

bool Image::is_dense() const {
    return std::cmp_equal(channel_stride, value_size) && std::cmp_equal(pixel_stride, channels * value_size);
}

simd::Plane Image::dense_plane(uint8_t *start) const {
    return {start, static_cast<ptrdiff_t>(value_size), static_cast<ptrdiff_t>(channels * value_size)};
}

Loops::Loops() : general(active_routines()), image(active_image_routines()) {}

RowReader::RowReader(const Loops &loops, const Image &image, size_t slots, Arena &arena)
    : _loops(loops), _image(image), _is_direct(suits_loops(loops, image)), _slots(slots),
      _slot_bytes(room_for_row(loops, image)), _copies(arena.take(slots * _slot_bytes)), _held(arena.take<int>(slots)) {
    if (_held != nullptr) std::fill_n(_held, slots, -1);
}

const uint8_t *RowReader::gathered(int y) {
    const size_t slot = static_cast<size_t>(y) % _slots;
    uint8_t *copy = _copies + slot * _slot_bytes;
    if (std::exchange(_held[slot], y) != y)
        copy_row(_loops, _image, _image.dense_plane(copy), _image.plane_of(_image.row(y)));
    return copy;
}

RowWriter::RowWriter(const Loops &loops, const Image &image, Arena &arena, size_t slots)
    : _loops(loops), _image(image), _is_direct(suits_loops(loops, image)), _slots(slots),
      _slot_bytes(room_for_row(loops, image)), _copies(arena.take(slots * _slot_bytes)) {}

void RowWriter::scatter(int first, int end) const {
    for (int y = first; y < end; ++y)
        copy_row(_loops, _image, _image.plane_of(_image.row(y)), _image.dense_plane((*this)[y]));
}

void fill_line(uint8_t *line, DataType type, float value, size_t count) {
    visit_type(type, [&]<typename T>(T) { std::fill_n(reinterpret_cast<T *>(line), count, saturate_cast<T>(value)); });
}

} // namespace arm_compute::cpu
