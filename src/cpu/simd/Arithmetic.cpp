// The vector functions of arithmetic ops.
#include "src/cpu/simd/Loops.h"

namespace arm_compute::simd::MUNTIN_LEVEL {

MUNTIN_INLINE auto apply(Op<Add>, AnyPack auto a, AnyPack auto b) { return a + b; }
MUNTIN_INLINE auto apply(Op<Sub>, AnyPack auto a, AnyPack auto b) { return a - b; }
MUNTIN_INLINE auto apply(Op<Mul>, AnyPack auto a, AnyPack auto b) { return a * b; }

MUNTIN_INLINE auto apply(Op<AddSat>, IntegerPack auto a, IntegerPack auto b) { return saturating_add(a, b); }
MUNTIN_INLINE auto apply(Op<SubSat>, IntegerPack auto a, IntegerPack auto b) { return saturating_subtract(a, b); }
MUNTIN_INLINE auto apply(Op<AddSat>, FloatPack auto a, FloatPack auto b) { return a + b; }
MUNTIN_INLINE auto apply(Op<SubSat>, FloatPack auto a, FloatPack auto b) { return a - b; }

template <AnyPack P>
MUNTIN_INLINE P apply(Op<AbsDiff>, P a, P b) {
    if constexpr (std::signed_integral<typename P::Lane>) {
        return saturating_subtract(max(a, b), min(a, b));
    } else {
        return absolute_difference(a, b);
    }
}

/// The bounds, low first, are in `integer` for integers and in `real` for floats.
template <IntegerPack P>
MUNTIN_INLINE P apply(Op<Clip>, const Parameters &bounds, P x) {
    return min(splat<P>(bounds.integer[1]), max(splat<P>(bounds.integer[0]), x));
}

template <FloatPack P>
MUNTIN_INLINE P apply(Op<Clip>, const Parameters &bounds, P x) {
    using Lane = typename P::Lane;
    const auto bound = [&](size_t i)
                           MUNTIN_INLINE_LAMBDA { return splat<P>(hwy::ConvertScalarTo<Lane>(bounds.real[i])); };
    return min(bound(1), max(bound(0), x));
}

/// a * b * real[0]. F16 rounds once, at the end.
template <FloatPack P>
MUNTIN_INLINE auto apply(Op<MulScale>, const Parameters &scale, P a, P b) {
    using Lane = std::conditional_t<std::same_as<typename P::Lane, F16>, float, typename P::Lane>;
    return convert<Lane>(a) * convert<Lane>(b) * splat<Pack<Lane, P::lanes>>(scale.real[0]);
}

template <IntegerPack P>
MUNTIN_INLINE auto exact_product(P a, P b) {
    using Wide = hwy::MakeWide<typename P::Lane>;
    return widen<Wide>(a) * widen<Wide>(b);
}

/// Saturates if integer[0] is set, and wraps otherwise.
template <IntegerPack P>
MUNTIN_INLINE P fit(IntegerPack auto wide, const Parameters &policy) {
    return policy.integer[0] != 0 ? convert<typename P::Lane>(wide) : wrap<typename P::Lane>(wide);
}

/// a * b / 2^integer[1], rounded towards zero.
template <IntegerPack P>
MUNTIN_INLINE P apply(Op<MulShift>, const Parameters &parameters, P a, P b) {
    const auto bits = static_cast<int>(parameters.integer[1]);
    auto product = exact_product(a, b);
    if constexpr (std::is_signed_v<typename P::Lane>)
        product = product + (sign_mask(product) & splat<decltype(product)>((1 << bits) - 1));
    return fit<P>(product >> bits, parameters);
}

/// a * b / 255, rounded to nearest.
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
    return find_among<Add, AddSat, Sub, SubSat, Mul, AbsDiff, Clip, MulScale, MulShift, MulOver255>(key);
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
