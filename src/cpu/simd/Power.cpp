// The vector functions of powers.
#include "src/cpu/simd/Exponential.h"
#include "src/cpu/simd/Logarithm.h"
#include "src/cpu/simd/Loops.h"

namespace arm_compute::simd::MUNTIN_LEVEL {

/// By squaring, for as many bits as the pack's largest exponent has.
template <IntegerPack P>
MUNTIN_INLINE P apply(Op<Pow>, P base, P exponent) {
    if constexpr (std::is_signed_v<typename P::Lane>) {
        // A negative power truncates to 0, except of 1 and -1, where only its parity matters.
        const auto is_negative = exponent < 0;
        const auto vanishes = is_negative & ~(equal(base, 1) | equal(base, -1));
        const auto power = apply(Op<Pow>(), bits_of(base), bits_of(select(is_negative, exponent & 1, exponent)));
        return zero_where(vanishes, bits_as<typename P::Lane>(power));
    } else {
        P power = select(equal(exponent & 1, 0), 1, base);
        for (exponent = shift_right<1>(exponent); !all(equal(exponent, 0)); exponent = shift_right<1>(exponent)) {
            base = base * base;
            power = select(equal(exponent & 1, 0), power, power * base);
        }
        return power;
    }
}

/// x^y as 2^(y * log2 x), with the logarithm in two parts because y magnifies its error. The value holds while
/// the other three are within their limits.
template <FloatPack P>
struct Power {
    static constexpr double low_limit = 0.1;

    P value;
    /// x's exponent, y * log2 x, and the share of that from the logarithm's low part.
    P e, total, low;
};

template <FloatPack P>
MUNTIN_INLINE Power<P> ordinary_power(const P &x, const P &y) {
    // log2(1 + f) = c s + s^3 * polynomial(s^2), where s = f / (f + 2) and c = 2 / ln 2.
    constexpr auto c = by_precision<P>(std::array{0x1.715476p1, 0x1.4ae0cp-25},
                                       std::array{0x1.71547652b82fep1, 0x1.777d0ffda0d24p-55});
    constexpr auto terms =
        by_precision<P>(std::array{0.96179694f, 0.5769181f, 0.42670736f},
                        std::array{0.9617966939259756, 0.5770780163557585, 0.4121985830140281, 0.32059891851373296,
                                   0.26230609719383163, 0.2220649799235579, 0.18923369267442253, 0.21016630110293563});
    const auto [e, f] = log_parts(x);
    const P inverse = 1 / (f + 2);
    const P s = f * inverse;
    const P s_low = minus_exact_product(minus_product(f, s, 2), s, f) * inverse;
    const P z = s * s;
    const P high = mul_add(s, c[0], e);
    const P rounding = minus_exact_product(e - high, s, -c[0]);
    const P low = y * mul_add(s, mul_add(z, polynomial(z, z * z, terms), c[1]), mul_add(s_low, c[0], rounding));

    const P total = mul_add(y, high, low);
    const P rounded = total + exponent_rounder<P>;
    const P r = low - minus_exact_product(rounded - exponent_rounder<P>, y, high);
    return {scaled_one_plus(small_expm1<Use::Intermediate>(r * std::numbers::ln2), power_of_two(rounded)), e, total,
            low};
}

/// Negative numbers and zero are common enough as bases to stay in vectors.
template <FloatPack P>
[[gnu::noinline]] P any_power(P x, P y) {
    const Power<P> power = ordinary_power(abs(x), y);
    const auto is_in_range =
        (abs(power.e) < exponent_limit<P>)&(abs(power.total) < exponent_limit<P>)&(abs(power.low) < power.low_limit);
    const auto is_zero = equal(x, 0) & (y > 0);
    const auto is_whole = equal(trunc(y), y);
    const auto is_odd = is_whole & ~equal(trunc(y * 0.5) * 2, y);
    const P magnitude = zero_where(is_zero, power.value);
    const P result = select((x < 0) & ~is_whole, NAN, select(is_odd, with_sign_of(magnitude, x), magnitude));
    if (all(is_in_range | is_zero)) return result;
    // libm would let a signalling NaN spoil these two cases.
    const auto from_libm = [](double a, double b) { return a == 1 || b == 0 ? 1 : ::pow(a, b); };
    return mend(is_in_range | is_zero, result, from_libm, x, y);
}

template <FloatPack P>
MUNTIN_INLINE P apply(Op<Pow>, P x, P y) {
    const Power<P> power = ordinary_power(x, y);
    const auto is_in_range = well_within(power.e, exponent_limit<P>) & well_within(power.total, exponent_limit<P> - 1) &
                             well_within(power.low, power.low_limit * 0.99);
    if (all(is_in_range)) [[likely]]
        return power.value;
    return any_power(x, y);
}

LoopInfo find_power_loop(const LoopKey &key) { return find_among<Pow>(key); }

} // namespace arm_compute::simd::MUNTIN_LEVEL
