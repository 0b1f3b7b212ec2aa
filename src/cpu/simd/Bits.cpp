// The vector functions of ops on truth values and bits.
#include "src/cpu/simd/Loops.h"

namespace arm_compute::simd::MUNTIN_LEVEL {

MUNTIN_INLINE auto apply(Op<LogicalAnd>, IntegerPack auto a, IntegerPack auto b) { return min(min(a, b), 1); }
MUNTIN_INLINE auto apply(Op<LogicalOr>, IntegerPack auto a, IntegerPack auto b) { return min(a | b, 1); }
MUNTIN_INLINE auto apply(Op<LogicalNot>, IntegerPack auto x) { return saturating_subtract(1, x); }

MUNTIN_INLINE auto apply(Op<BitAnd>, IntegerPack auto a, IntegerPack auto b) { return a & b; }
MUNTIN_INLINE auto apply(Op<BitOr>, IntegerPack auto a, IntegerPack auto b) { return a | b; }
MUNTIN_INLINE auto apply(Op<BitXor>, IntegerPack auto a, IntegerPack auto b) { return a ^ b; }
MUNTIN_INLINE auto apply(Op<BitNot>, IntegerPack auto x) { return ~x; }

#if HWY_ARCH_ARM_A64
/// The sums of each `Run` adjacent bytes. A pairwise add sums and narrows in one instruction.
template <size_t Run, size_t N>
MUNTIN_INLINE Pack<uint8_t, N / Run> sum_runs(const Pack<uint8_t, N> &bytes) {
    if constexpr (Run == 1) {
        return bytes;
    } else {
        return sum_runs<Run / 2>(assemble<Pack<uint8_t, N / 2>>([&](size_t i) MUNTIN_INLINE_LAMBDA {
            return hn::Vec128<uint8_t>(vpaddq_u8(bytes.parts[2 * i].raw, bytes.parts[2 * i + 1].raw));
        }));
    }
}
#endif

template <IntegerPack P>
MUNTIN_INLINE Pack<uint8_t, P::lanes> apply(Op<PopCount>, P x) {
    using Lane = typename P::Lane;
#if HWY_ARCH_ARM_A64
    return sum_runs<sizeof(Lane)>(assemble<Pack<uint8_t, P::lanes * sizeof(Lane)>>([&](size_t i) MUNTIN_INLINE_LAMBDA {
        return hn::PopulationCount(hn::BitCast(hn::Full128<uint8_t>(), x.parts[i]));
    }));
#else
    const auto count = [](auto v) MUNTIN_INLINE_LAMBDA {
        if constexpr (sizeof(Lane) == 8 && HWY_ARCH_X86 && HWY_TARGET != HWY_AVX3_DL) { // one instruction sums 8 bytes
            return hn::SumsOf8(hn::PopulationCount(hn::BitCast(hn::ScalableTag<uint8_t>(), v)));
        } else {
            return hn::PopulationCount(v);
        }
    };
    const auto counts = each(count, x);
    if constexpr (sizeof(Lane) == 1) {
        return counts;
    } else if constexpr (sizeof(Lane) == 8) {
        return convert<uint8_t>(wrap<int32_t>(counts));
    } else { // x86 narrows signed lanes with saturation in one instruction
        return convert<uint8_t>(bits_as<hwy::MakeSigned<Lane>>(counts));
    }
#endif
}

LoopInfo find_bit_loop(const LoopKey &key) {
    return find_among<LogicalAnd, LogicalOr, LogicalNot, BitAnd, BitOr, BitXor, BitNot, PopCount>(key);
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
