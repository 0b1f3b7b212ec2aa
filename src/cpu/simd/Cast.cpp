// The vector functions of casts.
#include "src/cpu/simd/Loops.h"

namespace arm_compute::simd::MUNTIN_LEVEL {

/// The loop converts what it stores. On the way to F16 it can best do that from F32.
template <typename To, AnyPack P>
MUNTIN_INLINE auto apply(Op<Cast, To>, P x) {
    return convert<
        std::conditional_t<std::same_as<To, F16> && std::integral<typename P::Lane>, float, typename P::Lane>>(x);
}

template <typename To>
MUNTIN_INLINE auto apply(Op<CastWrap, To>, IntegerPack auto x) {
    return wrap<To>(x);
}

LoopInfo find_cast_loop(const LoopKey &key) { return find_among<Cast, CastWrap>(key); }

} // namespace arm_compute::simd::MUNTIN_LEVEL
