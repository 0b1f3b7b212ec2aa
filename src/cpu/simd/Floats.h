// What the math functions are built from. They are written once for F32 and F64, and differ in their constants.
//
// Most have a short path for ordinary arguments and a long one for the rest. Both give an ordinary lane the same bits,
// so it does not matter which one its neighbours choose.
#pragma once

#include "src/cpu/simd/Mask.h"

namespace arm_compute::simd::MUNTIN_LEVEL {

template <FloatPack P>
struct Format {
    using Lane = typename P::Lane;
    using Bits = hwy::MakeUnsigned<Lane>;
    static constexpr bool is_single = sizeof(Lane) == 4;
    static constexpr int fraction_bits = is_single ? 23 : 52;
    static constexpr int exponent_bias = is_single ? 127 : 1023;
    /// Adding this rounds a small number to a whole one, and leaves that in the sum's low bits.
    static constexpr Lane rounder = static_cast<Lane>(Bits{3} << (fraction_bits - 1));
};

/// The first for packs of F32, and the second for packs of F64.
template <FloatPack P, typename Single, typename Double>
consteval auto by_precision(const Single &single, const Double &other) {
    if constexpr (Format<P>::is_single) {
        return single;
    } else {
        return other;
    }
}

inline constexpr bool has_fma = HWY_NATIVE_FMA != 0;

/// a * b + c, fused where the hardware can.
template <typename A, typename B, typename C, FloatPack P = PackAmong<A, B, C>>
MUNTIN_INLINE P mul_add(const A &a, const B &b, const C &c) {
    return each([](auto x, auto y, auto z) MUNTIN_INLINE_LAMBDA { return hn::MulAdd(x, y, z); }, splat<P>(a),
                splat<P>(b), splat<P>(c));
}

/// c - a * b, fused where the hardware can.
template <typename A, typename B, typename C, FloatPack P = PackAmong<A, B, C>>
MUNTIN_INLINE P minus_product(const C &c, const A &a, const B &b) {
    return each([](auto x, auto y, auto z) MUNTIN_INLINE_LAMBDA { return hn::NegMulAdd(x, y, z); }, splat<P>(a),
                splat<P>(b), splat<P>(c));
}

/// c - a * b with the product unrounded, for when the two cancel. Without fused multiply-add that takes Dekker's
/// product of halves.
template <FloatPack P>
MUNTIN_INLINE P minus_exact_product(const P &c, const P &a, const auto &factor) {
    const P b = splat<P>(factor);
    if constexpr (has_fma) {
        return minus_product(c, a, b);
    } else {
        // With one half rounded, every product of halves is exact. Truncating the other cannot overflow.
        constexpr auto unit = typename Format<P>::Bits{1} << (Format<P>::fraction_bits / 2 + 1);
        const P a_high = bits_as<typename P::Lane>(bits_of(a) & ~(unit - 1));
        const P b_high = bits_as<typename P::Lane>((bits_of(b) + unit / 2) & ~(unit - 1));
        const P a_low = a - a_high;
        const P b_low = b - b_high;
        const P product = a * b;
        return (c - product) - (a_high * b_high - product + a_high * b_low + a_low * b_high + a_low * b_low);
    }
}

/// The sum of c[i] * x^(i - First) from i = First on. Terms go in pairs, which halves both the chain of dependent steps
/// and, on Arm, the copies of constants that each fused multiply-add overwrites; but x86 has too few registers for that
/// to pay on F32's short chains. The coefficients in this folder are
/// minimax fits of the relative error.
template <size_t First = 0, FloatPack P, size_t Count>
MUNTIN_INLINE P polynomial(const P &x, const P &x_squared, const std::array<typename P::Lane, Count> &c) {
    if constexpr (First + 1 == Count) {
        return splat<P>(c[First]);
    } else if constexpr (First + 2 == Count || (HWY_ARCH_X86 && Format<P>::is_single)) {
        return mul_add(x, polynomial<First + 1>(x, x_squared, c), c[First]);
    } else {
        const P higher = polynomial<First + 2>(x, x_squared, c);
        return mul_add(x_squared, higher, mul_add(x, c[First + 1], c[First]));
    }
}

/// A register's worth of truth values, all true only if no lane of x is NaN or past the limit in magnitude. It sums
/// squares, at one instruction a register, so it may also be false somewhat inside the limit.
template <FloatPack P>
MUNTIN_INLINE auto well_within(const P &x, double limit) {
    auto sum = register_of(x, 0) * register_of(x, 0);
    unroll<P::registers - 1>(
        [&](size_t i) MUNTIN_INLINE_LAMBDA { sum = mul_add(register_of(x, i + 1), register_of(x, i + 1), sum); });
    return sum < limit * limit;
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
