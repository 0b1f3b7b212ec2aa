// Transposition of a plane, in an order that suits the caches. Source lines are the plane's columns, and target lines
// its rows.
#include "src/core/Arithmetic.h"
#include "src/cpu/simd/TransposeBlock.h"

namespace arm_compute::simd::MUNTIN_LEVEL {
namespace {

/// Fetches the next tile while this one is transposed: as many of its source's cache lines as a step consumes, and the
/// target's beside each one that is written. The hardware cannot follow so many lines at once.
class Prefetcher {
public:
    Prefetcher(const Plane &next, size_t line_bytes, size_t tile_bytes)
        : _line(next.data), _stride(next.column_stride), _line_bytes(line_bytes), _tile_bytes(tile_bytes) {}

    MUNTIN_INLINE void source(size_t cache_lines) {
        for (size_t i = 0; i < cache_lines; ++i) {
            __builtin_prefetch(_line + _at, 0, 2);
            _at += cache_line;
            if (_at < _line_bytes) continue;
            _at = 0;
            _line += _stride;
        }
    }
    MUNTIN_INLINE void target(const uint8_t *written) const { __builtin_prefetch(written + _tile_bytes, 1, 2); }

private:
    const uint8_t *_line;
    ptrdiff_t _stride;
    size_t _line_bytes, _tile_bytes, _at = 0;
};

/// `Across` blocks side by side, so that each target line is written in one longer run. Moves `from` past them.
template <typename T, size_t Across, bool Prefetches>
MUNTIN_INLINE void transpose_blocks(uint8_t *to, ptrdiff_t to_stride, const uint8_t *&from, ptrdiff_t from_stride,
                                    Prefetcher &prefetcher) {
    if constexpr (Prefetches) prefetcher.source(divide_up(Across * block_rows<T> * vector_bytes, cache_line));
    Lines<block_rows<T>> blocks[Across];
    unroll<Across>([&](size_t block) MUNTIN_INLINE_LAMBDA {
        blocks[block] = gather_lines<T, block_rows<T>>(from, from_stride);
        from += ptrdiff_t{block_columns<T> - block_rows<T>} * from_stride;
    });
    unroll<block_rows<T>>([&](size_t i) MUNTIN_INLINE_LAMBDA {
        unroll<Across>([&](size_t block)
                           MUNTIN_INLINE_LAMBDA { store_vector(blocks[block].line[i], to + block * vector_bytes); });
        if constexpr (Prefetches) prefetcher.target(to);
        advance(to, to_stride);
    });
}

/// Goes along the target's lines. Blocks at the edges step back to overlap their neighbours.
template <typename T, size_t Across, bool Prefetches>
void transpose_tile(Plane to, Plane from, size_t columns, size_t rows, Prefetcher prefetcher) {
    constexpr size_t step = Across * block_columns<T>;
    for (size_t done = 0; done < columns;) {
        const size_t column = HWY_MIN(done, columns - step);
        const size_t width = round_down(columns - column, step);
        for (size_t next_row = 0; next_row < rows; next_row += block_rows<T>) {
            const size_t row = HWY_MIN(next_row, rows - block_rows<T>);
            uint8_t *target = address(to, column, row);
            const uint8_t *source = address(from, column, row);
            for (const uint8_t *end = target + width * sizeof(T); target != end; target += step * sizeof(T)) {
                transpose_blocks<T, Across, Prefetches>(target, to.row_stride, source, from.column_stride, prefetcher);
            }
        }
        done = column + width;
    }
}

/// Calls tile(to, from, columns, rows, prefetcher) for each tile. The last in each direction takes what is left
/// over, so it is under twice the size.
template <typename Tile>
MUNTIN_INLINE void for_each_tile(const Plane &to, const Plane &from, size_t columns, size_t rows, size_t tile_columns,
                                 size_t tile_rows, Tile tile) {
    const auto size = static_cast<size_t>(to.column_stride);
    for (size_t row = 0, height = 0; row < rows; row += height) {
        height = rows - row < 2 * tile_rows ? rows - row : tile_rows;
        for (size_t column = 0, width = 0; column < columns; column += width) {
            width = columns - column < 2 * tile_columns ? columns - column : tile_columns;
            const size_t next = column + width < columns ? column + width : column;
            tile(moved(to, column, row), moved(from, column, row), width, height,
                 Prefetcher(moved(from, next, row), height * size, width * size));
        }
    }
}

/// Lines that are a multiple of 1 KB apart share a few of the cache's sets.
bool share_cache_sets(const Plane &to, const Plane &from) {
    return to.row_stride % 1024 == 0 || from.column_stride % 1024 == 0;
}

/// For lines that evict one another before they are used up: each source line is read once, into a buffer, and each
/// target line is written a whole cache line at a time.
template <typename T>
void transpose_through_buffer(const Plane &to, const Plane &from, size_t columns, size_t rows) {
    constexpr size_t tile_columns = cache_line / sizeof(T);
    constexpr size_t tile_rows = 128;
    alignas(cache_line) uint8_t buffer[4 * tile_columns * tile_rows * sizeof(T)];
    for_each_tile(to, from, columns, rows, tile_columns, tile_rows,
                  [&](Plane target, Plane source, size_t width, size_t height, Prefetcher prefetcher) {
                      const size_t bytes = height * sizeof(T);
                      const Plane buffered{buffer, static_cast<ptrdiff_t>(round_up(bytes, vector_bytes)), sizeof(T)};
                      for (size_t column = 0; column < width; ++column) {
                          for (size_t next = 0; next < bytes; next += vector_bytes) {
                              const size_t at = HWY_MIN(next, bytes - vector_bytes);
                              store_vector(load_vector(hn::ScalableTag<uint8_t>(), address(source, column, 0) + at),
                                           address(buffered, column, 0) + at);
                          }
                      }
                      transpose_tile<T, cache_line / vector_bytes, true>(target, buffered, width, height, prefetcher);
                  });
}

/// Two blocks of wide elements fit AArch64's registers, and pair their stores.
template <typename T>
constexpr size_t across = HWY_ARCH_ARM_A64 && sizeof(T) >= 4 ? 2 : 1;

/// Follows one block's source lines to their ends, which cores with AVX-512 prefetch well unasked. After the first
/// strip, stores are whole cache lines if the target's stride allows.
template <typename T>
void transpose_in_strips(const Plane &to, const Plane &from, size_t columns, size_t rows) {
    constexpr size_t strip = block_columns<T>;
    const bool aligns = to.row_stride % ptrdiff_t{cache_line} == 0 && columns >= 8 * strip;
    const size_t head = aligns ? bytes_to_next_line(to.data) / sizeof(T) : 0;
    if (head > 0) for_each_tile(to, from, strip, rows, strip, rows, transpose_tile<T, 1, false>);
    for_each_tile(moved(to, head, 0), moved(from, head, 0), columns - head, rows, strip, rows,
                  transpose_tile<T, 1, false>);
}

template <typename T>
void transpose_in_tiles(const Plane &to, const Plane &from, size_t columns, size_t rows, Stores stores) {
    const bool shares_sets = share_cache_sets(to, from);
    if constexpr (sizeof(T) <= 2 && vector_bytes < cache_line) {
        if (shares_sets && HWY_MIN(columns, rows) * sizeof(T) >= cache_line) {
            transpose_through_buffer<T>(to, from, columns, rows);
            return;
        }
    }
    const size_t plane_bytes = columns * rows * sizeof(T);
    // Narrow elements keep the core busy enough that prefetching pays only once they come from memory.
    const bool is_large = stores == Stores::Streaming || plane_bytes >= (sizeof(T) >= 4 ? 256U << 10 : 5U << 20);
    if (vector_bytes == cache_line && is_large) {
        transpose_in_strips<T>(to, from, columns, rows);
        return;
    }
    const bool prefetches = vector_bytes < cache_line && is_large;
    const size_t least_bytes = HWY_MAX(128, plane_bytes < (1U << 20) ? 4 * vector_bytes : 0);
    const size_t tile_bytes = shares_sets ? cache_line : prefetches ? 128 : HWY_MAX(least_bytes, 32 * sizeof(T));
    for_each_tile(to, from, columns, rows, tile_bytes / sizeof(T), 1024 / sizeof(T),
                  prefetches ? transpose_tile<T, across<T>, true> : transpose_tile<T, across<T>, false>);
}

/// Follows a few source lines to their ends, which the hardware can prefetch, and streams whole cache lines of the
/// target out of a buffer. Target rows differ in alignment, so each strip transposes one more cache line's worth for
/// them to choose from. Returns the end of the columns that are complete, from the first cache line's worth on.
template <typename T>
size_t stream_strips(const Plane &to, const Plane &from, size_t columns, size_t rows) {
    constexpr size_t strip = 2 * cache_line / sizeof(T);
    constexpr size_t width = 3 * cache_line / sizeof(T);
    constexpr size_t band = 16;
    alignas(cache_line) uint8_t buffer[2 * band][3 * cache_line];
    const auto stream_tile = [&](Plane target, Plane source, size_t /*width*/, size_t height, Prefetcher unused) {
        transpose_tile<T, 1, false>({buffer[0], sizeof(T), sizeof buffer[0]}, source, width, height, unused);
        for (size_t row = 0; row < height; ++row) {
            uint8_t *start = address(target, 0, row);
            const size_t skipped = bytes_to_next_line(start);
            unroll<strip * sizeof(T) / vector_bytes>([&](size_t part) MUNTIN_INLINE_LAMBDA {
                const size_t at = skipped + part * vector_bytes;
                stream_vector(load_vector(hn::ScalableTag<uint8_t>(), buffer[row] + at), start + at);
            });
        }
    };
    size_t column = 0;
    for (; column + width <= columns; column += strip)
        for_each_tile(moved(to, column, 0), moved(from, column, 0), width, rows, width, band, stream_tile);
    finish_streaming();
    return column;
}

template <typename T>
bool transpose_plane(const Plane &to, const Plane &from, size_t columns, size_t rows, Stores stores) {
    if (columns < across<T> * block_columns<T> || rows < block_rows<T>) return false;
    // Narrower elements need more source lines at once than the hardware follows.
    if constexpr (can_stream && sizeof(T) == 8) {
        if (stores == Stores::Streaming && columns * sizeof(T) >= 8 * cache_line && !share_cache_sets(to, from)) {
            const size_t end = stream_strips<T>(to, from, columns, rows);
            transpose_in_tiles<T>(to, from, cache_line / sizeof(T), rows, stores);
            transpose_in_tiles<T>(moved(to, end, 0), moved(from, end, 0), columns - end, rows, stores);
            return true;
        }
    }
    transpose_in_tiles<T>(to, from, columns, rows, stores);
    return true;
}

} // namespace

bool transpose(const Plane &to, const Plane &from, size_t columns, size_t rows, size_t element_size, Stores stores) {
    return visit_size(element_size, [&]<typename T>(T) { return transpose_plane<T>(to, from, columns, rows, stores); });
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
