// The vector functions of quotients and remainders.
#include "src/cpu/simd/Quick.h"

namespace arm_compute::simd::MUNTIN_LEVEL {

MUNTIN_INLINE auto apply(Op<Reciprocal>, FloatPack auto x) { return 1 / x; }
MUNTIN_INLINE auto apply(Op<DivideBy>, const Parameters &divisor, FloatPack auto x) { return x / divisor.real[0]; }

/// Truncated and wrapped; anything where b is 0.
template <IntegerPack P>
MUNTIN_INLINE P integer_quotient(const P &a, const P &b) {
    using Lane = typename P::Lane;
    if constexpr (sizeof(Lane) == 8) { // no instruction set divides these in vectors
        Lanes quotients(a);
        const Lanes divisors(b);
        for (size_t lane = 0; lane < P::lanes; ++lane) {
            Lane &value = quotients.values[lane];
            if (std::is_signed_v<Lane> && divisors.values[lane] == static_cast<Lane>(-1)) {
                value = static_cast<Lane>(0 - static_cast<uint64_t>(value));
            } else if (divisors.values[lane] != 0) {
                value /= divisors.values[lane];
            }
        }
        return quotients.pack();
    } else {
        // A float with more digits than the integers never rounds a quotient up to a whole number.
        using Real = std::conditional_t<sizeof(Lane) == 4, double, float>;
        const auto exact = trunc(convert<Real>(a) / convert<Real>(b));
        return wrap<Lane>(bits_of(exact + Format<Pack<Real, P::lanes>>::rounder));
    }
}

template <IntegerPack P>
MUNTIN_INLINE P apply(Op<Div>, P a, P b) {
    return zero_where(equal(b, 0), integer_quotient(a, b));
}

template <IntegerPack P>
MUNTIN_INLINE P apply(Op<Fmod>, P a, P b) {
    return zero_where(equal(b, 0), a - integer_quotient(a, b) * b);
}

template <FloatPack P>
[[gnu::noinline, gnu::cold]] P mended_fmod(MaskOf<P> is_exact, P rest, P a, P b) {
    return mend(is_exact, rest, [](double x, double y) { return ::fmod(x, y); }, a, b);
}

/// While the quotient is small enough to be whole, it is right or one too large, and either way the rest is exact.
template <FloatPack P>
MUNTIN_INLINE P apply(Op<Fmod>, P a, P b) {
    const P dividend = abs(a);
    const P divisor = abs(b);
    const P times = trunc(dividend / divisor);
    const P rest = minus_exact_product(dividend, times, divisor);
    const P result = with_sign_of(rest + zero_where(rest >= 0, divisor), a);
    const auto is_exact = (times < Format<P>::rounder) & (abs(rest) < divisor);
    if (all(is_exact)) [[likely]]
        return result;
    return mended_fmod(is_exact, result, a, b);
}

template <AnyPack P>
MUNTIN_INLINE P apply(Op<FloorMod>, P a, P b) {
    const P rest = apply(Op<Fmod>(), a, b);
    if constexpr (std::unsigned_integral<typename P::Lane>) {
        return rest;
    } else {
        const P result = select(((rest < 0) & (b > 0)) | ((rest > 0) & (b < 0)), rest + b, rest);
        if constexpr (FloatPack<P>) return with_sign_of(abs(result), b); // for a zero
        return result;
    }
}

LoopInfo find_division_loop(const LoopKey &key) { return find_among<Reciprocal, Div, DivideBy, Fmod, FloorMod>(key); }

} // namespace arm_compute::simd::MUNTIN_LEVEL
