// An image's memory as rows of adjacent values. Rows that are not, or are too short for the loops, pass through
// scratch.
#pragma once

#include "arm_compute/core/CPP/CPPTypes.h"
#include "src/cpu/simd/Routines.h"
#include "src/cpu/simd/image/ImageRoutines.h"

namespace arm_compute::cpu {

struct Image : ops::ImageStrides {
    Image() = default;
    Image(const ops::ImageShape &shape, const ITensorInfo &info, uint8_t *first);

    uint8_t *row(ptrdiff_t y) const { return data + y * row_stride; }
    size_t values() const { return width * channels; }
    bool is_dense() const;
    /// A row's channels are the columns, and its pixels the rows.
    simd::Plane plane_of(uint8_t *row_start) const { return {row_start, channel_stride, pixel_stride}; }
    simd::Plane dense_plane(uint8_t *start) const;
    simd::WarpSource as_source(const Border &border, bool is_nearest = false) const {
        return {data,     channel_stride, pixel_stride, row_stride, static_cast<int>(width), static_cast<int>(height),
                channels, border,         is_nearest};
    }

    uint8_t *data = nullptr;
    size_t width = 0, height = 0, channels = 0, value_size = 0;
};

/// Hands out a thread's scratch memory. Without any, it only counts, so the code that lays memory out also sizes it.
class Arena {
public:
    Arena() = default;
    explicit Arena(void *memory) : _start(static_cast<uint8_t *>(memory)) {}
    explicit Arena(const ThreadInfo &info)
        : _start(static_cast<uint8_t *>(info.scratch)), _carried(info.carried), _follows(info.follows) {}

    template <typename T = uint8_t>
    T *take(size_t count) {
        const size_t at = std::exchange(_used, _used + round_up(count * sizeof(T), cache_line));
        return _start != nullptr ? reinterpret_cast<T *>(_start + at) : nullptr;
    }
    /// The one block that a pipeline keeps from each band to the next.
    template <typename T = uint8_t>
    T *carry(size_t count) {
        _carried_bytes = count * sizeof(T);
        T *own = take<T>(count);
        return _carried != nullptr ? static_cast<T *>(_carried) : own;
    }
    /// Whether that block is as the rows just above left it.
    bool follows() const { return _follows; }

    size_t used() const { return _used; }
    size_t carried_bytes() const { return _carried_bytes; }

private:
    uint8_t *_start = nullptr;
    void *_carried = nullptr;
    bool _follows = false;
    size_t _used = 0, _carried_bytes = 0;
};

/// The loops of the instruction set that a kernel was configured for.
struct Loops {
    Loops();

    /// What a loop is given for a row of so many.
    size_t padded(size_t count) const { return std::max(count, image.shortest_row); }

    const simd::Routines &general;
    const simd::ImageRoutines &image;
};

class RowReader {
public:
    /// Up to `slots` consecutive rows stay valid together.
    RowReader(const Loops &loops, const Image &image, size_t slots, Arena &arena);

    const uint8_t *operator[](int y) { return _is_direct ? _image.row(y) : gathered(y); }

private:
    const uint8_t *gathered(int y);

    const Loops &_loops;
    Image _image;
    bool _is_direct;
    size_t _slots, _slot_bytes;
    uint8_t *_copies;
    int *_held;
};

class RowWriter {
public:
    /// Up to `slots` consecutive rows may be written before they are finished.
    RowWriter(const Loops &loops, const Image &image, Arena &arena, size_t slots = 1);

    /// It has room for padded(values).
    uint8_t *operator[](int y) const {
        return _is_direct ? _image.row(y) : _copies + static_cast<size_t>(y) % _slots * _slot_bytes;
    }
    void finish(int first, int end) const {
        if (!_is_direct) scatter(first, end);
    }

    template <typename Fill>
    void write(int y, Fill fill) const {
        fill((*this)[y]);
        finish(y, y + 1);
    }

private:
    void scatter(int first, int end) const;

    const Loops &_loops;
    Image _image;
    bool _is_direct;
    size_t _slots, _slot_bytes;
    uint8_t *_copies;
};

/// A mix with its loop.
class Mixer {
public:
    Mixer(const Loops &loops, ops::Mix mix) : _mix(std::move(mix)), _loop(loops.image.find_mix(_mix)) {}

    void run(uint8_t *to, const uint8_t *const *lines, size_t count, size_t plane_stride = 0) const {
        _loop(to, lines, {_mix.lines, _mix.real.data(), _mix.whole.data(), _mix.divisor, plane_stride}, count);
    }

private:
    ops::Mix _mix;
    simd::MixLoop _loop;
};

/// Fills a line of a type with one number.
void fill_line(uint8_t *line, DataType type, float value, size_t count);

} // namespace arm_compute::cpu
