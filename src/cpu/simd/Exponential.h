// exp(x) as 2^n * (1 + p), with n the whole number nearest x / ln 2, and the functions that follow from it.
#pragma once

#include "src/cpu/simd/Floats.h"

#include <numbers>

namespace arm_compute::simd::MUNTIN_LEVEL {

/// Within this, exp(x) is a normal number.
template <FloatPack P>
inline constexpr double exp_limit = by_precision<P>(87., 708.);
/// Past this, it is 0 or infinite.
template <FloatPack P>
inline constexpr double exp_reach = by_precision<P>(110., 750.);

/// Adding this rounds to a whole n, which power_of_two() then finds in the sum.
template <FloatPack P>
inline constexpr typename P::Lane exponent_rounder = Format<P>::rounder + Format<P>::exponent_bias;

template <FloatPack P>
MUNTIN_INLINE P power_of_two(const P &rounded) {
    return bits_as<typename P::Lane>(shift_left<Format<P>::fraction_bits>(bits_of(rounded)));
}

/// A Final value is good enough to return. One that more is computed from takes another term in F32.
enum class Use { Final, Intermediate };

/// exp(r) - 1, for |r| up to ln 2 / 2.
template <Use How, FloatPack P>
MUNTIN_INLINE P small_expm1(const P &r) {
    const P square = r * r;
    if constexpr (How == Use::Final && Format<P>::is_single) {
        return mul_add(square, polynomial(r, square, std::array{0.49999225f, 0.16667116f, 0.041891053f, 0.0083126575f}),
                       r);
    } else {
        constexpr auto terms = by_precision<P>(
            std::array{0.49999997f, 0.16666545f, 0.041667465f, 0.008366424f, 0.0013868326f},
            std::array{0.5000000000000006, 0.16666666666666632, 0.04166666666657509, 0.008333333333368826,
                       0.0013888888931902074, 0.00019841269754738397, 2.4801504921969848e-05, 2.755738096051389e-06,
                       2.7626179947843626e-07, 2.506104472221882e-08});
        return mul_add(square, polynomial(r, square, terms), r);
    }
}

/// scale * (1 + p). Any power of two as the scale gives the same significand.
template <FloatPack P>
MUNTIN_INLINE P scaled_one_plus(const P &p, const P &scale) {
    return has_fma ? mul_add(scale, p, scale) : (p + 1) * scale;
}

template <FloatPack P>
struct ExpParts {
    /// n + exponent_rounder
    P rounded;
    P p;
};

/// x - n * ln 2
template <FloatPack P>
MUNTIN_INLINE P minus_ln2_times(const P &x, const P &n) {
    // The first part is short enough for its product with n to be exact.
    constexpr auto ln2 =
        by_precision<P>(std::array{0x1.62e4p-1, 0x1.7f7d1cp-20}, std::array{0x1.62e42fefa4p-1, -0x1.8432a1b0e2634p-43});
    return minus_product(minus_product(x, n, ln2[0]), n, ln2[1]);
}

template <Use How, FloatPack P>
MUNTIN_INLINE ExpParts<P> exp_parts(const P &x) {
    const P rounded = mul_add(x, std::numbers::log2e, exponent_rounder<P>);
    return {rounded, small_expm1<How>(minus_ln2_times(x, rounded - exponent_rounder<P>))};
}

/// For |x| within exp_limit.
template <Use How, FloatPack P>
MUNTIN_INLINE P ordinary_exp(const P &x) {
    const auto [rounded, p] = exp_parts<How>(x);
    return scaled_one_plus(p, power_of_two(rounded));
}

/// exp(x) - 1, for |x| within exp_limit.
template <FloatPack P>
MUNTIN_INLINE P ordinary_expm1(const P &x) {
    const auto [rounded, p] = exp_parts<Use::Intermediate>(x);
    const P scale = power_of_two(rounded);
    return mul_add(scale, p, scale - 1);
}

/// Scales in two steps, since 2^n itself may be out of range.
template <Use How, FloatPack P>
MUNTIN_INLINE P any_exp(const P &x) {
    const auto [rounded, p] = exp_parts<How>(clamp(x, -exp_reach<P>, exp_reach<P>));
    const P first = mul_add(rounded - exponent_rounder<P>, 0.5, exponent_rounder<P>);
    const P second = rounded - first + exponent_rounder<P>;
    return scaled_one_plus(p, power_of_two(first)) * power_of_two(second);
}

template <Use How = Use::Final, FloatPack P>
MUNTIN_INLINE P exp(const P &x) {
    if (all(well_within(x, exp_limit<P>))) [[likely]]
        return ordinary_exp<How>(x);
    return any_exp<How>(x);
}

template <FloatPack P>
MUNTIN_INLINE P sigmoid(const P &x) {
    if (all(well_within(x, exp_limit<P>))) [[likely]]
        return 1 / (ordinary_exp<Use::Intermediate>(-x) + 1);
    // Far to the left the sigmoid is exp(x), which is subnormal where exp(-x) has overflowed.
    const auto is_far_left = x < -exp_limit<P>;
    const P e = any_exp<Use::Intermediate>(select(is_far_left, x, -x));
    return select(is_far_left, e, 1 / (e + 1));
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
