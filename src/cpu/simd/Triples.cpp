// Mirrors and transposes elements of three bytes: RGB pixels. Each load and store of 16 bytes reaches into further
// elements, so these stop short of the ends, and what a store spoils is written properly afterwards.
#include "src/cpu/simd/Level.h"

namespace arm_compute::simd::MUNTIN_LEVEL {
namespace {

using Sixteen = hn::Full128<uint8_t>;
/// The elements that 16 bytes touch.
constexpr size_t triples_touched = 6;

size_t mirror_triples(const Plane &to, const Plane &from, size_t columns, size_t rows) {
    const auto order = hn::Dup128VecFromValues(Sixteen(), 13, 14, 15, 10, 11, 12, 7, 8, 9, 4, 5, 6, 1, 2, 3, 0);
    const size_t done = round_down(columns - 1, 5);
    for (size_t row = 0; row < rows; ++row) {
        uint8_t *target = address(to, 0, row);
        const uint8_t *source = address(from, 0, row) - 13;
#pragma GCC unroll 4
        for (size_t at = 0; at < 3 * done; at += 15)
            store_vector(hn::TableLookupBytes(load_vector(Sixteen(), source - at), order), target + at);
    }
    return done;
}

void transpose_four_triples(Plane to, Plane from, size_t columns) {
    const hn::Full128<uint32_t> words;
    const auto spaced = hn::Dup128VecFromValues(Sixteen(), 0, 1, 2, 0, 3, 4, 5, 0, 6, 7, 8, 0, 9, 10, 11, 0);
    const auto packed = hn::Dup128VecFromValues(Sixteen(), 0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, 0, 0, 0, 0);
    for (size_t column = 0; column < columns; column += 4) {
        hn::Vec<decltype(words)> lines[4];
        unroll<4>([&](size_t i) MUNTIN_INLINE_LAMBDA {
            lines[i] =
                hn::BitCast(words, hn::TableLookupBytes(load_vector(Sixteen(), address(from, column + i, 0)), spaced));
        });
        unroll<4>([&](size_t row) MUNTIN_INLINE_LAMBDA {
            const auto zipped = [&](bool is_upper, auto a, auto b) MUNTIN_INLINE_LAMBDA {
                return is_upper ? hn::InterleaveUpper(words, a, b) : hn::InterleaveLower(words, a, b);
            };
            const auto turned_line =
                zipped(row % 2 != 0, zipped(row >= 2, lines[0], lines[2]), zipped(row >= 2, lines[1], lines[3]));
            store_vector(hn::TableLookupBytes(hn::BitCast(Sixteen(), turned_line), packed), address(to, column, row));
        });
    }
}

} // namespace

Corner copy_triples(const Plane &to, const Plane &from, size_t columns, size_t rows) {
    if (HWY_TARGET == HWY_SSE2 || columns < triples_touched) return {}; // SSE2 has no byte shuffle
    if (from.column_stride == -3) return {mirror_triples(to, from, columns, rows), rows};
    if (from.row_stride != 3 || rows < triples_touched) return {};
    constexpr size_t strip = 64;
    const Corner done{round_down(columns - 2, 4), round_down(rows - 2, 4)};
    for (size_t column = 0; column < done.columns; column += strip) {
        for (size_t row = 0; row < done.rows; row += 4)
            transpose_four_triples(moved(to, column, row), moved(from, column, row),
                                   HWY_MIN(strip, done.columns - column));
    }
    return done;
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
