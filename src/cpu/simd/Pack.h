// Pack<T, N> is N lanes of T in as many registers as they need.
//
// An op is written once, on packs, and each of its steps is issued for all the registers before the next. That
// interleaving is what keeps an in-order core busy. Packs of different types have the same lanes, so conversions
// always work on whole registers.
#pragma once

#include "src/cpu/simd/Level.h"

#include <concepts>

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

    hn::Vec<Tag> parts[registers];
};

template <typename P>
concept AnyPack = std::same_as<P, Pack<typename P::Lane, P::lanes>>;
template <typename P>
concept IntegerPack = AnyPack<P> && std::integral<typename P::Lane>;
template <typename P>
concept FloatPack = AnyPack<P> && !IntegerPack<P>;

/// The pack whose register i is part(i).
template <AnyPack P, typename Part>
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
    return assemble<P>([&](size_t i)
                           MUNTIN_INLINE_LAMBDA { return load_vector(typename P::Tag(), from + i * vector_bytes); });
}

template <AnyPack P>
MUNTIN_INLINE P splat(auto value) {
    const auto vector = hn::Set(typename P::Tag(), static_cast<typename P::Lane>(value));
    return assemble<P>([&](size_t /*i*/) MUNTIN_INLINE_LAMBDA { return vector; });
}

/// The same bits as lanes of another type of the same size.
template <typename To, AnyPack P>
MUNTIN_INLINE auto bits_as(const P &pack) {
    return each([](auto v) MUNTIN_INLINE_LAMBDA { return hn::BitCast(hn::ScalableTag<To>(), v); }, pack);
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
#endif
    } else {
        return hn::IfThenElse(Larger ? hn::Gt(a, b) : hn::Lt(a, b), a, b);
    }
}

#define MUNTIN_LIFT(name, expression)                                                                                  \
    template <AnyPack P>                                                                                               \
    MUNTIN_INLINE P name(const P &first, const P &second) {                                                            \
        return each([](auto a, auto b) MUNTIN_INLINE_LAMBDA { return expression; }, first, second);                    \
    }

// Integers wrap.
MUNTIN_LIFT(operator+, hn::Add(a, b))
MUNTIN_LIFT(operator-, hn::Sub(a, b))
MUNTIN_LIFT(operator*, hn::Mul(a, b))
MUNTIN_LIFT(operator&, hn::And(a, b))
MUNTIN_LIFT(operator|, hn::Or(a, b))
MUNTIN_LIFT(saturating_add, hn::SaturatedAdd(a, b))
MUNTIN_LIFT(saturating_subtract, hn::SaturatedSub(a, b))
MUNTIN_LIFT(absolute_difference, hn::AbsDiff(a, b))
MUNTIN_LIFT(multiply_high, hn::MulHigh(a, b))
// A NaN in `second` passes through these two on every architecture; one in `first` may not.
MUNTIN_LIFT(min, extreme<false>(a, b))
MUNTIN_LIFT(max, extreme<true>(a, b))

#undef MUNTIN_LIFT

/// Arithmetic for signed lanes.
template <IntegerPack P>
MUNTIN_INLINE P operator>>(const P &pack, int bits) {
    return each([bits](auto v) MUNTIN_INLINE_LAMBDA { return hn::ShiftRightSame(v, bits); }, pack);
}

/// -1 in the negative lanes of a pack, and 0 in the others.
template <IntegerPack P>
MUNTIN_INLINE P sign_mask(const P &pack) {
    return each([](auto v) MUNTIN_INLINE_LAMBDA { return hn::BroadcastSignBit(v); }, pack);
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
