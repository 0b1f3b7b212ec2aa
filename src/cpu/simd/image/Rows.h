// What the image loops share.
#pragma once

#include "src/cpu/simd/LaneTypes.h"
#include "src/cpu/simd/Memory.h"
#include "src/cpu/simd/image/ImageRoutines.h"

namespace arm_compute::simd::MUNTIN_LEVEL {

inline constexpr size_t shortest_row = 2 * vector_bytes;
/// As many as there are registers for.
inline constexpr size_t band_rows = HWY_ARCH_ARM_A64 || vector_bytes == 64 ? 4 : 2;
inline constexpr size_t sampled_bytes = HWY_ARCH_ARM_A64 ? 32 : 16;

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

/// 16 bytes from each of several offsets.
template <typename Tag>
MUNTIN_INLINE hn::Vec<Tag> load_blocks(Tag tag, const uint8_t *row, const int32_t *offsets) {
    if constexpr (hn::MaxLanes(Tag()) == 16) {
        return hn::LoadU(tag, row + *offsets);
    } else {
        const hn::Half<Tag> half;
        return hn::Combine(tag, load_blocks(half, row, offsets + hn::MaxLanes(half) / 16),
                           load_blocks(half, row, offsets));
    }
}

/// Words that bytes were spread to have an order of their own, which on x86 is that of the halves of each 16 bytes.
template <int Bits>
MUNTIN_INLINE Bytes::With<int16_t> spread(const Bytes &bytes) {
#if HWY_ARCH_ARM_A64
    const uint8x16_t raw = bytes.parts[0].raw;
    return bits_as<int16_t>(Bytes::With<uint16_t>{
        {hn::Vec128<uint16_t>(vshll_n_u8(vget_low_u8(raw), Bits)), hn::Vec128<uint16_t>(vshll_high_n_u8(raw, Bits))}});
#else
    const auto zero = hn::Zero(ByteTag());
    return shift_left<Bits>(
        Bytes::With<int16_t>{{hn::BitCast(LevelTag(), hn::InterleaveLower(ByteTag(), bytes.parts[0], zero)),
                              hn::BitCast(LevelTag(), hn::InterleaveUpper(ByteTag(), bytes.parts[0], zero))}});
#endif
}

/// Saturates.
template <size_t N>
MUNTIN_INLINE Pack<uint8_t, N> unspread(const Pack<int16_t, N> &words) {
    return narrow_by<uint8_t>(words, [](auto tag, auto low, auto high)
                                         MUNTIN_INLINE_LAMBDA { return hn::ReorderDemote2To(tag, low, high); });
}

/// Each pair of bytes times a pair of weights, summed.
MUNTIN_INLINE hn::Vec<LevelTag> weighed_pairs(auto pairs, hn::Vec<LevelTag> weights) {
    return hn::SatWidenMulPairwiseAdd(LevelTag(), hn::BitCast(ByteTag(), pairs),
                                      hn::BitCast(hn::ScalableTag<int8_t>(), weights));
}

MUNTIN_INLINE hn::Vec<LevelTag> weighed_pairs(auto pairs, int first, int second) {
    return weighed_pairs(pairs, hn::Set(LevelTag(), static_cast<int16_t>(second * 256 + (first & 255))));
}

/// The level at a fraction of the way from one to another.
template <IntegerPack P>
MUNTIN_INLINE P between(const P &first, const P &second, const auto &fraction) {
#ifdef __ARM_FEATURE_QRDMX
    return each([](auto sum, auto a, auto b)
                    MUNTIN_INLINE_LAMBDA { return hn::Vec128<int16_t>(vqrdmlahq_s16(sum.raw, a.raw, b.raw)); },
                first, second - first, splat<P>(fraction));
#else
    return first + times_fraction(second - first, fraction);
#endif
}

/// The same, where each lane of `pairs` is two bytes.
template <IntegerPack P>
MUNTIN_INLINE P between_pairs(const P &pairs, const P &fractions) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
    const auto weighed = [&](int first, int second) MUNTIN_INLINE_LAMBDA {
        return each([&](auto v) MUNTIN_INLINE_LAMBDA { return weighed_pairs(v, first, second); }, pairs);
    };
    return weighed(1 << level_bits, 0) + times_fraction(weighed(-(1 << level_bits), 1 << level_bits), fractions);
#else
    return between(shift_left<level_bits>(pairs & 255),
                   bits_as<int16_t>(shift_right<8 - level_bits>(bits_of(pairs))) & (255 << level_bits), fractions);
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
#if HWY_ARCH_ARM_A64 // GCC 12 would compute them in other registers, and then move them
        register uint8x16_t a asm("v0") = first.parts[0].raw;
        register uint8x16_t b asm("v1") = second.parts[0].raw;
        register uint8x16_t c asm("v2") = third.parts[0].raw;
        asm("st3 {v0.16b - v2.16b}, %0" : "=Q"(*reinterpret_cast<uint8_t(*)[48]>(to)) : "w"(a), "w"(b), "w"(c));
#else
        hn::StoreInterleaved3(first.parts[0], second.parts[0], third.parts[0], ByteTag(), to);
#endif
    } else {
        hn::StoreInterleaved4(first.parts[0], second.parts[0], third.parts[0], fourth.parts[0], ByteTag(), to);
    }
}

MixLoop find_weighted_mix(const ops::Mix &mix);
MixLoop find_ranked_mix(const ops::Mix &mix);
SquareLoop find_square(Square square);
void add_to_means(uint8_t *to, int32_t *totals, const uint8_t *changes, float scale, size_t count);
void gather(float *to, const float *from, const int32_t *indices, const float *weights, size_t taps, size_t count);
SampleLoop find_sample(const SampleTable &table, bool as_levels, bool reads_lower_row);
void warp(uint8_t *to, const WarpSource &source, const WarpLine &line, size_t pixels);
YuvLoop find_yuv_to_rgb(const ops::FrameLayout &from, const ops::FrameLayout &to);
void yuv_levels_to_rgb(const std::array<int16_t *, 3> &given, const ops::YuvToRgb &given_factors, size_t count);
void reorder(uint8_t *to, size_t to_channels, const uint8_t *from, size_t from_channels, bool swaps, size_t pixels);
void project(uint8_t *to, const uint8_t *from, size_t channels, const ops::Projection &given, size_t pixels);
void normalise(uint8_t *to, DataType type, const int16_t *levels, float scale, float offset, size_t count);
void split_pairs(int16_t *first, int16_t *second, const SampleTable &table, const uint8_t *row, size_t count);
void split_pixels(const std::array<int16_t *, 3> &given, const int16_t *pixels, size_t count);
void differentiate(const Gradients &given, const std::array<const uint8_t *, 3> &given_rows, size_t count);
void mark_ridges(uint8_t *to, const Gradients &given, const int16_t *above, const int16_t *below, int16_t low,
                 int16_t high, size_t count);
void keep_edges(uint8_t *to, const uint8_t *from, size_t count);
void integrate(uint8_t *to, const uint8_t *above, const uint8_t *row, size_t count);
bool measure_distances(uint16_t *distances, const uint8_t *columns, const uint8_t *query, size_t length,
                       uint16_t to_beat);

} // namespace arm_compute::simd::MUNTIN_LEVEL
