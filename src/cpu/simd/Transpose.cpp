// Transposition. Source lines are the plane's columns, and target lines its rows.
#include "src/cpu/simd/Level.h"

namespace arm_compute::simd::MUNTIN_LEVEL {
namespace {

/// A block: as many columns as fill a vector, and as many rows as fill 16 bytes.
template <typename T>
constexpr size_t block_columns = vector_bytes / sizeof(T);
template <typename T>
constexpr size_t block_rows = 16 / sizeof(T);

/// 16 bytes from each of several lines, `stride` apart.
template <typename Tag>
MUNTIN_INLINE hn::Vec<Tag> load_pieces(Tag tag, const uint8_t *from, ptrdiff_t stride) {
    constexpr ptrdiff_t pieces = hn::MaxLanes(Tag()) * sizeof(hn::TFromD<Tag>) / 16;
    if constexpr (pieces == 1) {
        return load_vector(tag, from);
    } else {
        const hn::Half<Tag> half;
        return hn::Combine(tag, load_pieces(half, from + pieces / 2 * stride, stride), load_pieces(half, from, stride));
    }
}

#define MUNTIN_TRN(lanes)                                                                                              \
    [](auto a, auto b) { return vtrn1q_##lanes(a, b); }, [](auto a, auto b) { return vtrn2q_##lanes(a, b); }

/// One round of a transposition within each 16 bytes: swaps lanes between lines that are `Distance` apart.
template <size_t Distance, typename Vector, size_t Count>
MUNTIN_INLINE void exchange(Vector (&lines)[Count]) {
    const hn::DFromV<Vector> tag;
    Vector next[Count];
    unroll<Count / 2>([&](size_t i) MUNTIN_INLINE_LAMBDA {
#if HWY_ARCH_ARM_A64
        // trn works in place, where zip needs a second set of registers.
        const size_t low = i / Distance * 2 * Distance + i % Distance;
        const auto swap = [&](auto wide, auto even, auto odd) MUNTIN_INLINE_LAMBDA {
            const auto a = hn::BitCast(wide, lines[low]).raw;
            const auto b = hn::BitCast(wide, lines[low + Distance]).raw;
            next[low] = hn::BitCast(tag, hn::Vec<decltype(wide)>(even(a, b)));
            next[low + Distance] = hn::BitCast(tag, hn::Vec<decltype(wide)>(odd(a, b)));
        };
        constexpr size_t bytes = 16 / Count * Distance;
        if constexpr (bytes == 1) swap(hn::Full128<uint8_t>(), MUNTIN_TRN(u8));
        if constexpr (bytes == 2) swap(hn::Full128<uint16_t>(), MUNTIN_TRN(u16));
        if constexpr (bytes == 4) swap(hn::Full128<uint32_t>(), MUNTIN_TRN(u32));
        if constexpr (bytes == 8) swap(hn::Full128<uint64_t>(), MUNTIN_TRN(u64));
#else
        next[2 * i] = hn::InterleaveLower(tag, lines[i], lines[i + Count / 2]);
        next[2 * i + 1] = hn::InterleaveUpper(tag, lines[i], lines[i + Count / 2]);
#endif
    });
    unroll<Count>([&](size_t i) MUNTIN_INLINE_LAMBDA { lines[i] = next[i]; });
    if constexpr (2 * Distance < Count) exchange<2 * Distance>(lines);
}

template <typename T>
MUNTIN_INLINE void transpose_block(uint8_t *to, ptrdiff_t to_stride, const uint8_t *from, ptrdiff_t from_stride) {
    constexpr ptrdiff_t count = block_rows<T>;
    const hn::ScalableTag<T> tag;
    hn::Vec<decltype(tag)> lines[count];
    unroll<count>([&](ptrdiff_t i) MUNTIN_INLINE_LAMBDA {
        lines[i] = load_pieces(tag, from + i * from_stride, count * from_stride);
    });
    exchange<1>(lines);
    unroll<count>([&](ptrdiff_t i) MUNTIN_INLINE_LAMBDA { store_vector(lines[i], to + i * to_stride); });
}

/// Goes along the target's lines. Blocks at the edges step back to overlap their neighbours.
template <typename T>
void transpose_tile(uint8_t *to, ptrdiff_t to_stride, const uint8_t *from, ptrdiff_t from_stride, size_t columns,
                    size_t rows) {
    for (size_t next_row = 0; next_row < rows; next_row += block_rows<T>) {
        const auto row = static_cast<ptrdiff_t>(HWY_MIN(next_row, rows - block_rows<T>));
        uint8_t *target = to + row * to_stride;
        const uint8_t *source = from + row * ptrdiff_t{sizeof(T)};
        for (size_t next_column = 0; next_column < columns; next_column += block_columns<T>) {
            const auto column = static_cast<ptrdiff_t>(HWY_MIN(next_column, columns - block_columns<T>));
            transpose_block<T>(target + column * ptrdiff_t{sizeof(T)}, to_stride, source + column * from_stride,
                               from_stride);
        }
    }
}

template <typename T>
bool transpose_plane(const Plane &to, const Plane &from, size_t columns, size_t rows) {
    if (columns < block_columns<T> || rows < block_rows<T>) return false;
    constexpr size_t side = 128 / sizeof(T);
    const auto extent = [](size_t left) { return left < 2 * side ? left : side; };
    for (size_t row = 0, height = 0; row < rows; row += height) {
        height = extent(rows - row);
        for (size_t column = 0, width = 0; column < columns; column += width) {
            width = extent(columns - column);
            transpose_tile<T>(address(to, column, row), to.row_stride, address(from, column, row), from.column_stride,
                              width, height);
        }
    }
    return true;
}

} // namespace

bool transpose(const Plane &to, const Plane &from, size_t columns, size_t rows, size_t element_size) {
    return visit_size(element_size, [&]<typename T>(T) { return transpose_plane<T>(to, from, columns, rows); });
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
