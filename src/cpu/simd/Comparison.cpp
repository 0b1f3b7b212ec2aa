// The vector functions of ops that compare and choose.
#include "src/cpu/simd/Loops.h"

namespace arm_compute::simd::MUNTIN_LEVEL {

MUNTIN_INLINE auto truth(const Parameters &parameters, const auto &mask) {
    return bytes_of(mask) & parameters.integer[0];
}
/// Inverts after narrowing, when there is less to invert.
MUNTIN_INLINE auto untruth(const Parameters &parameters, const auto &mask) {
    return ~bytes_of(mask) & parameters.integer[0];
}

MUNTIN_INLINE auto apply(Op<Equal>, const Parameters &p, AnyPack auto a, AnyPack auto b) {
    return truth(p, equal(a, b));
}
MUNTIN_INLINE auto apply(Op<NotEqual>, const Parameters &p, AnyPack auto a, AnyPack auto b) {
    return untruth(p, equal(a, b));
}
MUNTIN_INLINE auto apply(Op<Less>, const Parameters &p, AnyPack auto a, AnyPack auto b) { return truth(p, a < b); }
MUNTIN_INLINE auto apply(Op<LessEq>, const Parameters &p, AnyPack auto a, AnyPack auto b) { return truth(p, a <= b); }
MUNTIN_INLINE auto apply(Op<Greater>, const Parameters &p, AnyPack auto a, AnyPack auto b) { return truth(p, a > b); }
MUNTIN_INLINE auto apply(Op<GreaterEq>, const Parameters &p, AnyPack auto a, AnyPack auto b) {
    return truth(p, a >= b);
}

MUNTIN_INLINE auto apply(Op<IsNan>, const Parameters &p, FloatPack auto x) { return untruth(p, equal(x, x)); }
MUNTIN_INLINE auto apply(Op<IsInf>, const Parameters &p, FloatPack auto x) {
    return truth(p, equal(abs(x), HUGE_VALF));
}
MUNTIN_INLINE auto apply(Op<IsFinite>, const Parameters &p, FloatPack auto x) { return truth(p, abs(x) < HUGE_VALF); }

MUNTIN_INLINE auto apply(Op<Min>, AnyPack auto a, AnyPack auto b) { return min_or_nan(a, b); }
MUNTIN_INLINE auto apply(Op<Max>, AnyPack auto a, AnyPack auto b) { return max_or_nan(a, b); }

MUNTIN_INLINE auto apply(Op<Clip>, const Parameters &bounds, IntegerPack auto x) {
    return clamp(x, bounds.integer[0], bounds.integer[1]);
}
MUNTIN_INLINE auto apply(Op<Clip>, const Parameters &bounds, FloatPack auto x) {
    return clamp(x, bounds.real[0], bounds.real[1]);
}

template <IntegerPack P>
MUNTIN_INLINE P apply(Op<Select>, IntegerPack auto mask, P yes, P no) {
    return select(where_ones(wrap<typename P::Lane>(ones_where(equal(mask, 0)))), no, yes);
}

LoopInfo find_comparison_loop(const LoopKey &key) {
    return find_among<Equal, NotEqual, Less, LessEq, Greater, GreaterEq, IsNan, IsInf, IsFinite, Min, Max, Clip,
                      Select>(key);
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
