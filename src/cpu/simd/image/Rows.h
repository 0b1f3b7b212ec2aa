// What the image loops share.
#pragma once

#include "src/cpu/simd/LaneTypes.h"
#include "src/cpu/simd/Memory.h"
#include "src/cpu/simd/image/ImageRoutines.h"

namespace arm_compute::simd::MUNTIN_LEVEL {

inline constexpr size_t shortest_row = 2 * vector_bytes;

using ByteTag = hn::ScalableTag<uint8_t>;
using LevelTag = hn::ScalableTag<int16_t>;
using Bytes = Pack<uint8_t, vector_bytes>;

/// Calls step(first) for each group. The last steps back to overlap its neighbour.
template <size_t Lanes, typename Step>
MUNTIN_INLINE void for_each_group(size_t count, Step step) {
    for (size_t first = 0, last = count - Lanes;; first = HWY_MIN(first + Lanes, last)) {
        step(first);
        if (first == last) return;
    }
}

/// Calls visitor(constant) for whichever of the choices `value` is, if any.
template <size_t... Choices, typename Visitor>
MUNTIN_INLINE void visit_count(size_t value, Visitor visitor) {
    ((value == Choices ? visitor(std::integral_constant<size_t, Choices>()) : void()), ...);
}

/// The product over 2^15, rounded.
template <IntegerPack P>
MUNTIN_INLINE P times_fraction(const P &pack, const auto &fraction) {
    return each([](auto a, auto b) MUNTIN_INLINE_LAMBDA { return hn::MulFixedPoint15(a, b); }, pack,
                splat<P>(fraction));
}

/// Rounded halves up, and saturated.
template <int Bits, size_t N>
MUNTIN_INLINE Pack<uint8_t, N> rounded_to_bytes(const Pack<int16_t, N> &x) {
#if HWY_ARCH_ARM_A64
    return narrow_by<uint8_t>(x, [](auto /*tag*/, auto low, auto high) MUNTIN_INLINE_LAMBDA {
        return hn::Vec128<uint8_t>(vqrshrun_high_n_s16(vqrshrun_n_s16(low.raw, Bits), high.raw, Bits));
    });
#else
    return convert<uint8_t>(times_fraction(x, 1 << (15 - Bits)));
#endif
}

/// Integers round halves up, and saturate.
template <typename To, size_t N>
MUNTIN_INLINE void store_rounded(const Pack<float, N> &x, uint8_t *to) {
    if constexpr (!std::integral<To>) {
        store_as<To>(x, to);
    } else {
        store_as<To>(std::is_signed_v<To> ? floor(x + 0.5) : x + 0.5, to);
    }
}

/// Each lane of `pairs` is two bytes. Gives the level at a fraction of the way from the first to the second.
template <IntegerPack P>
MUNTIN_INLINE P between_pairs(const P &pairs, const P &fractions) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
    const auto weighed = [&](int first, int second) MUNTIN_INLINE_LAMBDA {
        const auto weights = hn::BitCast(hn::ScalableTag<int8_t>(),
                                         hn::Set(LevelTag(), static_cast<int16_t>(second * 256 + (first & 255))));
        return each(
            [&](auto v) MUNTIN_INLINE_LAMBDA {
                return hn::SatWidenMulPairwiseAdd(LevelTag(), hn::BitCast(ByteTag(), v), weights);
            },
            pairs);
    };
    return weighed(1 << level_bits, 0) + times_fraction(weighed(-(1 << level_bits), 1 << level_bits), fractions);
#else
    const P first = shift_left<level_bits>(pairs & 255);
    const P second = bits_as<int16_t>(shift_right<8 - level_bits>(bits_of(pairs))) & (255 << level_bits);
    return first + times_fraction(second - first, fractions);
#endif
}

/// A vector for each channel. Gray gives three alike, and a missing fourth is 255.
template <size_t Channels>
MUNTIN_INLINE std::array<Bytes, 4> load_channels(const uint8_t *from) {
    hn::Vec<ByteTag> first, second, third, fourth = hn::Set(ByteTag(), 255);
    if constexpr (Channels == 1) first = second = third = hn::LoadU(ByteTag(), from);
    if constexpr (Channels == 3) hn::LoadInterleaved3(ByteTag(), from, first, second, third);
    if constexpr (Channels == 4) hn::LoadInterleaved4(ByteTag(), from, first, second, third, fourth);
    return {{{{first}}, {{second}}, {{third}}, {{fourth}}}};
}

template <size_t Channels>
MUNTIN_INLINE void store_channels(const Bytes &first, const Bytes &second, const Bytes &third, const Bytes &fourth,
                                  uint8_t *to) {
    if constexpr (Channels == 3) {
        hn::StoreInterleaved3(first.parts[0], second.parts[0], third.parts[0], ByteTag(), to);
    } else {
        hn::StoreInterleaved4(first.parts[0], second.parts[0], third.parts[0], fourth.parts[0], ByteTag(), to);
    }
}

MixLoop find_weighted_mix(const ops::Mix &mix);
MixLoop find_ranked_mix(const ops::Mix &mix);
void gather(float *to, const float *from, const int32_t *indices, const float *weights, size_t taps, size_t count);
void sample(uint8_t *to, bool as_levels, const SampleTable &table, const RowPair &rows, size_t shift, size_t count);
void warp(uint8_t *to, const WarpSource &source, const WarpLine &line, size_t pixels);
void yuv_to_rgb(uint8_t *to, size_t channels, bool is_blue_first, const YuvRow &row, const ops::YuvToRgb &factors,
                size_t pixels);
void yuv_levels_to_rgb(const std::array<int16_t *, 3> &lines, const ops::YuvToRgb &factors, size_t count);
void reorder(uint8_t *to, size_t to_channels, const uint8_t *from, size_t from_channels, bool swaps, size_t pixels);
void project(uint8_t *to, const uint8_t *from, size_t channels, const ops::Projection &projection, size_t pixels);
void normalise(uint8_t *to, DataType type, const int16_t *levels, float scale, float offset, size_t count);
void split_pairs(int16_t *first, int16_t *second, const SampleTable &table, const uint8_t *row, size_t count);
void differentiate(const Gradients &to, const std::array<const uint8_t *, 3> &rows, size_t count);
void mark_ridges(uint8_t *to, const Gradients &row, const int16_t *above, const int16_t *below, int16_t low,
                 int16_t high, size_t count);
void keep_edges(uint8_t *to, const uint8_t *from, size_t count);
void integrate(uint8_t *to, const uint8_t *above, const uint8_t *row, size_t count);
bool measure_distances(uint16_t *distances, const uint8_t *columns, const uint8_t *query, size_t length,
                       uint16_t to_beat);

} // namespace arm_compute::simd::MUNTIN_LEVEL
