// The vector functions of roots, exp, log, sin and cos.
#include "src/cpu/simd/Exponential.h"
#include "src/cpu/simd/Logarithm.h"
#include "src/cpu/simd/Loops.h"
#include "src/cpu/simd/Tabulated.h"

namespace arm_compute::simd::MUNTIN_LEVEL {

#ifdef MUNTIN_HAS_TABLES
MUNTIN_INLINE auto apply(Op<Exp>, FloatPack auto x) { return tabulated_exp(x); }
template <size_t N>
MUNTIN_INLINE auto apply(Op<Log>, Pack<float, N> x) {
    return tabulated_log(x);
}
#else
MUNTIN_INLINE auto apply(Op<Exp>, FloatPack auto x) { return exp(x); }
#endif
MUNTIN_INLINE auto apply(Op<Log>, FloatPack auto x) { return log(x); }
MUNTIN_INLINE auto apply(Op<Sqrt>, FloatPack auto x) { return sqrt(x); }

/// The hardware's estimate y, times the series of 1 / sqrt(1 - miss). It is not finite wherever y is 0 or infinite.
template <FloatPack P>
MUNTIN_INLINE P refined_rsqrt(const P &x) {
    const P y = each([](auto v) MUNTIN_INLINE_LAMBDA { return hn::ApproximateReciprocalSqrt(v); }, x);
    const P miss = minus_product(1, x * y, y);
    // x86 estimates 12 bits, and Arm 8.
    const P series = HWY_ARCH_X86 ? mul_add(miss, 0.375, 0.5) : mul_add(miss, mul_add(miss, 0.3125, 0.375), 0.5);
    return mul_add(y * miss, series, y);
}

template <FloatPack P>
MUNTIN_INLINE P apply(Op<Rsqrt>, P x) {
    if constexpr (Format<P>::is_single) {
        const P y = refined_rsqrt(x);
        const auto sum = fold(y, [](auto a, auto b) MUNTIN_INLINE_LAMBDA { return a + b; });
        if (all(abs(sum) < HUGE_VAL)) [[likely]]
            return y;
        return select(abs(y) < HUGE_VAL, y, 1 / sqrt(x));
    } else {
        return 1 / sqrt(x);
    }
}

/// sin(x - n pi), for the n that leaves at most pi / 2, and negated where `rounded` is odd.
template <FloatPack P>
MUNTIN_INLINE P reduced_sin(const P &x, const P &n, const P &rounded) {
    // Every part is positive, so that a zero keeps its sign.
    constexpr auto pi = by_precision<P>(std::array{0x1.921fb4p1, 0x1.4442dp-23, 0x1.84698ap-47},
                                        std::array{0x1.921fb54442d18p1, 0x1.1a62633145c06p-53, 0x1.c1cd129024e09p-106});
    // The last terms are lowered just enough that the peak is 1, and never more.
    constexpr auto terms = by_precision<P>(
        std::array{-0.16666658f, 0.00833303f, -0.00019806842f, 2.5992661e-06f},
        std::array{-0.16666666666666666, 0.008333333333333207, -0.0001984126984121248, 2.7557319211568923e-06,
                   -2.505210690432767e-08, 1.6058940994768886e-10, -7.643019091001126e-13, 2.7214075847814431e-15});
    const P r = minus_product(minus_exact_product(minus_exact_product(x, n, pi[0]), n, pi[1]), n, pi[2]);
    const P z = r * r;
    const P z_squared = z * z;
    const P sine = mul_add(r, mul_add(z_squared, polynomial<1>(z, z_squared, terms), z * terms[0]), r);
    return sine ^ bits_as<typename P::Lane>(shift_left<8 * sizeof(typename P::Lane) - 1>(bits_of(rounded)));
}

template <ElementwiseOp Which, FloatPack P>
MUNTIN_INLINE P ordinary_wave(const P &x) {
    constexpr auto rounder = Format<P>::rounder;
    if constexpr (Which == Sin) {
        const P rounded = mul_add(x, std::numbers::inv_pi, rounder);
        return reduced_sin(x, rounded - rounder, rounded);
    } else {
        const P rounded = mul_add(x, std::numbers::inv_pi, 0.5) + rounder;
        return reduced_sin(x, rounded - rounder - 0.5, rounded);
    }
}

/// Past this, three parts of pi are too few.
template <FloatPack P>
inline constexpr double wave_limit = by_precision<P>(0x1p17, 0x1p30);

template <ElementwiseOp Which, FloatPack P>
[[gnu::noinline, gnu::cold]] P any_wave(P x) {
    const auto from_libm = [](double angle) { return Which == Sin ? ::sin(angle) : ::cos(angle); };
    return mend((abs(x) <= wave_limit<P>) | is_nan(x), ordinary_wave<Which>(x), from_libm, x);
}

template <ElementwiseOp Which, FloatPack P>
    requires(Which == Sin || Which == Cos)
MUNTIN_INLINE P apply(Op<Which>, P x) {
    if (all(well_within(x, wave_limit<P>))) [[likely]]
        return ordinary_wave<Which>(x);
    return any_wave<Which>(x);
}

LoopInfo find_elementary_loop(const LoopKey &key) { return find_among<Exp, Log, Sqrt, Rsqrt, Sin, Cos>(key); }

} // namespace arm_compute::simd::MUNTIN_LEVEL
