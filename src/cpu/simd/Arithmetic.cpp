// The vector functions of arithmetic ops.
#include "src/cpu/simd/Quick.h"

namespace arm_compute::simd::MUNTIN_LEVEL {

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
                      Linear, MulScale, MulShift, MulOver255>(key);
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
