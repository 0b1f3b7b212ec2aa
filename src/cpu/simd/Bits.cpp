// The vector functions of ops on truth values and bits.
#include "src/cpu/simd/Quick.h"

namespace arm_compute::simd::MUNTIN_LEVEL {

/// The sums of each `Run` adjacent bytes, which must be small. Each 16 bytes of a register are packed on their own.
template <size_t Run, size_t N>
MUNTIN_INLINE Pack<uint8_t, N / Run> sum_runs(const Pack<uint8_t, N> &bytes) {
    if constexpr (Run == 1) {
        return bytes;
    } else {
        return sum_runs<Run / 2>(assemble<Pack<uint8_t, N / 2>>([&](size_t i) MUNTIN_INLINE_LAMBDA {
#if HWY_ARCH_ARM_A64 // one instruction sums and narrows
            return hn::Vec128<uint8_t>(vpaddq_u8(bytes.parts[2 * i].raw, bytes.parts[2 * i + 1].raw));
#else
            const auto pairs = [&](size_t at) MUNTIN_INLINE_LAMBDA {
                return hn::SatWidenMulPairwiseAdd(hn::ScalableTag<int16_t>(), bytes.parts[at],
                                                  hn::Set(hn::ScalableTag<int8_t>(), 1));
            };
            return hn::ReorderDemote2To(hn::ScalableTag<uint8_t>(), pairs(2 * i), pairs(2 * i + 1));
#endif
        }));
    }
}

template <IntegerPack P>
MUNTIN_INLINE Pack<uint8_t, P::lanes> apply(Op<PopCount>, P x) {
    constexpr size_t size = sizeof(typename P::Lane);
    const auto counts = sum_runs<size>(assemble<Pack<uint8_t, P::lanes * size>>([&](size_t i) MUNTIN_INLINE_LAMBDA {
        return hn::PopulationCount(hn::BitCast(hn::ScalableTag<uint8_t>(), x.parts[i]));
    }));
    if constexpr (size == 1 || vector_bytes == 16) {
        return counts;
    } else { // one permutation deals the blocks' pieces out in turn
        using Piece = hwy::UnsignedFromSize<16 / size>;
        const hn::ScalableTag<Piece> pieces;
        static constexpr auto order = []<size_t... I>(std::index_sequence<I...>) {
            return std::array{static_cast<Piece>(I % (vector_bytes / 16) * size + I / (vector_bytes / 16))...};
        }(std::make_index_sequence<hn::MaxLanes(pieces)>());
        return each(
            [&](auto v) MUNTIN_INLINE_LAMBDA {
                return hn::BitCast(
                    hn::ScalableTag<uint8_t>(),
                    hn::TableLookupLanes(hn::BitCast(pieces, v), hn::SetTableIndices(pieces, order.data())));
            },
            counts);
    }
}

LoopInfo find_bit_loop(const LoopKey &key) {
    return find_among<LogicalAnd, LogicalOr, LogicalNot, BitAnd, BitOr, BitXor, BitNot, PopCount>(key);
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
