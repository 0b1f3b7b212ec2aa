// exp and log for AVX-512, which looks up 128 bytes in registers, and splits and scales any float, special or not.
// A table shortens the polynomial, and no argument needs a longer path.
#pragma once

#include "src/cpu/simd/Exponential.h"

namespace arm_compute::simd::MUNTIN_LEVEL {

#if HWY_ARCH_X86 && HWY_MAX_BYTES == 64
#define MUNTIN_HAS_TABLES

template <typename T>
struct Table {
    static constexpr int size = 2 * vector_bytes / sizeof(T);
    T values[size]{};

    consteval explicit Table(auto entry) {
        for (int i = 0; i < size; ++i) values[i] = static_cast<T>(entry(i));
    }

    /// Only the indices' low bits count.
    MUNTIN_INLINE auto operator[](const IntegerPack auto &indices) const {
        const hn::ScalableTag<T> tag;
        const auto look_up = [&](auto at) MUNTIN_INLINE_LAMBDA {
            return hn::TwoTablesLookupLanes(hn::LoadU(tag, values), hn::LoadU(tag, values + size / 2),
                                            hn::Indices512<T>{at.raw});
        };
        return each(look_up, indices);
    }
};

/// x * 2^floor(n)
MUNTIN_INLINE hn::Vec512<float> scaled(hn::Vec512<float> x, hn::Vec512<float> n) {
    return {_mm512_maskz_scalef_ps(0xFFFF, x.raw, n.raw)};
}
MUNTIN_INLINE hn::Vec512<double> scaled(hn::Vec512<double> x, hn::Vec512<double> n) {
    return {_mm512_maskz_scalef_pd(0xFF, x.raw, n.raw)};
}

/// 2^n * exp(r), where n is a multiple of the table's step.
template <FloatPack P>
MUNTIN_INLINE P tabulated_exp(const P &any) {
    using Powers = Table<typename P::Lane>;
    static constexpr Powers powers([](int i) { return __builtin_exp2l(1.L * i / Powers::size); });
    constexpr auto rounder = Format<P>::rounder / Powers::size;
    constexpr auto terms = by_precision<P>(std::array{0.5f, 1.f / 6},
                                           std::array{0.5000000000000006, 0.1666666666441645, 0.04166666665965243,
                                                      0.008333471967059233, 0.0013889129059028648});
    const P x = clamp(any, -exp_reach<P>, exp_reach<P>);
    const P rounded = mul_add(x, std::numbers::log2e, rounder);
    const P n = rounded - rounder;
    const P r = minus_ln2_times(x, n);
    const P square = r * r;
    const P power = powers[bits_of(rounded)];
    return each([](auto a, auto b) MUNTIN_INLINE_LAMBDA { return scaled(a, b); },
                scaled_one_plus(mul_add(square, polynomial(r, square, terms), r), power), n);
}

/// e * ln 2 - log(c) + log(m * c), where x = 2^e * m, m is in [0.75, 1.5), and c is near its inverse.
template <size_t N>
MUNTIN_INLINE Pack<float, N> tabulated_log(const Pack<float, N> &x) {
    using V = hn::Vec512<float>;
    // By m's first five bits. Next to 1, c is 1, so that nothing cancels.
    static constexpr Table<float> inverses([](int i) { return i % 31 == 0 ? 1 : (i < 16 ? 32 : 64) / (32.5 + i); });
    static constexpr Table<float> logarithms([](int i) { return 0 - __builtin_log(inverses.values[i]); });
    const auto exponent = [](V v) MUNTIN_INLINE_LAMBDA { return V{_mm512_maskz_getexp_ps(0xFFFF, v.raw)}; };
    const auto significand = [](V v) MUNTIN_INLINE_LAMBDA {
        return V{_mm512_maskz_getmant_ps(0xFFFF, v.raw, _MM_MANT_NORM_p75_1p5, _MM_MANT_SIGN_nan)};
    };
    const auto m = each(significand, x);
    const auto indices = shift_right<18>(bits_of(m));
    const auto r = mul_add(m, inverses[indices], -1);
    const auto square = r * r;
    const auto rest = mul_add(square, polynomial(r, square, std::array{-0.5000012f, 0.33336633f, -0.24398042f}), r);
    return mul_add(each(exponent, x) - each(exponent, m), std::numbers::ln2, rest + logarithms[indices]);
}
#endif

} // namespace arm_compute::simd::MUNTIN_LEVEL
