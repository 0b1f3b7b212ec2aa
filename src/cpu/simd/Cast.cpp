// The loops of casts.
#include "src/cpu/simd/Quick.h"

namespace arm_compute::simd::MUNTIN_LEVEL {

namespace {

/// Casts that do the same to the bits share a loop.
template <typename To, typename From>
constexpr LoopInfo cast_loop(bool wraps) {
    using Bits = hwy::MakeUnsigned<To>;
    if constexpr (std::same_as<To, From>) {
        return LoopOf<Op<CastWrap, Bits>, Bits, Bits>::info();
    } else if constexpr (!std::integral<To> || !std::integral<From>) {
        return LoopOf<Op<Cast, To>, To, From>::info();
    } else {
        using Source = std::conditional_t<(sizeof(From) < sizeof(To)), From, hwy::MakeUnsigned<From>>;
        constexpr LoopInfo wrapping = LoopOf<Op<CastWrap, Bits>, Bits, Source>::info();
        if constexpr (sizeof(From) < sizeof(To) && (std::is_signed_v<To> || !std::is_signed_v<From>)) {
            return wrapping;
        } else {
            return wraps ? wrapping : LoopOf<Op<Cast, To>, To, From>::info();
        }
    }
}

} // namespace

LoopInfo find_cast_loop(const LoopKey &key) {
    LoopInfo found;
    if (key.op != Cast && key.op != CastWrap) return found;
    visit_lane_type(key.operand, [&]<typename From>(std::type_identity<From>) {
        visit_lane_type(key.result,
                        [&]<typename To>(std::type_identity<To>) { found = cast_loop<To, From>(key.op == CastWrap); });
    });
    return found;
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
