// Mask<T, N> is a truth value for each lane of a Pack<T, N>.
#pragma once

#include "src/cpu/simd/Pack.h"

namespace arm_compute::simd::MUNTIN_LEVEL {

template <typename T, size_t N>
struct Mask {
    using Values = Pack<T, N>;
    static constexpr size_t registers = Values::registers;

    mutable hn::Mask<typename Values::Tag> parts[registers]; // as in Pack
};

template <AnyPack P>
using MaskOf = Mask<typename P::Lane, P::lanes>;

#define MUNTIN_LIFT(name, expression)                                                                                  \
    template <typename A, typename B, AnyPack P = PackAmong<A, B>>                                                     \
    MUNTIN_INLINE MaskOf<P> name(const A &first, const B &second) {                                                    \
        return assemble<MaskOf<P>>([&](size_t i) MUNTIN_INLINE_LAMBDA {                                                \
            const auto a = splat<P>(first).parts[i];                                                                   \
            const auto b = splat<P>(second).parts[i];                                                                  \
            return expression;                                                                                         \
        });                                                                                                            \
    }

// Not operator==, which C++20 would also try with its operands swapped.
MUNTIN_LIFT(equal, hn::Eq(a, b))
MUNTIN_LIFT(operator<, hn::Lt(a, b))
MUNTIN_LIFT(operator<=, hn::Le(a, b))
MUNTIN_LIFT(operator>, hn::Gt(a, b))
MUNTIN_LIFT(operator>=, hn::Ge(a, b))
#undef MUNTIN_LIFT

template <FloatPack P>
MUNTIN_INLINE MaskOf<P> is_nan(const P &pack) {
    return assemble<MaskOf<P>>([&](size_t i) MUNTIN_INLINE_LAMBDA { return hn::IsNaN(pack.parts[i]); });
}

template <typename T, size_t N>
MUNTIN_INLINE Mask<T, N> operator&(const Mask<T, N> &a, const Mask<T, N> &b) {
    return assemble<Mask<T, N>>([&](size_t i) MUNTIN_INLINE_LAMBDA { return hn::And(a.parts[i], b.parts[i]); });
}

template <typename T, size_t N>
MUNTIN_INLINE Mask<T, N> operator|(const Mask<T, N> &a, const Mask<T, N> &b) {
    return assemble<Mask<T, N>>([&](size_t i) MUNTIN_INLINE_LAMBDA { return hn::Or(a.parts[i], b.parts[i]); });
}

template <typename T, size_t N>
MUNTIN_INLINE Mask<T, N> operator~(const Mask<T, N> &mask) {
    return assemble<Mask<T, N>>([&](size_t i) MUNTIN_INLINE_LAMBDA { return hn::Not(mask.parts[i]); });
}

/// The same truth values, for lanes of another type of the same size.
template <typename To, typename T, size_t N>
MUNTIN_INLINE Mask<To, N> mask_for(const Mask<T, N> &mask) {
    return assemble<Mask<To, N>>(
        [&](size_t i) MUNTIN_INLINE_LAMBDA { return hn::RebindMask(hn::ScalableTag<To>(), mask.parts[i]); });
}

/// Lanes of all ones or zeros, and back.
template <typename T, size_t N>
MUNTIN_INLINE auto ones_where(const Mask<T, N> &mask) {
    using Ones = Pack<hwy::MakeSigned<T>, N>;
    const auto same_size = mask_for<typename Ones::Lane>(mask);
    return assemble<Ones>(
        [&](size_t i) MUNTIN_INLINE_LAMBDA { return hn::VecFromMask(typename Ones::Tag(), same_size.parts[i]); });
}

template <IntegerPack P>
MUNTIN_INLINE MaskOf<P> where_ones(const P &ones) {
    return assemble<MaskOf<P>>([&](size_t i) MUNTIN_INLINE_LAMBDA { return hn::MaskFromVec(ones.parts[i]); });
}

template <typename T, size_t N>
MUNTIN_INLINE Pack<T, N> select(const Mask<T, N> &mask, const auto &yes, const auto &no) {
    using P = Pack<T, N>;
    return assemble<P>([&](size_t i) MUNTIN_INLINE_LAMBDA {
        return hn::IfThenElse(mask.parts[i], splat<P>(yes).parts[i], splat<P>(no).parts[i]);
    });
}

template <typename T, size_t N>
MUNTIN_INLINE Pack<T, N> zero_where(const Mask<T, N> &mask, const Pack<T, N> &pack) {
    return assemble<Pack<T, N>>([&](size_t i)
                                    MUNTIN_INLINE_LAMBDA { return hn::IfThenZeroElse(mask.parts[i], pack.parts[i]); });
}

template <typename T, size_t N>
MUNTIN_INLINE bool all(const Mask<T, N> &mask) {
    auto folded = mask.parts[0];
    unroll<Mask<T, N>::registers - 1>([&](size_t i)
                                          MUNTIN_INLINE_LAMBDA { folded = hn::And(folded, mask.parts[i + 1]); });
    return hn::AllTrue(hn::ScalableTag<T>(), folded);
}

/// The position of the first true lane, or N.
template <typename T, size_t N>
MUNTIN_INLINE size_t first_true(const Mask<T, N> &mask) {
    if (all(~mask)) return N;
    for (size_t i = 0;; ++i) {
        const intptr_t lane = hn::FindFirstTrue(hn::ScalableTag<T>(), mask.parts[i]);
        if (lane >= 0) return i * (vector_bytes / sizeof(T)) + static_cast<size_t>(lane);
    }
}

/// A pack's lanes in memory, for code that takes them one at a time.
template <AnyPack P>
struct Lanes {
    MUNTIN_INLINE explicit Lanes(const P &pack) { store(pack, reinterpret_cast<uint8_t *>(values)); }
    MUNTIN_INLINE P pack() const { return load<P>(reinterpret_cast<const uint8_t *>(values)); }

    alignas(vector_bytes) typename P::Lane values[P::lanes];
};

/// `usual` where the mask is true. The other lanes get rare(inputs...), one by one, so that no result depends on its
/// neighbours.
template <AnyPack P, typename Rare, std::same_as<P>... Inputs>
MUNTIN_INLINE P mend(const MaskOf<P> &is_usual, const P &usual, Rare rare, const Inputs &...inputs) {
    Lanes results(usual);
    const Lanes flags(ones_where(is_usual));
    [&](const Lanes<Inputs> &...operands) MUNTIN_INLINE_LAMBDA {
        for (size_t lane = 0; lane < P::lanes; ++lane) {
            if (flags.values[lane] == 0)
                results.values[lane] = static_cast<typename P::Lane>(rare(operands.values[lane]...));
        }
    }(Lanes(inputs)...);
    return results.pack();
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
