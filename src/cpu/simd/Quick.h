// The vector functions of the quickest ops, which chains use as well as the ops' own loops.
#pragma once

#include "src/cpu/simd/Floats.h"
#include "src/cpu/simd/Loops.h"

namespace arm_compute::simd::MUNTIN_LEVEL {

MUNTIN_INLINE auto apply(Op<Add>, AnyPack auto a, AnyPack auto b) { return a + b; }
MUNTIN_INLINE auto apply(Op<Sub>, AnyPack auto a, AnyPack auto b) { return a - b; }
MUNTIN_INLINE auto apply(Op<Mul>, AnyPack auto a, AnyPack auto b) { return a * b; }

MUNTIN_INLINE auto apply(Op<AddSat>, IntegerPack auto a, IntegerPack auto b) { return saturating_add(a, b); }
MUNTIN_INLINE auto apply(Op<SubSat>, IntegerPack auto a, IntegerPack auto b) { return saturating_subtract(a, b); }

template <AnyPack P>
MUNTIN_INLINE P apply(Op<AbsDiff>, P a, P b) {
    if constexpr (std::signed_integral<typename P::Lane>) {
        return saturating_subtract(max(a, b), min(a, b));
    } else {
        return absolute_difference(a, b);
    }
}

MUNTIN_INLINE auto apply(Op<Square>, AnyPack auto x) { return x * x; }
MUNTIN_INLINE auto apply(Op<SquaredDiff>, AnyPack auto a, AnyPack auto b) { return (a - b) * (a - b); }

MUNTIN_INLINE auto apply(Op<Neg>, IntegerPack auto x) { return 0 - x; }
template <FloatPack P>
MUNTIN_INLINE P apply(Op<Neg>, P x) {
    return bits_as<typename P::Lane>(bits_of(x) ^ hwy::SignMask<typename P::Lane>());
}

template <AnyPack P>
MUNTIN_INLINE P apply(Op<Abs>, P x) {
    if constexpr (std::unsigned_integral<typename P::Lane>) {
        return x;
    } else if constexpr (std::same_as<typename P::Lane, F16>) { // which NEON may have no instructions for
        return bits_as<F16>(bits_of(x) & 0x7FFF);
    } else {
        return abs(x);
    }
}

MUNTIN_INLINE auto apply(Op<Linear>, const Parameters &line, FloatPack auto x) {
    return x * line.real[0] + line.real[1];
}

MUNTIN_INLINE auto apply(Op<MulScale>, const Parameters &scale, FloatPack auto a, FloatPack auto b) {
    return a * b * scale.real[0];
}

MUNTIN_INLINE auto apply(Op<Div>, FloatPack auto a, FloatPack auto b) { return a / b; }

MUNTIN_INLINE auto apply(Op<LogicalAnd>, IntegerPack auto a, IntegerPack auto b) { return min(min(a, b), 1); }
MUNTIN_INLINE auto apply(Op<LogicalOr>, IntegerPack auto a, IntegerPack auto b) { return min(a | b, 1); }
MUNTIN_INLINE auto apply(Op<LogicalNot>, IntegerPack auto x) { return saturating_subtract(1, x); }

MUNTIN_INLINE auto apply(Op<BitAnd>, IntegerPack auto a, IntegerPack auto b) { return a & b; }
MUNTIN_INLINE auto apply(Op<BitOr>, IntegerPack auto a, IntegerPack auto b) { return a | b; }
MUNTIN_INLINE auto apply(Op<BitXor>, IntegerPack auto a, IntegerPack auto b) { return a ^ b; }
MUNTIN_INLINE auto apply(Op<BitNot>, IntegerPack auto x) { return ~x; }

MUNTIN_INLINE auto truth(const Parameters &parameters, const auto &mask) {
    return bytes_of(mask) & parameters.integer[0];
}
/// Inverts after narrowing, when there is less to invert.
MUNTIN_INLINE auto untruth(const Parameters &parameters, const auto &mask) {
    return ~bytes_of(mask) & parameters.integer[0];
}

MUNTIN_INLINE auto apply(Op<Equal>, const Parameters &p, AnyPack auto a, AnyPack auto b) {
    return truth(p, equal(a, b));
}
MUNTIN_INLINE auto apply(Op<NotEqual>, const Parameters &p, AnyPack auto a, AnyPack auto b) {
    return untruth(p, equal(a, b));
}
MUNTIN_INLINE auto apply(Op<Less>, const Parameters &p, AnyPack auto a, AnyPack auto b) { return truth(p, a < b); }
MUNTIN_INLINE auto apply(Op<LessEq>, const Parameters &p, AnyPack auto a, AnyPack auto b) { return truth(p, a <= b); }
MUNTIN_INLINE auto apply(Op<Greater>, const Parameters &p, AnyPack auto a, AnyPack auto b) { return truth(p, a > b); }
MUNTIN_INLINE auto apply(Op<GreaterEq>, const Parameters &p, AnyPack auto a, AnyPack auto b) {
    return truth(p, a >= b);
}

MUNTIN_INLINE auto apply(Op<Min>, AnyPack auto a, AnyPack auto b) { return min_or_nan(a, b); }
MUNTIN_INLINE auto apply(Op<Max>, AnyPack auto a, AnyPack auto b) { return max_or_nan(a, b); }

MUNTIN_INLINE auto apply(Op<Clip>, const Parameters &bounds, IntegerPack auto x) {
    return clamp(x, bounds.integer[0], bounds.integer[1]);
}
MUNTIN_INLINE auto apply(Op<Clip>, const Parameters &bounds, FloatPack auto x) {
    return clamp(x, bounds.real[0], bounds.real[1]);
}

/// The loop converts what it stores. On the way to F16 it can best do that from F32.
template <typename To, AnyPack P>
MUNTIN_INLINE auto apply(Op<Cast, To>, P x) {
    return convert<
        std::conditional_t<std::same_as<To, F16> && std::integral<typename P::Lane>, float, typename P::Lane>>(x);
}

template <typename To>
MUNTIN_INLINE auto apply(Op<CastWrap, To>, IntegerPack auto x) {
    return wrap<To>(x);
}

template <IntegerPack P>
MUNTIN_INLINE auto apply(Op<Dequantize>, const Parameters &how, P x) {
    return convert<float>(x - how.integer[0]) * how.real[0];
}

/// To nearest even. NaN gives 0, and what is out of range stays far past any 16-bit number.
template <FloatPack P>
MUNTIN_INLINE auto round_to_integer(const P &x) {
    if constexpr (HWY_ARCH_ARM_V7) { // it has no such instruction
        return convert<int32_t>(clamp(x, -0x1p20, 0x1p20) + Format<P>::rounder - Format<P>::rounder);
    } else {
        return each([](auto v) MUNTIN_INLINE_LAMBDA { return hn::NearestInt(v); },
                    HWY_ARCH_X86 ? zero_where(is_nan(x), x) : x);
    }
}

template <typename To, FloatPack P>
MUNTIN_INLINE auto apply(Op<Quantize, To>, const Parameters &how, P x) {
    const auto steps = round_to_integer(x * how.real[0]);
    if constexpr (sizeof(To) == 1) {
        return saturating_add(convert<int16_t>(steps), how.integer[0]);
    } else {
        return clamp(steps, -(1 << 20), 1 << 20) + how.integer[0];
    }
}

template <IntegerPack P>
MUNTIN_INLINE P apply(Op<FixedLine>, const Parameters &how, P x) {
    return each(
        [&](auto v) MUNTIN_INLINE_LAMBDA {
            const hn::ScalableTag<uint8_t> bytes;
            const hn::ScalableTag<int16_t> shorts;
            const auto on_half = [&](auto shifted) MUNTIN_INLINE_LAMBDA {
                const auto halved =
                    hn::BitCast(shorts, hn::ShiftRight<1>(hn::BitCast(hn::ScalableTag<uint16_t>(), shifted)));
                const auto product = hn::MulFixedPoint15(halved, hn::Set(shorts, static_cast<int16_t>(how.integer[0])));
                return hn::ShiftRight<5>(
                    hn::SaturatedAdd(product, hn::Set(shorts, static_cast<int16_t>(how.integer[1]))));
            };
            // Interleaving and packing both work within 16 bytes, so the one undoes the other's order.
            return hn::ReorderDemote2To(bytes, on_half(hn::InterleaveLower(bytes, hn::Zero(bytes), v)),
                                        on_half(hn::InterleaveUpper(bytes, hn::Zero(bytes), v)));
        },
        x);
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
