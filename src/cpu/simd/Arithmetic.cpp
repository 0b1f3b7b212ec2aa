// The vector functions of arithmetic ops.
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

template <IntegerPack P>
MUNTIN_INLINE P apply(Op<Sign>, P x) {
    return clamp(x, std::is_signed_v<typename P::Lane> ? -1 : 0, 1);
}
template <FloatPack P>
MUNTIN_INLINE P apply(Op<Sign>, P x) {
    return select(abs(x) > 0, with_sign_of(splat<P>(1), x), x);
}

MUNTIN_INLINE auto apply(Op<Floor>, FloatPack auto x) { return floor(x); }
MUNTIN_INLINE auto apply(Op<Ceil>, FloatPack auto x) { return ceil(x); }
MUNTIN_INLINE auto apply(Op<Round>, FloatPack auto x) { return round_to_even(x); }

MUNTIN_INLINE auto apply(Op<Linear>, const Parameters &line, FloatPack auto x) {
    return x * line.real[0] + line.real[1];
}

/// Each choice is of a + b, a * b, a - b and b - a, and has a loop of its own.
MUNTIN_INLINE void prepare(Op<Pair>, const Parameters &choices, auto loop) {
    const int64_t chosen = choices.integer[0] * 4 + choices.integer[1];
    unroll<12>([&](auto both) MUNTIN_INLINE_LAMBDA {
        if (chosen == static_cast<int64_t>(both)) loop(both);
    });
}

template <size_t Both>
MUNTIN_INLINE auto apply(Op<Pair>, std::integral_constant<size_t, Both> /*choices*/, FloatPack auto a, FloatPack auto b,
                         FloatPack auto c) {
    const auto chosen = [](size_t choice, auto x, auto y) MUNTIN_INLINE_LAMBDA {
        return choice == 0 ? x + y : choice == 1 ? x * y : choice == 2 ? x - y : y - x;
    };
    return chosen(Both % 4, chosen(Both / 4, a, b), c);
}

MUNTIN_INLINE auto apply(Op<MulScale>, const Parameters &scale, FloatPack auto a, FloatPack auto b) {
    return a * b * scale.real[0];
}

template <IntegerPack P>
MUNTIN_INLINE auto exact_product(P a, P b) {
    using Wide = hwy::MakeWide<typename P::Lane>;
    return widen<Wide>(a) * widen<Wide>(b);
}

template <IntegerPack P>
MUNTIN_INLINE P fit(IntegerPack auto wide, const Parameters &policy) {
    return policy.integer[0] != 0 ? convert<typename P::Lane>(wide) : wrap<typename P::Lane>(wide);
}

template <IntegerPack P>
MUNTIN_INLINE P apply(Op<MulShift>, const Parameters &parameters, P a, P b) {
    const auto bits = static_cast<int>(parameters.integer[1]);
    auto product = exact_product(a, b);
    if constexpr (std::is_signed_v<typename P::Lane>) product = product + (sign_mask(product) & ((1 << bits) - 1));
    return fit<P>(product >> bits, parameters);
}

template <IntegerPack P>
MUNTIN_INLINE P apply(Op<MulOver255>, const Parameters &parameters, P a, P b) {
    using Wide = decltype(exact_product(a, b));
    using Unsigned = hwy::MakeUnsigned<typename Wide::Lane>;
    using U = Pack<Unsigned, P::lanes>;
    // A whole number of 255s lifts signed products above zero. 0x8081 / 2^23 and 0x80808081 / 2^39 are close enough
    // to 1/255 for every 16-bit and 32-bit dividend.
    constexpr Unsigned lift = std::is_signed_v<typename P::Lane> ? hwy::LimitsMax<Unsigned>() / 255 / 2 : 0;
    const U dividend = bits_as<Unsigned>(exact_product(a, b)) + splat<U>(lift * 255 + 127);
    const U quotient = multiply_high(dividend, splat<U>(0x80808081U)) >> 7;
    return fit<P>(bits_as<typename Wide::Lane>(quotient - splat<U>(lift)), parameters);
}

LoopInfo find_arithmetic_loop(const LoopKey &key) {
    return find_among<Add, AddSat, Sub, SubSat, Mul, AbsDiff, Square, SquaredDiff, Neg, Abs, Sign, Floor, Ceil, Round,
                      Linear, Pair, MulScale, MulShift, MulOver255>(key);
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
