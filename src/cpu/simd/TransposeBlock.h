// Transposition of one block, in registers.
#pragma once

#include "src/cpu/simd/Level.h"

namespace arm_compute::simd::MUNTIN_LEVEL {

/// A block: as many columns as fill a vector, and as many rows as fill 16 bytes.
template <typename T>
constexpr size_t block_columns = vector_bytes / sizeof(T);
template <typename T>
constexpr size_t block_rows = 16 / sizeof(T);

/// 16 bytes from each of several lines, `stride` apart.
template <typename Tag>
MUNTIN_INLINE hn::Vec<Tag> load_pieces(Tag tag, const uint8_t *from, ptrdiff_t stride) {
    constexpr ptrdiff_t pieces = hn::MaxLanes(Tag()) * sizeof(hn::TFromD<Tag>) / 16;
    if constexpr (pieces == 1) {
        return load_vector(tag, from);
    } else {
        const hn::Half<Tag> half;
        return hn::Combine(tag, load_pieces(half, from + pieces / 2 * stride, stride), load_pieces(half, from, stride));
    }
}

/// On x86, hides the sum from the compiler, which would otherwise keep every line's offset on the stack.
template <typename Byte>
MUNTIN_INLINE void advance(Byte *&pointer, ptrdiff_t stride) {
    pointer += stride;
    if constexpr (HWY_ARCH_X86) asm("" : "+r"(pointer));
}

template <size_t Count>
struct Lines {
    hn::Vec<hn::ScalableTag<uint8_t>> line[Count];
};

#if HWY_ARCH_ARM_A64
#define MUNTIN_TRN(Lane, suffix)                                                                                       \
    MUNTIN_INLINE Lines<2> transpose_pairs(hn::Vec128<Lane> a, hn::Vec128<Lane> b) {                                   \
        const auto as_line = [](auto raw) { return hn::BitCast(hn::Full128<uint8_t>(), hn::Vec128<Lane>(raw)); };      \
        return {{as_line(vtrn1q_##suffix(a.raw, b.raw)), as_line(vtrn2q_##suffix(a.raw, b.raw))}};                     \
    }
MUNTIN_TRN(uint8_t, u8)
MUNTIN_TRN(uint16_t, u16)
MUNTIN_TRN(uint32_t, u32)
MUNTIN_TRN(uint64_t, u64)
#undef MUNTIN_TRN
#endif

/// Reads `Count` source lines and transposes them within each 16 bytes, by merging the two halves' results. Finishing
/// one half before starting on the other keeps few registers live.
template <typename T, size_t Count>
MUNTIN_INLINE Lines<Count> gather_lines(const uint8_t *&from, ptrdiff_t stride) {
    const hn::ScalableTag<uint8_t> bytes;
    Lines<Count> merged;
    if constexpr (Count == 1) {
        merged.line[0] = load_pieces(bytes, from, ptrdiff_t{block_rows<T>} * stride);
        advance(from, stride);
    } else {
        const auto first = gather_lines<T, Count / 2>(from, stride);
        const auto second = gather_lines<T, Count / 2>(from, stride);
        const hn::ScalableTag<hwy::UnsignedFromSize<sizeof(T) * Count / 2>> units;
        unroll<Count / 2>([&](size_t i) MUNTIN_INLINE_LAMBDA {
            const auto a = hn::BitCast(units, first.line[i]);
            const auto b = hn::BitCast(units, second.line[i]);
#if HWY_ARCH_ARM_A64
            const Lines<2> pair = transpose_pairs(a, b);
            merged.line[i] = pair.line[0];
            merged.line[i + Count / 2] = pair.line[1];
#else
            merged.line[2 * i] = hn::BitCast(bytes, hn::InterleaveLower(units, a, b));
            merged.line[2 * i + 1] = hn::BitCast(bytes, hn::InterleaveUpper(units, a, b));
#endif
        });
    }
    return merged;
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
