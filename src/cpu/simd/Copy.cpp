// Copies between planes of any strides. The common arrangements get vector code; elements that lie apart are moved
// one by one, since the bytes between them are not ours to read.
#include "src/cpu/simd/Pack.h"

#include <cstring>

namespace arm_compute::simd::MUNTIN_LEVEL {
namespace {

template <size_t Size>
void copy_elements(Plane to, Plane from, size_t columns, size_t rows, size_t size = Size) {
    for (size_t row = 0; row < rows; ++row) {
        uint8_t *target = address(to, 0, row);
        const uint8_t *source = address(from, 0, row);
#pragma GCC unroll 4
        for (size_t column = 0; column < columns; ++column) {
            std::memcpy(target, source, Size != 0 ? Size : size);
            target += to.column_stride;
            source += from.column_stride;
        }
    }
}

/// Copies runs of Size to 2 * Size bytes as two moves that overlap.
template <size_t Size>
void copy_runs(Plane to, Plane from, size_t columns, size_t rows, size_t size) {
    copy_elements<Size>(to, from, columns, rows);
    if (size == Size) return;
    const size_t rest = size - Size;
    copy_elements<Size>({to.data + rest, to.column_stride, to.row_stride},
                        {from.data + rest, from.column_stride, from.row_stride}, columns, rows);
}

/// Goes block by block, so that a walk across rows finds its cache lines again.
void copy_scattered(const Plane &to, const Plane &from, size_t columns, size_t rows, size_t size) {
    const auto copy_block = size < 2     ? copy_runs<1>
                            : size < 4   ? copy_runs<2>
                            : size < 8   ? copy_runs<4>
                            : size < 16  ? copy_runs<8>
                            : size <= 32 ? copy_runs<16>
                                         : copy_elements<0>;
    constexpr size_t block_columns = 128;
    constexpr size_t block_rows = 32;
    for (size_t row = 0; row < rows; row += block_rows) {
        for (size_t column = 0; column < columns; column += block_columns) {
            copy_block(moved(to, column, row), moved(from, column, row), HWY_MIN(block_columns, columns - column),
                       HWY_MIN(block_rows, rows - row), size);
        }
    }
}

/// Fills each row, of at least a vector, with one value.
template <typename T>
void fill_rows(Plane to, Plane from, size_t columns, size_t rows) {
    const size_t last = columns * sizeof(T) - vector_bytes;
    for (size_t row = 0; row < rows; ++row, to.data += to.row_stride, from.data += from.row_stride) {
        const auto value = load_repeated<Pack<T, vector_bytes / sizeof(T)>>(from.data).parts[0];
        size_t at = 0;
        for (; at + 3 * vector_bytes <= last; at += 4 * vector_bytes) {
            unroll<4>([&](size_t i) MUNTIN_INLINE_LAMBDA { store_vector(value, to.data + at + i * vector_bytes); });
        }
        if (at == last + vector_bytes) continue;
        for (; at < last; at += vector_bytes) store_vector(value, to.data + at);
        store_vector(value, to.data + last);
    }
}

/// Copies rows, of at least a vector, that run backwards in `from`.
template <typename T>
void reverse_rows(Plane to, Plane from, size_t columns, size_t rows) {
    const hn::ScalableTag<T> tag;
    const size_t last = columns * sizeof(T) - vector_bytes;
    for (size_t row = 0; row < rows; ++row, to.data += to.row_stride, from.data += from.row_stride) {
        const uint8_t *source = from.data + sizeof(T) - vector_bytes;
        for (size_t at = 0; at < last; at += vector_bytes)
            store_vector(hn::Reverse(tag, load_vector(tag, source - at)), to.data + at);
        store_vector(hn::Reverse(tag, load_vector(tag, source - last)), to.data + last);
    }
}

/// For `to` with contiguous rows; false if no vector code fits.
template <typename T>
bool copy_with_vectors(const Plane &to, const Plane &from, size_t columns, size_t rows) {
    if (columns * sizeof(T) < vector_bytes) return false;
    if (from.column_stride == 0) {
        fill_rows<T>(to, from, columns, rows);
    } else if (from.column_stride == -to.column_stride) {
        reverse_rows<T>(to, from, columns, rows);
    } else {
        return false;
    }
    return true;
}

bool copy_to_contiguous_rows(Plane to, Plane from, size_t columns, size_t rows, size_t size, Stores stores) {
    if (from.column_stride == to.column_stride) {
        copy_scattered({to.data, to.row_stride, 0}, {from.data, from.row_stride, 0}, rows, 1, columns * size);
        return true;
    }
    if (from.row_stride == -to.column_stride) { // from the last row up, a quarter turn is a transposition
        to = {address(to, 0, rows - 1), to.column_stride, -to.row_stride};
        from = {address(from, 0, rows - 1), from.column_stride, -from.row_stride};
    }
    if (const Corner done = size == 3 ? copy_triples(to, from, columns, rows) : Corner(); done.rows != 0) {
        copy_scattered(turned(moved(to, done.columns, 0)), turned(moved(from, done.columns, 0)), done.rows,
                       columns - done.columns, size);
        copy_scattered(moved(to, 0, done.rows), moved(from, 0, done.rows), columns, rows - done.rows, size);
        return true;
    }
    return copy_channels(to, from, columns, rows, size, stores) ||
           visit_size(size, [&]<typename T>(T) { return copy_with_vectors<T>(to, from, columns, rows); }) ||
           (from.row_stride == to.column_stride && transpose(to, from, columns, rows, size, stores));
}

} // namespace

void copy(const Plane &to, const Plane &from, size_t columns, size_t rows, size_t element_size, Stores stores) {
    const auto size = static_cast<ptrdiff_t>(element_size);
    if (to.column_stride == size && copy_to_contiguous_rows(to, from, columns, rows, element_size, stores)) return;
    // NOLINTBEGIN(readability-suspicious-call-argument): turned planes swap their columns and rows
    if (to.row_stride == size && copy_to_contiguous_rows(turned(to), turned(from), rows, columns, element_size, stores))
        return;
    if (columns < 8 && rows > columns) {
        copy_scattered(turned(to), turned(from), rows, columns, element_size);
    } else {
        copy_scattered(to, from, columns, rows, element_size);
    }
    // NOLINTEND(readability-suspicious-call-argument)
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
