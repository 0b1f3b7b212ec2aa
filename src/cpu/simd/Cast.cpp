// The vector functions of casts.
#include "src/cpu/simd/Loops.h"

namespace arm_compute::simd::MUNTIN_LEVEL {

template <typename To>
MUNTIN_INLINE auto apply(Op<Cast, To>, AnyPack auto x) {
    return convert<To>(x);
}

template <typename To>
MUNTIN_INLINE auto apply(Op<CastWrap, To>, IntegerPack auto x) {
    return wrap<To>(x);
}

LoopInfo find_cast_loop(const LoopKey &key) { return find_among<Cast, CastWrap>(key); }

} // namespace arm_compute::simd::MUNTIN_LEVEL
