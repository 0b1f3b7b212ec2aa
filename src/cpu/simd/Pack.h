// Pack<T, N> is N lanes of T in as many registers as they need.
//
// An op is written once, on packs, and each of its steps is issued for all the registers before the next. That
// interleaving is what keeps an in-order core busy. Packs of different types have the same lanes, so conversions
// always work on whole registers.
#pragma once

#include "src/cpu/simd/Level.h"

#include <bit>
#include <cmath>
#include <concepts>
#include <cstring>

namespace arm_compute::simd::MUNTIN_LEVEL {

using F16 = hwy::float16_t;

template <typename T, size_t N>
struct Pack {
    using Lane = T;
    using Tag = hn::ScalableTag<T>;
    static constexpr size_t lanes = N;
    static constexpr size_t registers = N * sizeof(T) / vector_bytes;
    static_assert(registers > 0);

    template <typename Other>
    using With = Pack<Other, N>;
    using Register = Pack<T, vector_bytes / sizeof(T)>;

    // GCC 12 keeps a const aggregate in memory unless it has a mutable member.
    mutable hn::Vec<Tag> parts[registers];
};

template <typename P>
concept AnyPack = std::same_as<P, Pack<typename P::Lane, P::lanes>>;
template <typename P>
concept IntegerPack = AnyPack<P> && std::integral<typename P::Lane>;
template <typename P>
concept FloatPack = AnyPack<P> && !IntegerPack<P>;

/// The pack or mask whose register i is part(i).
template <typename P, typename Part>
MUNTIN_INLINE P assemble(Part part) {
    return [&]<size_t... Index>(std::index_sequence<Index...>)
               MUNTIN_INLINE_LAMBDA { return P{{part(Index)...}}; }(std::make_index_sequence<P::registers>());
}

/// Applies a function of Highway vectors to each register in turn.
template <typename Function, AnyPack P, typename... Others>
MUNTIN_INLINE auto each(Function function, const P &first, const Others &...others) {
    using Result = hn::TFromV<decltype(function(first.parts[0], others.parts[0]...))>;
    return assemble<typename P::template With<Result>>(
        [&](size_t i) MUNTIN_INLINE_LAMBDA { return function(first.parts[i], others.parts[i]...); });
}

template <AnyPack P>
MUNTIN_INLINE P load(const uint8_t *from) {
    return assemble<P>([&](size_t i) MUNTIN_INLINE_LAMBDA {
        auto bytes = load_vector(hn::ScalableTag<uint8_t>(), from + i * vector_bytes);
#if HWY_ARCH_X86 // GCC would load it again for each use
        asm("" : "+v"(bytes.raw));
#endif
        return hn::BitCast(typename P::Tag(), bytes);
    });
}

template <AnyPack P>
MUNTIN_INLINE void store(const P &pack, uint8_t *to) {
    unroll<P::registers>([&](size_t i) MUNTIN_INLINE_LAMBDA { store_vector(pack.parts[i], to + i * vector_bytes); });
}

/// A number in every lane. A pack is returned as it is, so that operators can take either.
template <AnyPack P, typename Value>
MUNTIN_INLINE P splat(const Value &value) {
    if constexpr (AnyPack<Value>) {
        return value;
    } else {
        const auto vector = hn::Set(typename P::Tag(), hwy::ConvertScalarTo<typename P::Lane>(value));
        return assemble<P>([&](size_t /*i*/) MUNTIN_INLINE_LAMBDA { return vector; });
    }
}

/// The same bits as lanes of another type of the same size.
template <typename To, AnyPack P>
MUNTIN_INLINE auto bits_as(const P &pack) {
    return each([](auto v) MUNTIN_INLINE_LAMBDA { return hn::BitCast(hn::ScalableTag<To>(), v); }, pack);
}

/// One stored value in every lane.
template <AnyPack P>
MUNTIN_INLINE P load_repeated(const uint8_t *from) {
    hwy::MakeUnsigned<typename P::Lane> bits;
    std::memcpy(&bits, from, sizeof bits);
    return bits_as<typename P::Lane>(splat<typename P::template With<decltype(bits)>>(bits));
}

template <AnyPack P>
MUNTIN_INLINE auto bits_of(const P &pack) {
    return bits_as<hwy::MakeUnsigned<typename P::Lane>>(pack);
}

/// One of a pack's registers.
template <AnyPack P>
MUNTIN_INLINE typename P::Register register_of(const P &pack, size_t index) {
    return {{pack.parts[index]}};
}

/// Combines a pack's registers into one, as a tree.
template <size_t First = 0, size_t Count = 0, AnyPack P, typename Combine>
MUNTIN_INLINE typename P::Register fold(const P &pack, Combine combine) {
    constexpr size_t count = Count != 0 ? Count : P::registers;
    if constexpr (count == 1) {
        return register_of(pack, First);
    } else {
        return combine(fold<First, count / 2>(pack, combine), fold<First + count / 2, count / 2>(pack, combine));
    }
}

/// Combines all of a pack's lanes, as a tree.
template <AnyPack P, typename Combine>
MUNTIN_INLINE typename P::Lane fold_lanes(const P &pack, Combine combine) {
    auto folded = fold(pack, combine);
    unroll<std::countr_zero(P::Register::lanes)>([&](size_t level) MUNTIN_INLINE_LAMBDA {
        const auto upper = hn::SlideDownLanes(typename P::Tag(), folded.parts[0], P::Register::lanes >> (level + 1));
        folded = combine(folded, typename P::Register{{upper}});
    });
    return hn::GetLane(folded.parts[0]);
}

/// Each lane's own position.
template <AnyPack P>
MUNTIN_INLINE P positions() {
    return assemble<P>([](size_t i)
                           MUNTIN_INLINE_LAMBDA { return hn::Iota(typename P::Tag(), i * P::Register::lanes); });
}

/// The larger or smaller, or `b` if that is NaN. Only on x86 do Highway's Min and Max keep a NaN.
template <bool Larger, typename Vector>
MUNTIN_INLINE Vector extreme(Vector a, Vector b) {
    using Lane = hn::TFromV<Vector>;
    if constexpr (std::integral<Lane> || HWY_ARCH_X86) {
        return Larger ? hn::Max(a, b) : hn::Min(a, b);
#if HWY_TARGET_IS_NEON
    } else if constexpr (std::same_as<Lane, float>) {
        return Vector(Larger ? vmaxq_f32(a.raw, b.raw) : vminq_f32(a.raw, b.raw));
#if HWY_HAVE_FLOAT64
    } else if constexpr (std::same_as<Lane, double>) {
        return Vector(Larger ? vmaxq_f64(a.raw, b.raw) : vminq_f64(a.raw, b.raw));
#endif
#if HWY_HAVE_FLOAT16
    } else if constexpr (std::same_as<Lane, F16>) {
        return Vector(Larger ? vmaxq_f16(a.raw, b.raw) : vminq_f16(a.raw, b.raw));
#endif
#endif
    } else {
        return hn::IfThenElse(Larger ? hn::Gt(a, b) : hn::Lt(a, b), a, b);
    }
}

/// `result`, which came from extreme(a, b), with a's NaNs too.
template <typename Vector>
MUNTIN_INLINE Vector with_nans_of(Vector a, Vector result) {
    if constexpr (std::integral<hn::TFromV<Vector>> || HWY_TARGET_IS_NEON) {
        return result;
    } else {
        return hn::Or(result, hn::VecFromMask(hn::DFromV<Vector>(), hn::IsNaN(a)));
    }
}

template <typename Vector>
MUNTIN_INLINE Vector product(Vector a, Vector b) {
    if constexpr (HWY_ARCH_X86 && sizeof(hn::TFromV<Vector>) == 1) { // in place, where Highway widens and packs
        const hn::ScalableTag<uint16_t> pairs;
        const auto low_bytes = hn::Set(pairs, 0xFF);
        const auto x = hn::BitCast(pairs, a);
        const auto y = hn::BitCast(pairs, b);
        return hn::BitCast(hn::DFromV<Vector>(), hn::Or(hn::And(hn::Mul(x, y), low_bytes),
                                                        hn::Mul(hn::ShiftRight<8>(x), hn::AndNot(low_bytes, y))));
    } else {
        return hn::Mul(a, b);
    }
}

// Armv7's NEON can only estimate these two, so its scalar unit does them.
template <typename Vector>
MUNTIN_INLINE Vector quotient(Vector a, Vector b) {
#if HWY_ARCH_ARM_V7 && HWY_TARGET_IS_NEON // dividing the vectors can crash GCC 12
    unroll<4>([&](size_t lane) MUNTIN_INLINE_LAMBDA { a.raw[lane] /= b.raw[lane]; });
    return a;
#elif HWY_TARGET == HWY_EMU128 // Highway's gives 0 for a divisor of 0
    for (size_t lane = 0; lane < hn::MaxLanes(hn::DFromV<Vector>()); ++lane) a.raw[lane] /= b.raw[lane];
    return a;
#else
    return hn::Div(a, b);
#endif
}

template <typename Vector>
MUNTIN_INLINE Vector square_root(Vector v) {
#if HWY_ARCH_ARM_V7 && HWY_TARGET_IS_NEON
    unroll<4>([&](size_t lane) MUNTIN_INLINE_LAMBDA { v.raw[lane] = __builtin_sqrtf(v.raw[lane]); });
    return v;
#else
    return hn::Sqrt(v);
#endif
}

/// Where Highway has no instruction to round with, it loses the sign of a zero.
template <typename Vector>
MUNTIN_INLINE Vector signed_like(Vector original, Vector rounded) {
    return HWY_TARGET == HWY_SSE2 || HWY_ARCH_ARM_V7 ? hn::CopySign(rounded, original) : rounded;
}

/// The pack among the types of some operands, of which the others are numbers.
template <typename A, typename B, typename C = B>
using PackAmong = std::conditional_t<AnyPack<A>, A, std::conditional_t<AnyPack<B>, B, C>>;

#define MUNTIN_LIFT(name, expression)                                                                                  \
    template <typename A, typename B, AnyPack P = PackAmong<A, B>>                                                     \
    MUNTIN_INLINE P name(const A &first, const B &second) {                                                            \
        return each([](auto a, auto b) MUNTIN_INLINE_LAMBDA { return expression; }, splat<P>(first),                   \
                    splat<P>(second));                                                                                 \
    }

// Integers wrap.
MUNTIN_LIFT(operator+, hn::Add(a, b))
MUNTIN_LIFT(operator-, hn::Sub(a, b))
MUNTIN_LIFT(operator*, product(a, b))
MUNTIN_LIFT(operator/, quotient(a, b))
MUNTIN_LIFT(operator&, hn::And(a, b))
MUNTIN_LIFT(operator|, hn::Or(a, b))
MUNTIN_LIFT(operator^, hn::Xor(a, b))
MUNTIN_LIFT(saturating_add, hn::SaturatedAdd(a, b))
MUNTIN_LIFT(saturating_subtract, hn::SaturatedSub(a, b))
MUNTIN_LIFT(absolute_difference, hn::AbsDiff(a, b))
MUNTIN_LIFT(multiply_high, hn::MulHigh(a, b))
// `first` must not be negative.
MUNTIN_LIFT(with_sign_of, hn::CopySignToAbs(a, b))
// A NaN in `second` passes through min and max on every architecture; one in `first` may not.
MUNTIN_LIFT(min, extreme<false>(a, b))
MUNTIN_LIFT(max, extreme<true>(a, b))
MUNTIN_LIFT(min_or_nan, with_nans_of(a, extreme<false>(a, b)))
MUNTIN_LIFT(max_or_nan, with_nans_of(a, extreme<true>(a, b)))
#undef MUNTIN_LIFT

#define MUNTIN_LIFT(name, expression)                                                                                  \
    template <AnyPack P>                                                                                               \
    MUNTIN_INLINE P name(const P &pack) {                                                                              \
        return each([](auto v) MUNTIN_INLINE_LAMBDA { return expression; }, pack);                                     \
    }

MUNTIN_LIFT(operator-, hn::Neg(v))
MUNTIN_LIFT(operator~, hn::Not(v))
MUNTIN_LIFT(abs, hn::Abs(v))
MUNTIN_LIFT(sqrt, square_root(v))
MUNTIN_LIFT(floor, signed_like(v, hn::Floor(v)))
MUNTIN_LIFT(ceil, signed_like(v, hn::Ceil(v)))
// A zero may lose its sign.
MUNTIN_LIFT(trunc, hn::Trunc(v))
MUNTIN_LIFT(round_to_even, signed_like(v, hn::Round(v)))
// -1 in the negative lanes, and 0 in the others.
MUNTIN_LIFT(sign_mask, hn::BroadcastSignBit(v))
#undef MUNTIN_LIFT

/// NaN passes through.
template <AnyPack P>
MUNTIN_INLINE P clamp(const P &pack, const auto &low, const auto &high) {
    return min(high, max(low, pack));
}

template <int Bits, IntegerPack P>
MUNTIN_INLINE P shift_left(const P &pack) {
    return each([](auto v) MUNTIN_INLINE_LAMBDA { return hn::ShiftLeft<Bits>(v); }, pack);
}

/// Both shifts to the right are arithmetic for signed lanes.
template <int Bits, IntegerPack P>
MUNTIN_INLINE P shift_right(const P &pack) {
    return each([](auto v) MUNTIN_INLINE_LAMBDA { return hn::ShiftRight<Bits>(v); }, pack);
}

template <IntegerPack P>
MUNTIN_INLINE P operator>>(const P &pack, int bits) {
    return each([bits](auto v) MUNTIN_INLINE_LAMBDA { return hn::ShiftRightSame(v, bits); }, pack);
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
