// Bilinear sampling along any line. A block of pixels goes through three loops: finding positions in vectors, fetching
// each pixel's two pairs of neighbours with plain loads, and blending in vectors.
#include "src/cpu/simd/image/Rows.h"

namespace arm_compute::simd::MUNTIN_LEVEL {
namespace {

constexpr size_t block_pixels = 128;

template <size_t Channels>
class WarpBlock {
public:
    /// Three channels are blended as four.
    static constexpr size_t lanes = Channels == 3 ? 4 : Channels;

    MUNTIN_INLINE explicit WarpBlock(const WarpSource &source) : _source(source) {}

    MUNTIN_INLINE void locate(const WarpLine &line, size_t first, size_t pixels) {
        using Reals = Pack<float, vector_bytes / 2>;
        float start[3], step[3];
        unroll<3>([&](size_t i) MUNTIN_INLINE_LAMBDA {
            start[i] = static_cast<float>(line.start[i] + static_cast<double>(first) * line.step[i]);
            step[i] = static_cast<float>(line.step[i]);
        });
        const bool divides = start[2] != 1 || step[2] != 0;
        const auto is_near = [&](size_t axis) {
            return __builtin_fabsf(start[axis]) + __builtin_fabsf(step[axis]) * block_pixels < 0x1p23f;
        };
        const bool may_be_far = divides || !is_near(0) || !is_near(1);
        Reals index = positions<Reals>();
        for (size_t at = 0; at < pixels; at += Reals::lanes, index = index + Reals::lanes) {
            unroll<2>([&](size_t axis) MUNTIN_INLINE_LAMBDA {
                Reals position = index * step[axis] + start[axis];
                if (may_be_far) {
                    const Reals weight = index * step[2] + start[2];
                    position = select(equal(weight, 0), -2, position / weight);
                    position = select(abs(position) < 0x1p23, position, select(position > 0, 0x1p23, -0x1p23));
                }
                if (_source.is_nearest) position = round_to_even(position);
                const Reals whole = floor(position);
                store(to_integers(whole), bytes_at(_whole[axis] + at));
                store(convert<int16_t>(to_integers((position - whole) * 0x1p15)), bytes_at(_fractions[axis] + at));
            });
        }
    }

    MUNTIN_INLINE void fetch(size_t pixels) {
        const WarpSource source = _source;
        // A load takes two whole pixels of `lanes` bytes.
        const bool is_dense =
            source.pixel_stride == ptrdiff_t{Channels} && (Channels == 1 || source.channel_stride == 1);
        const auto columns = static_cast<uint32_t>(is_dense ? HWY_MAX(source.width - (Channels == 3 ? 2 : 1), 0) : 0);
        const auto rows = static_cast<uint32_t>(source.height - 1);
        // Most vectors of pixels lie well inside, and need no more than their offsets.
        using Positions = Pack<uint32_t, vector_bytes / 2>;
        const uint8_t *tops[] = {source.data, source.data + (rows > 0 ? source.row_stride : 0)};
        const bool has_short_offsets =
            (int64_t{source.height} + 1) * std::abs(source.row_stride) + int64_t{source.width} * 4 <= INT32_MAX;
        for (size_t first = 0; first < pixels; first += Positions::lanes) {
            const auto x = load<Positions>(bytes_at(_whole[0] + first)),
                       y = load<Positions>(bytes_at(_whole[1] + first));
            if (!has_short_offsets || !all((x < columns) & (y < rows))) {
                fetch_with_care(first, HWY_MIN(first + Positions::lanes, pixels), columns, rows);
                continue;
            }
            alignas(cache_line) int32_t offsets[Positions::lanes];
            store(y * static_cast<uint32_t>(source.row_stride) + x * Channels, bytes_at(offsets));
            asm("" : "+m"(offsets)); // or GCC would extract them lane by lane
            using Pair = hwy::UnsignedFromSize<2 * lanes>;
            constexpr size_t in_block = 16 / sizeof(Pair);
            unroll<Positions::lanes / in_block>([&](size_t block) MUNTIN_INLINE_LAMBDA {
                hn::Vec128<Pair> rows_of_pairs[2] = {hn::Zero(hn::Full128<Pair>()), hn::Zero(hn::Full128<Pair>())};
                unroll<2 * in_block>([&](size_t i) MUNTIN_INLINE_LAMBDA {
                    Pair pair = 0;
                    std::memcpy(&pair, tops[i % 2] + offsets[block * in_block + i / 2], sizeof pair);
                    rows_of_pairs[i % 2] = hn::InsertLane(rows_of_pairs[i % 2], i / 2, pair);
                });
                unroll<2>([&](size_t row) MUNTIN_INLINE_LAMBDA {
                    store_vector(rows_of_pairs[row], _pairs[row][first + block * in_block]);
                });
            });
        }
    }

    MUNTIN_INLINE void fetch_with_care(size_t first, size_t end, uint32_t columns, uint32_t rows) {
        const WarpSource &source = _source;
        for (size_t i = first; i < end; ++i) {
            const auto x = static_cast<uint32_t>(_whole[0][i]);
            const auto y = static_cast<uint32_t>(_whole[1][i]);
            if (x < columns && y < rows) [[likely]] {
                const uint8_t *corner =
                    source.data + static_cast<ptrdiff_t>(y) * source.row_stride + size_t{x} * Channels;
                std::memcpy(_pairs[0][i], corner, 2 * lanes);
                std::memcpy(_pairs[1][i], corner + source.row_stride, 2 * lanes);
            } else if (source.border.mode == BorderMode::CONSTANT &&
                       (x + 1 > static_cast<uint32_t>(source.width) || y + 1 > rows + 1)) {
                unroll<2>([&](size_t row) MUNTIN_INLINE_LAMBDA {
                    std::memset(_pairs[row][i], static_cast<int>(source.border.value), 2 * lanes);
                });
            } else {
                fetch_near_edge(i);
            }
        }
    }

    /// Writes whole vectors.
    MUNTIN_INLINE void blend(uint8_t *to, size_t pixels) const {
        using Levels = Pack<int16_t, vector_bytes>;
        alignas(16) uint8_t order[16];
        for (size_t i = 0; i < 16; ++i)
            order[i] = static_cast<uint8_t>(i / (2 * lanes) * 2 * lanes + i / 2 % lanes + i % 2 * Channels);
        const auto pairing = hn::LoadDup128(ByteTag(), order);
        for (size_t at = 0; at < pixels; at += vector_bytes / lanes) {
            const auto across = fractions_at(_fractions[0] + at);
            const auto along = [&](size_t row) MUNTIN_INLINE_LAMBDA {
                const auto paired = [&](auto v) MUNTIN_INLINE_LAMBDA {
                    return lanes == 1 ? v : hn::BitCast(LevelTag(), hn::TableLookupBytes(v, pairing));
                };
                return between_pairs(each(paired, load<Levels>(_pairs[row][at])), across);
            };
            store(rounded_to_bytes<level_bits>(between(along(0), along(1), fractions_at(_fractions[1] + at))),
                  to + at * lanes);
        }
    }

private:
    MUNTIN_INLINE static uint8_t *bytes_at(void *address) { return static_cast<uint8_t *>(address); }

    MUNTIN_INLINE static auto to_integers(const FloatPack auto &in_range) {
        return each([](auto v) MUNTIN_INLINE_LAMBDA { return hn::ConvertInRangeTo(hn::ScalableTag<int32_t>(), v); },
                    in_range);
    }

    /// Each pixel's, in all of its lanes.
    MUNTIN_INLINE static auto fractions_at(const int16_t *first) {
        return assemble<Pack<int16_t, vector_bytes>>([&](size_t part) MUNTIN_INLINE_LAMBDA {
            constexpr size_t pixels = vector_bytes / 2 / lanes;
            const auto own =
                hn::LoadU(hn::CappedTag<uint16_t, pixels>(), reinterpret_cast<const uint16_t *>(first) + part * pixels);
            if constexpr (lanes == 1) {
                return hn::BitCast(LevelTag(), own);
            } else {
                const auto spaced =
                    hn::BitCast(LevelTag(), hn::PromoteTo(hn::ScalableTag<hwy::UnsignedFromSize<2 * lanes>>(), own));
                return lanes == 2 ? hn::Per4LaneBlockShuffle<2, 2, 0, 0>(spaced)
                                  : hn::Per4LaneBlockShuffle<0, 0, 0, 0>(spaced);
            }
        });
    }

    [[gnu::noinline]] void fetch_near_edge(size_t i) {
        const BorderMode mode = _source.border.mode;
        for (int row = 0; row < 2; ++row) {
            const int y = ops::within(_whole[1][i] + row, _source.height, mode);
            std::memset(_pairs[row][i], static_cast<int>(_source.border.value), 2 * lanes);
            for (int column = 0; column < 2 && y >= 0; ++column) {
                const int x = ops::within(_whole[0][i] + column, _source.width, mode);
                for (ptrdiff_t c = 0; c < ptrdiff_t{Channels} && x >= 0; ++c)
                    _pairs[row][i][column * ptrdiff_t{Channels} + c] =
                        _source.data[y * _source.row_stride + x * _source.pixel_stride + c * _source.channel_stride];
            }
        }
    }

    const WarpSource &_source;
    alignas(cache_line) int32_t _whole[2][block_pixels];
    alignas(cache_line) int16_t _fractions[2][block_pixels];
    alignas(cache_line) uint8_t _pairs[2][block_pixels][2 * lanes];
};

template <size_t Channels>
void warp_row(uint8_t *to, const WarpSource &source, const WarpLine &line, size_t count) {
    WarpBlock<Channels> block(source);
    alignas(cache_line) uint8_t blended[block_pixels * 4];
    for (size_t first = 0; first < count; first += block_pixels) {
        const size_t pixels = HWY_MIN(block_pixels, count - first);
        block.locate(line, first, pixels);
        block.fetch(pixels);
        block.blend(blended, pixels);
        if constexpr (Channels == 3) {
            for (size_t at = 0; at < pixels; at += vector_bytes) {
                const auto channels = load_channels<4>(blended + 4 * at);
                store_channels<3>(channels[0], channels[1], channels[2], channels[3], blended + 3 * at);
            }
        }
        std::memcpy(to + first * Channels, blended, pixels * Channels);
    }
}

} // namespace

void warp(uint8_t *to, const WarpSource &source, const WarpLine &line, size_t pixels) {
    visit_count<1, 2, 3, 4>(source.channels,
                            [&](auto channels) MUNTIN_INLINE_LAMBDA { warp_row<channels>(to, source, line, pixels); });
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
