// Conversions between packs of any two types, as chains of steps that each keep, halve or double the lane's size.
// A chain rounds at most once.
#pragma once

#include "src/cpu/simd/Mask.h"

namespace arm_compute::simd::MUNTIN_LEVEL {

template <size_t Bytes, bool IsSigned>
using Integer = std::conditional_t<IsSigned, hwy::SignedFromSize<Bytes>, hwy::UnsignedFromSize<Bytes>>;

/// To lanes of twice the size.
template <typename To, typename From, size_t N>
MUNTIN_INLINE Pack<To, N> widen(const Pack<From, N> &pack) {
    const hn::ScalableTag<To> tag;
    return assemble<Pack<To, N>>([&](size_t i) MUNTIN_INLINE_LAMBDA {
        return i % 2 == 0 ? hn::PromoteLowerTo(tag, pack.parts[i / 2]) : hn::PromoteUpperTo(tag, pack.parts[i / 2]);
    });
}

/// To lanes of half the size, where join(tag, low, high) makes one register of two.
template <typename To, typename From, size_t N, typename Join>
MUNTIN_INLINE Pack<To, N> narrow_by(const Pack<From, N> &pack, Join join) {
    return assemble<Pack<To, N>>([&](size_t i) MUNTIN_INLINE_LAMBDA {
        return join(hn::ScalableTag<To>(), pack.parts[2 * i], pack.parts[2 * i + 1]);
    });
}

/// To lanes of half the size: floats round to nearest even, and integers saturate.
template <typename To, typename From, size_t N>
MUNTIN_INLINE Pack<To, N> narrow(const Pack<From, N> &pack) {
    return narrow_by<To>(pack, [](auto tag, auto low, auto high) MUNTIN_INLINE_LAMBDA {
        if constexpr (std::integral<From> && std::integral<To>) {
            return hn::OrderedDemote2To(tag, low, high);
#if HWY_ARCH_ARM_A64 && HWY_TARGET_IS_NEON
        } else if constexpr (std::same_as<To, F16>) { // straight into the upper half, where Highway adds a move
            return hn::BitCast(
                tag, hn::Vec128<uint16_t>(vreinterpretq_u16_f16(vcvt_high_f16_f32(vcvt_f16_f32(low.raw), high.raw))));
#elif HWY_TARGET == HWY_EMU128
        } else if constexpr (std::same_as<From, double> && std::same_as<To, float>) { // Highway's stops short of infinity
            const auto lane = [](double value) { return static_cast<float>(value); };
            return hn::Dup128VecFromValues(tag, lane(low.raw[0]), lane(low.raw[1]), lane(high.raw[0]), lane(high.raw[1]));
#endif
        } else {
            const hn::Half<decltype(tag)> half_tag;
            return hn::Combine(tag, hn::DemoteTo(half_tag, high), hn::DemoteTo(half_tag, low));
        }
    });
}

/// Between integers, modulo the size of the result.
template <std::integral To, std::integral From, size_t N>
MUNTIN_INLINE Pack<To, N> wrap(const Pack<From, N> &pack) {
    if constexpr (sizeof(To) == sizeof(From)) {
        return bits_as<To>(pack);
    } else if constexpr (sizeof(To) > sizeof(From)) {
        return wrap<To>(widen<hwy::MakeWide<From>>(pack));
    } else {
        const auto truncate = [](auto tag, auto low, auto high)
                                  MUNTIN_INLINE_LAMBDA { return hn::OrderedTruncate2To(tag, low, high); };
        return wrap<To>(narrow_by<Integer<sizeof(From) / 2, false>>(bits_as<hwy::MakeUnsigned<From>>(pack), truncate));
    }
}

template <typename To, typename From, size_t N>
MUNTIN_INLINE Pack<To, N> convert(const Pack<From, N> &pack);

template <typename To, typename From, size_t N>
MUNTIN_INLINE Pack<To, N> integer_to_integer(const Pack<From, N> &pack) {
    using P = Pack<From, N>;
    constexpr bool is_signed = std::is_signed_v<From>;
#if HWY_TARGET == HWY_AVX2
    // Packing works within each half of a register. One permutation puts both rounds of it in order.
    if constexpr (sizeof(To) == 1 && std::same_as<From, int32_t>) {
        return assemble<Pack<To, N>>([&](size_t i) MUNTIN_INLINE_LAMBDA {
            const hn::ScalableTag<To> tag;
            const auto pair = [&](size_t at) MUNTIN_INLINE_LAMBDA {
                return hn::ReorderDemote2To(hn::ScalableTag<int16_t>(), pack.parts[at], pack.parts[at + 1]);
            };
            const auto packed = hn::ReorderDemote2To(tag, pair(4 * i), pair(4 * i + 2));
            return hn::Vec<decltype(tag)>{
                _mm256_permutevar8x32_epi32(packed.raw, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7))};
        });
    }
#endif
    if constexpr (sizeof(To) < sizeof(From) && (is_signed || !std::is_signed_v<To>)) {
        constexpr size_t half_size = sizeof(From) / 2;
        return convert<To>(
            narrow<std::conditional_t<half_size == sizeof(To), To, Integer<half_size, is_signed>>>(pack));
    } else if constexpr (is_signed && !std::is_signed_v<To>) {
        return wrap<To>(bits_as<hwy::MakeUnsigned<From>>(max(pack, splat<P>(0))));
    } else if constexpr (!is_signed && std::is_signed_v<To> && sizeof(To) <= sizeof(From)) {
        return wrap<To>(min(pack, splat<P>(hwy::LimitsMax<To>())));
    } else {
        return wrap<To>(pack);
    }
}

template <typename To, typename From, size_t N>
MUNTIN_INLINE Pack<To, N> integer_to_float(const Pack<From, N> &pack) {
    if constexpr (sizeof(From) < 4) {
        return convert<To>(wrap<int32_t>(pack));
    } else if constexpr (sizeof(From) == sizeof(To)) {
        return each([](auto v) MUNTIN_INLINE_LAMBDA { return hn::ConvertTo(hn::ScalableTag<To>(), v); }, pack);
    } else if constexpr (sizeof(From) < sizeof(To)) {
        return widen<To>(pack);
    } else {
        return narrow<To>(pack);
    }
}

template <typename To, typename From, size_t N>
MUNTIN_INLINE Pack<To, N> float_to_integer(const Pack<From, N> &pack) {
    if constexpr (sizeof(To) > sizeof(From)) {
        return convert<To>(widen<double>(pack));
    } else if constexpr (HWY_TARGET_IS_NEON) { // the instruction saturates, and gives 0 for NaN
        using Same = Integer<sizeof(From), std::is_signed_v<To>>;
        return convert<To>(
            each([](auto v) MUNTIN_INLINE_LAMBDA { return hn::ConvertTo(hn::ScalableTag<Same>(), v); }, pack));
    } else {
        const auto numbers = zero_where(is_nan(pack), pack);
        if constexpr (sizeof(To) == sizeof(From)) {
            return each([](auto v) MUNTIN_INLINE_LAMBDA { return hn::ConvertTo(hn::ScalableTag<To>(), v); }, numbers);
        } else if constexpr (sizeof(From) == 8) {
            return convert<To>(narrow<std::conditional_t<sizeof(To) == 4, To, int32_t>>(numbers));
        } else {
            // x86 gives the lowest integer for NaN and for what is far out of range, and narrowing then saturates.
            static_assert(HWY_ARCH_X86 || sizeof(From) == 0);
            const auto capped = min(splat<Pack<From, N>>(hwy::LimitsMax<To>()), std::is_signed_v<To> ? numbers : pack);
            return convert<To>(
                each([](auto v) MUNTIN_INLINE_LAMBDA { return hn::ConvertInRangeTo(hn::ScalableTag<int32_t>(), v); },
                     capped));
        }
    }
}

template <size_t N>
MUNTIN_INLINE Pack<float, N> widen_half(const Pack<F16, N> &pack) {
#if HWY_TARGET == HWY_SSE2 || HWY_TARGET == HWY_EMU128
    // Highway's software conversion takes infinities and NaNs for ordinary numbers.
    const auto from_bits = [](auto bits) MUNTIN_INLINE_LAMBDA {
        const hn::ScalableTag<int32_t> ints;
        const hn::ScalableTag<float> floats;
        const auto magnitude = hn::And(bits, hn::Set(ints, 0x7FFF));
        const auto is_special = hn::Gt(magnitude, hn::Set(ints, 0x7BFF));
        const auto bias = hn::Set(ints, (127 - 15) << 23);
        const auto normal = hn::Add(hn::Add(hn::ShiftLeft<13>(magnitude), bias), hn::IfThenElseZero(is_special, bias));
        const auto subnormal = hn::BitCast(ints, hn::Mul(hn::ConvertTo(floats, magnitude), hn::Set(floats, 0x1p-24f)));
        const auto sign = hn::ShiftLeft<16>(hn::Xor(bits, magnitude));
        return hn::BitCast(floats,
                           hn::Or(sign, hn::IfThenElse(hn::Lt(magnitude, hn::Set(ints, 0x400)), subnormal, normal)));
    };
    return each(from_bits, wrap<int32_t>(bits_as<uint16_t>(pack)));
#else
    return widen<float>(pack);
#endif
}

/// Rounds to odd at float's precision, after which rounding to half sees no false tie.
template <size_t N>
MUNTIN_INLINE Pack<float, N> narrow_to_odd(const Pack<double, N> &pack) {
    using Bits = Pack<uint64_t, N>;
    constexpr uint64_t dropped = (uint64_t{1} << 29) - 1;
    const Bits bits = bits_as<uint64_t>(pack);
    const Bits sticky = (bits & splat<Bits>(dropped)) + splat<Bits>(dropped);
    return narrow<float>(bits_as<double>((bits | sticky) & splat<Bits>(~dropped)));
}

/// A saturating cast. Floats truncate on their way to integers, and NaN gives 0.
template <typename To, typename From, size_t N>
MUNTIN_INLINE Pack<To, N> convert(const Pack<From, N> &pack) {
    if constexpr (std::same_as<To, From>) {
        return pack;
    } else if constexpr (std::same_as<From, F16>) {
        return convert<To>(widen_half(pack));
    } else if constexpr (std::same_as<To, F16> && std::same_as<From, double>) {
        return narrow<F16>(narrow_to_odd(pack));
    } else if constexpr (std::same_as<To, F16>) { // an integer that float must round is far past the largest half
        return narrow<F16>(convert<float>(pack));
    } else if constexpr (std::integral<From> && std::integral<To>) {
        return integer_to_integer<To>(pack);
    } else if constexpr (std::integral<From>) {
        return integer_to_float<To>(pack);
    } else if constexpr (std::integral<To>) {
        return float_to_integer<To>(pack);
    } else if constexpr (sizeof(To) > sizeof(From)) {
        return widen<To>(pack);
    } else {
        return narrow<To>(pack);
    }
}

/// A mask as bytes of all ones or zeros.
template <typename T, size_t N>
MUNTIN_INLINE Pack<uint8_t, N> bytes_of(const Mask<T, N> &mask) {
    // x86 narrows with saturation in one instruction, and Arm by truncation.
    if constexpr (!HWY_ARCH_X86) {
        return wrap<uint8_t>(ones_where(mask));
    } else if constexpr (sizeof(T) == 8) {
        return bits_of(convert<int8_t>(wrap<int32_t>(ones_where(mask))));
    } else {
        return bits_of(convert<int8_t>(ones_where(mask)));
    }
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
