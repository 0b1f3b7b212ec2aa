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

/// These three keep to the same order, which on x86 is that of the halves of each 16 bytes.
MUNTIN_INLINE PixelLevels spread(const Bytes &bytes) {
    const auto zero = hn::Zero(ByteTag());
    return {{hn::BitCast(LevelTag(), hn::InterleaveLower(ByteTag(), bytes.parts[0], zero)),
             hn::BitCast(LevelTag(), hn::InterleaveUpper(ByteTag(), bytes.parts[0], zero))}};
}

MUNTIN_INLINE PixelLevels doubled(const ChromaPairs &half) {
    return {{hn::InterleaveLower(LevelTag(), half.parts[0], half.parts[0]),
             hn::InterleaveUpper(LevelTag(), half.parts[0], half.parts[0])}};
}

MUNTIN_INLINE Bytes unspread(const PixelLevels &levels) {
    if constexpr (vector_bytes == 16) {
        return rounded_to_bytes<level_bits>(levels);
    } else {
        const PixelLevels whole = times_fraction(levels, 1 << (15 - level_bits));
        return {{hn::ReorderDemote2To(ByteTag(), whole.parts[0], whole.parts[1])}};
    }
}

/// The first of a pair of chroma bytes is U, and gives the third channel. Swapping the factors serves the other orders.
template <size_t ChromaStep, size_t Channels, bool IsLumaFirst, bool Reverses>
void convert_yuv(uint8_t *to, YuvRow row, ops::YuvToRgb factors, size_t pixels) {
    for_each_group<vector_bytes>(pixels, [&](size_t at) MUNTIN_INLINE_LAMBDA {
        Bytes luma;
        ChromaPairs u, v;
        if constexpr (ChromaStep == 1) {
            const auto raised = [&](const uint8_t *plane) MUNTIN_INLINE_LAMBDA {
                return shift_left<8>(
                           ChromaPairs{{hn::PromoteTo(LevelTag(), hn::LoadU(hn::Half<ByteTag>(), plane + at / 2))}}) ^
                       INT16_MIN;
            };
            luma = load<Bytes>(row.y + at);
            u = raised(row.u);
            v = raised(row.v);
        } else {
            Bytes chroma;
            if constexpr (ChromaStep == 2) {
                luma = load<Bytes>(row.y + at);
                chroma = load<Bytes>(row.u + at);
            } else {
                hn::LoadInterleaved2(ByteTag(), (IsLumaFirst ? row.y : row.u) + 2 * at,
                                     (IsLumaFirst ? luma : chroma).parts[0], (IsLumaFirst ? chroma : luma).parts[0]);
            }
            const ChromaPairs pairs{{hn::BitCast(LevelTag(), (chroma ^ 128).parts[0])}};
            u = shift_left<8>(pairs);
            v = pairs & -256;
        }
        const auto terms = chroma_terms(u, v, factors);
        const PixelLevels y =
            times_fraction(shift_left<level_bits + 1>(spread(saturating_subtract(luma, factors.black))), factors.luma);
        const auto channel = [&](size_t c) MUNTIN_INLINE_LAMBDA {
            return unspread(saturating_add(y, doubled(terms[Reverses ? 2 - c : c])));
        };
        store_channels<Channels>(channel(0), channel(1), channel(2), splat<Bytes>(255), to + at * Channels);
    });
}

template <typename To>
void normalise_as(uint8_t *to, const int16_t *levels, float scale, float offset, size_t count) {
    for_each_group<vector_bytes>(count, [&](size_t at) MUNTIN_INLINE_LAMBDA {
        const auto values = mul_add(
            convert<float>(load_as<int32_t, int16_t, vector_bytes>(reinterpret_cast<const uint8_t *>(levels + at))),
            scale, offset);
        store_rounded<To>(values, to + at * sizeof(To));
    });
}

} // namespace

void yuv_to_rgb(uint8_t *to, size_t channels, bool is_blue_first, const YuvRow &given,
                const ops::YuvToRgb &given_factors, size_t pixels) {
    const bool is_v_first = given.chroma_step > 1 && given.v < given.u;
    ops::YuvToRgb factors = given_factors;
    if (is_v_first) {
        std::swap(factors.red_from_v, factors.blue_from_u);
        std::swap(factors.green_from_u, factors.green_from_v);
    }
    const YuvRow row{given.y, is_v_first ? given.v : given.u, given.v, given.chroma_step};
    visit_count<1, 2, 4>(row.chroma_step, [&](auto step) MUNTIN_INLINE_LAMBDA {
        visit_count<3, 4>(channels, [&](auto count) MUNTIN_INLINE_LAMBDA {
            const bool reverses = is_v_first != is_blue_first;
            const auto loop =
                row.y < row.u
                    ? (reverses ? convert_yuv<step, count, true, true> : convert_yuv<step, count, true, false>)
                    : (reverses ? convert_yuv < step, count, step != 4, true > : convert_yuv < step, count, step != 4,
                       false >);
            loop(to, row, factors, pixels);
        });
    });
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
            visit_count<0, 2>(swaps ? 2 : 0, [&](auto first) MUNTIN_INLINE_LAMBDA {
                for_each_group<vector_bytes>(pixels, [&](size_t at) MUNTIN_INLINE_LAMBDA {
                    const auto channels = load_channels<in>(from + at * in);
                    store_channels<out>(channels[first], channels[1], channels[2 - first], channels[3], to + at * out);
                });
            });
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
