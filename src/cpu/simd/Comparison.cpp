// The vector functions of ops that compare and choose.
#include "src/cpu/simd/Quick.h"

namespace arm_compute::simd::MUNTIN_LEVEL {

MUNTIN_INLINE auto apply(Op<IsNan>, const Parameters &p, FloatPack auto x) { return untruth(p, equal(x, x)); }
MUNTIN_INLINE auto apply(Op<IsInf>, const Parameters &p, FloatPack auto x) {
    return truth(p, equal(abs(x), HUGE_VALF));
}
MUNTIN_INLINE auto apply(Op<IsFinite>, const Parameters &p, FloatPack auto x) { return truth(p, abs(x) < HUGE_VALF); }

template <IntegerPack P>
MUNTIN_INLINE P apply(Op<Select>, IntegerPack auto mask, P yes, P no) {
    return select(where_ones(wrap<typename P::Lane>(ones_where(equal(mask, 0)))), no, yes);
}

LoopInfo find_comparison_loop(const LoopKey &key) {
    return find_among<Equal, NotEqual, Less, LessEq, Greater, GreaterEq, IsNan, IsInf, IsFinite, Min, Max, Clip,
                      Select>(key);
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
