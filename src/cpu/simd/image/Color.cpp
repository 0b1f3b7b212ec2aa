// Conversions between YUV, RGB and gray, and from levels to a network's values.
#include "src/cpu/simd/Floats.h"
#include "src/cpu/simd/image/Rows.h"

namespace arm_compute::simd::MUNTIN_LEVEL {
namespace {

/// What chroma adds to red, green and blue, as levels. U and V are less 128, and have 8 bits of fraction.
template <IntegerPack P>
MUNTIN_INLINE std::array<P, 3> chroma_terms(const P &u, const P &v, const ops::YuvToRgb &factors) {
    return {times_fraction(v, factors.red_from_v),
            times_fraction(u, factors.green_from_u) + times_fraction(v, factors.green_from_v),
            times_fraction(u, factors.blue_from_u)};
}

using PixelLevels = Pack<int16_t, vector_bytes>;
using ChromaPairs = PixelLevels::Register;

/// In the order of spread().
MUNTIN_INLINE PixelLevels doubled(const ChromaPairs &half) {
    return {{hn::InterleaveLower(LevelTag(), half.parts[0], half.parts[0]),
             hn::InterleaveUpper(LevelTag(), half.parts[0], half.parts[0])}};
}

MUNTIN_INLINE Bytes bytes_of_spread(const PixelLevels &levels) {
    return vector_bytes == 16 ? rounded_to_bytes<level_bits>(levels)
                              : unspread(times_fraction(levels, 1 << (15 - level_bits)));
}

/// For a frame whose first U and V are at these offsets, with `ChromaStep` bytes to the next.
template <size_t ChromaStep, size_t U, size_t V, size_t Channels, bool IsBlueFirst>
void convert_yuv(const YuvRows &given, const ops::YuvToRgb &given_factors, size_t pixels) {
    const YuvRows rows = given;
    const ops::YuvToRgb factors = given_factors;
    constexpr size_t row_count = ChromaStep == 4 ? 1 : 2;
    for_each_group<vector_bytes>(pixels, [&](size_t at) MUNTIN_INLINE_LAMBDA {
        Bytes luma[row_count], chroma;
        if constexpr (ChromaStep == 4) {
            hn::LoadInterleaved2(ByteTag(), rows.u - U + 2 * at, (U == 1 ? luma[0] : chroma).parts[0],
                                 (U == 1 ? chroma : luma[0]).parts[0]);
        } else {
            unroll<row_count>([&](size_t row) MUNTIN_INLINE_LAMBDA { luma[row] = load<Bytes>(rows.y[row] + at); });
        }
        if constexpr (ChromaStep == 2) chroma = load<Bytes>(rows.u - U + at);
        const auto raised = [&](const uint8_t *plane, bool is_second) MUNTIN_INLINE_LAMBDA {
            if constexpr (ChromaStep == 1) {
                return shift_left<8>(
                           ChromaPairs{{hn::PromoteTo(LevelTag(), hn::LoadU(hn::Half<ByteTag>(), plane + at / 2))}}) ^
                       INT16_MIN;
            } else {
                const ChromaPairs pairs{{hn::BitCast(LevelTag(), (chroma ^ 128).parts[0])}};
                return is_second ? pairs & -256 : shift_left<8>(pairs);
            }
        };
        const auto terms = chroma_terms(raised(rows.u, U > V), raised(rows.v, V > U), factors);
        PixelLevels y[row_count];
        unroll<row_count>([&](size_t row) MUNTIN_INLINE_LAMBDA {
            y[row] =
                times_fraction(spread<level_bits + 1>(saturating_subtract(luma[row], factors.black)), factors.luma);
        });
        unroll<row_count>([&](size_t row) MUNTIN_INLINE_LAMBDA {
            const auto channel = [&](size_t c) MUNTIN_INLINE_LAMBDA {
                return bytes_of_spread(saturating_add(y[row], doubled(terms[IsBlueFirst ? 2 - c : c])));
            };
            store_channels<Channels>(channel(0), channel(1), channel(2), splat<Bytes>(255),
                                     rows.to[row] + at * Channels);
        });
    });
}

template <size_t ChromaStep, size_t U, size_t V>
YuvLoop find_yuv_to(const ops::Component &red) {
    if (red.step == 3)
        return red.offset != 0 ? convert_yuv<ChromaStep, U, V, 3, true> : convert_yuv<ChromaStep, U, V, 3, false>;
    return red.offset != 0 ? convert_yuv<ChromaStep, U, V, 4, true> : convert_yuv<ChromaStep, U, V, 4, false>;
}

/// `First` is the channel that comes first.
template <size_t In, size_t Out, size_t First>
void reorder_row(uint8_t *to, const uint8_t *from, size_t pixels) {
    size_t done = 0;
    // x86 has no loads and stores that part channels, and is quicker shuffling the pixels in each 16 bytes.
    if constexpr (In > 1 && vector_bytes > 16) {
        const hn::Full128<uint8_t> bytes;
        constexpr size_t step = 16 / HWY_MAX(In, Out);
        uint8_t order[16], opaque[16];
        unroll<16>([&](size_t i) MUNTIN_INLINE_LAMBDA {
            order[i] = static_cast<uint8_t>((i / Out * In + (i % Out % 2 == 0 ? i % Out ^ First : i % Out)) % 16);
            opaque[i] = i % Out < In ? 0 : 255;
        });
        const auto indices = hn::LoadU(bytes, order), alpha = hn::LoadU(bytes, opaque);
#pragma GCC unroll 4
        for (; done + vector_bytes < pixels; done += step)
            store_vector(hn::Or(hn::TableLookupBytes(load_vector(bytes, from + done * In), indices), alpha),
                         to + done * Out);
        done = pixels - vector_bytes;
    }
    for_each_group<vector_bytes>(pixels - done, [&](size_t at) MUNTIN_INLINE_LAMBDA {
        const auto channels = load_channels<In>(from + (done + at) * In);
        store_channels<Out>(channels[First], channels[1], channels[2 - First], channels[3], to + (done + at) * Out);
    });
}

template <typename To>
void normalise_as(uint8_t *to, const int16_t *levels, float scale, float offset, size_t count) {
    for_each_group<vector_bytes>(count, [&](size_t at) MUNTIN_INLINE_LAMBDA {
        const auto values = mul_add(
            convert<float>(load_as<int32_t, int16_t, vector_bytes>(reinterpret_cast<const uint8_t *>(levels + at))),
            scale, offset);
        prefetch<vector_bytes * sizeof(To)>(to + at * sizeof(To));
        store_rounded<To>(values, to + at * sizeof(To));
    });
}

} // namespace

YuvLoop find_yuv_to_rgb(const ops::FrameLayout &from, const ops::FrameLayout &to) {
    const ops::Component &u = from.components[1];
    const auto find = u.step == 1   ? find_yuv_to<1, 0, 0>
                      : u.step == 2 ? (u.offset == 0 ? find_yuv_to<2, 0, 1> : find_yuv_to<2, 1, 0>)
                                    : (u.offset == 0 ? find_yuv_to<4, 0, 2> : find_yuv_to<4, 1, 3>);
    return find(to.components[0]);
}

void yuv_levels_to_rgb(const std::array<int16_t *, 3> &given, const ops::YuvToRgb &given_factors, size_t count) {
    const ops::YuvToRgb factors = given_factors;
    uint8_t *lines[3];
    unroll<3>([&](size_t c) MUNTIN_INLINE_LAMBDA { lines[c] = reinterpret_cast<uint8_t *>(given[c]); });
    for (size_t at = 0; at < count * sizeof(int16_t); at += sizeof(PixelLevels)) {
        const auto chroma = [&](size_t c) MUNTIN_INLINE_LAMBDA {
            return shift_left<8 - level_bits>(load<PixelLevels>(lines[c] + at)) ^ INT16_MIN;
        };
        const auto terms = chroma_terms(chroma(1), chroma(2), factors);
        const auto lit = bits_as<int16_t>(
            saturating_subtract(bits_of(load<PixelLevels>(lines[0] + at)), factors.black << level_bits));
        const PixelLevels y = times_fraction(lit + lit, factors.luma);
        unroll<3>([&](size_t c) MUNTIN_INLINE_LAMBDA {
            store(clamp(saturating_add(y, terms[c]), 0, 255 << level_bits), lines[c] + at);
        });
    }
}

void reorder(uint8_t *to, size_t to_channels, const uint8_t *from, size_t from_channels, bool swaps, size_t pixels) {
    visit_count<1, 3, 4>(from_channels, [&](auto in) MUNTIN_INLINE_LAMBDA {
        visit_count<3, 4>(to_channels, [&](auto out) MUNTIN_INLINE_LAMBDA {
            visit_count<0, 2>(swaps ? 2 : 0,
                              [&](auto first) MUNTIN_INLINE_LAMBDA { reorder_row<in, out, first>(to, from, pixels); });
        });
    });
}

void project(uint8_t *to, const uint8_t *from, size_t channels, const ops::Projection &given, size_t pixels) {
    const ops::Projection projection = given;
    visit_count<1, 3, 4>(channels, [&](auto count) MUNTIN_INLINE_LAMBDA {
        for_each_group<vector_bytes>(pixels, [&](size_t at) MUNTIN_INLINE_LAMBDA {
            const auto values = load_channels<count>(from + at * count);
            // Even and odd pixels are the low and high bytes of 16-bit lanes.
            using Words = Pack<uint16_t, vector_bytes / 2>;
            Words even = splat<Words>(projection.bias), odd = even;
            unroll<3>([&](size_t c) MUNTIN_INLINE_LAMBDA {
                const Words words{{hn::BitCast(Words::Tag(), values[c].parts[0])}};
                even = even + (words & 255) * projection.weights[c];
                odd = odd + shift_right<8>(words) * projection.weights[c];
            });
            store(shift_right<8>(even) | (odd & 0xFF00), to + at);
        });
    });
}

void normalise(uint8_t *to, DataType type, const int16_t *levels, float scale, float offset, size_t count) {
    const auto loop = type == DataType::F32   ? normalise_as<float>
                      : type == DataType::F16 ? normalise_as<F16>
                      : type == DataType::U8  ? normalise_as<uint8_t>
                                              : normalise_as<int8_t>;
    loop(to, levels, scale, offset, count);
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
