// Copies whose rows or columns are too few for a transposition's blocks: the channels of RGB pixels, say.
#include "src/cpu/simd/Level.h"

namespace arm_compute::simd::MUNTIN_LEVEL {
namespace {

/// Calls step(pixel) for each vector of pixels. The last steps back to overlap its neighbour.
template <typename T, typename Step>
MUNTIN_INLINE void for_each_vector(size_t pixels, Step step) {
    constexpr size_t lanes = vector_bytes / sizeof(T);
    for (size_t pixel = 0; pixel < pixels; pixel += lanes) step(HWY_MIN(pixel, pixels - lanes));
}

/// Lines that are 0 bytes apart repeat one line in every channel.
template <typename T, size_t Channels>
void interleave(uint8_t *to, const uint8_t *lines, ptrdiff_t line_stride, size_t pixels) {
    const hn::ScalableTag<T> tag;
    for_each_vector<T>(pixels, [&](size_t pixel) MUNTIN_INLINE_LAMBDA {
        const auto line = [&](ptrdiff_t channel) MUNTIN_INLINE_LAMBDA {
            return load_vector(tag, lines + channel * line_stride + pixel * sizeof(T));
        };
        T *target = reinterpret_cast<T *>(to) + pixel * Channels;
        if constexpr (Channels == 2) hn::StoreInterleaved2(line(0), line(1), tag, target);
        if constexpr (Channels == 3) hn::StoreInterleaved3(line(0), line(1), line(2), tag, target);
        if constexpr (Channels == 4) hn::StoreInterleaved4(line(0), line(1), line(2), line(3), tag, target);
    });
}

template <typename T, size_t Channels>
void deinterleave(uint8_t *lines, ptrdiff_t line_stride, const uint8_t *from, size_t pixels, Stores stores) {
    const hn::ScalableTag<T> tag;
    const auto split = [&](size_t pixel, bool streams = false) MUNTIN_INLINE_LAMBDA {
        const T *source = reinterpret_cast<const T *>(from) + pixel * Channels;
        hn::Vec<decltype(tag)> line[Channels];
        if constexpr (Channels == 2) hn::LoadInterleaved2(tag, source, line[0], line[1]);
        if constexpr (Channels == 3) hn::LoadInterleaved3(tag, source, line[0], line[1], line[2]);
        if constexpr (Channels == 4) hn::LoadInterleaved4(tag, source, line[0], line[1], line[2], line[3]);
        unroll<Channels>([&](ptrdiff_t channel) MUNTIN_INLINE_LAMBDA {
            uint8_t *to = lines + channel * line_stride + pixel * sizeof(T);
            streams ? stream_vector(line[channel], to) : store_vector(line[channel], to);
        });
    };
    const size_t head_bytes = bytes_to_next_line(lines);
    if (!can_stream || stores == Stores::Cached || line_stride % ptrdiff_t{cache_line} != 0 ||
        head_bytes % sizeof(T) != 0 || pixels * sizeof(T) < 4096) {
        for_each_vector<T>(pixels, split);
        return;
    }
    constexpr size_t lanes = vector_bytes / sizeof(T);
    for_each_vector<T>(cache_line / sizeof(T), split);
    for (size_t pixel = head_bytes / sizeof(T); pixel + lanes <= pixels; pixel += lanes) {
        unroll<divide_up(Channels * vector_bytes, cache_line)>([&](size_t line) MUNTIN_INLINE_LAMBDA {
            __builtin_prefetch(from + pixel * Channels * sizeof(T) + line * cache_line + 2048);
        });
        split(pixel, true);
    }
    finish_streaming();
    split(pixels - lanes);
}

template <typename T, size_t Channels>
bool copy_channels_of(const Plane &to, const Plane &from, size_t columns, size_t rows, Stores stores) {
    constexpr ptrdiff_t size = sizeof(T);
    constexpr size_t lanes = vector_bytes / sizeof(T);
    const auto is_aligned = [](const Plane &plane) { return reinterpret_cast<uintptr_t>(plane.data) % sizeof(T) == 0; };
    if (to.column_stride != size || from.row_stride != size) return false;
    if (columns == Channels && rows >= lanes && to.row_stride == size * ptrdiff_t{Channels} && is_aligned(to)) {
        interleave<T, Channels>(to.data, from.data, from.column_stride, rows);
    } else if (rows == Channels && columns >= lanes && from.column_stride == size * ptrdiff_t{Channels} &&
               is_aligned(from)) {
        deinterleave<T, Channels>(to.data, to.row_stride, from.data, columns, stores);
    } else {
        return false;
    }
    return true;
}

} // namespace

bool copy_channels(const Plane &to, const Plane &from, size_t columns, size_t rows, size_t element_size,
                   Stores stores) {
    return visit_size(element_size, [&]<typename T>(T) {
        if constexpr (HWY_ARCH_ARM_V7 && sizeof(T) == 8)
            return false; // no such instruction
        else
            return copy_channels_of<T, 2>(to, from, columns, rows, stores) ||
                   copy_channels_of<T, 3>(to, from, columns, rows, stores) ||
                   copy_channels_of<T, 4>(to, from, columns, rows, stores);
    });
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
