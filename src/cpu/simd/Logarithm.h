// log(x) as e * ln 2 + log(1 + f), where x = 2^e * (1 + f) and 1 + f is between the square roots of 1/2 and 2.
#pragma once

#include "src/cpu/simd/Floats.h"

#include <bit>
#include <numbers>

namespace arm_compute::simd::MUNTIN_LEVEL {

/// |e| is below this only if x is positive, finite and normal.
template <FloatPack P>
inline constexpr double exponent_limit = Format<P>::exponent_bias - 1;

template <FloatPack P>
struct LogParts {
    P e, f;
};

template <FloatPack P>
MUNTIN_INLINE LogParts<P> log_parts(const P &x) {
    using F = Format<P>;
    using Lane = typename P::Lane;
    constexpr auto root_half = std::bit_cast<typename F::Bits>(std::numbers::sqrt2_v<Lane> / 2);
    constexpr auto one = std::bit_cast<typename F::Bits>(Lane{1});
    constexpr auto fraction = (typename F::Bits{1} << F::fraction_bits) - 1;
    const auto shifted = bits_of(x) + (one - root_half);
    const P exponent = bits_as<Lane>(shift_right<F::fraction_bits>(shifted)) | F::rounder;
    return {exponent - (F::rounder + F::exponent_bias), bits_as<Lane>((shifted & fraction) + root_half) - 1};
}

template <FloatPack P>
MUNTIN_INLINE P log_of(const LogParts<P> &x) {
    const auto &[e, f] = x;
    if constexpr (Format<P>::is_single) {
        constexpr std::array terms{-0.4999999f,  0.33333945f, -0.25001773f, 0.19962235f,
                                   -0.16570395f, 0.149165f,   -0.14307174f, 0.0873768f};
        const P square = f * f;
        return mul_add(e, std::numbers::ln2, mul_add(square, polynomial(f, square, terms), f));
    } else {
        // log(1 + f) = 2 atanh(s), which needs a third of the terms, and 2 s = f - s f.
        constexpr std::array terms{0.6666666666666735,  0.39999999999409713, 0.2857142874354374, 0.22222198449066682,
                                   0.18183571060718168, 0.15313871083352057, 0.14797815799808375};
        const P s = f / (f + 2);
        const P z = s * s;
        return mul_add(e, std::numbers::ln2, minus_product(f, s, minus_product(f, z, polynomial(z, z * z, terms))));
    }
}

template <FloatPack P>
MUNTIN_INLINE P log(const P &x) {
    const LogParts<P> parts = log_parts(x);
    if (all(well_within(parts.e, exponent_limit<P>))) [[likely]]
        return log_of(parts);
    const auto is_subnormal = x < by_precision<P>(0x1p-126, 0x1p-1022);
    const auto [e, f] = log_parts(select(is_subnormal, x * 0x1p64, x));
    const P finite = log_of(LogParts<P>{select(is_subnormal, e - 64, e), f});
    return select(x > 0, select(x < HUGE_VAL, finite, x), select(equal(x, 0), -HUGE_VAL, NAN));
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
