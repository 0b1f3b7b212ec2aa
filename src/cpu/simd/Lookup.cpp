// The vector function that looks bytes up in a table of 256. Each instruction set has its own way.
#include "src/cpu/simd/Loops.h"

namespace arm_compute::simd::MUNTIN_LEVEL {

// SSE2 cannot shuffle bytes, and Armv7 only eight at a time. There, tables are not worth it.
#define MUNTIN_HAS_LOOKUP (HWY_ARCH_ARM_A64 || (HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2))

#if HWY_ARCH_ARM_A64

/// GCC 12 keeps four registers together only in a variable of their own.
struct Table {
    const uint8x16x4_t &first, &second, &third, &fourth;
};

MUNTIN_INLINE void prepare(Op<Lookup>, const Parameters &parameters, auto loop) {
    const uint8x16x4_t first = vld1q_u8_x4(parameters.table);
    const uint8x16x4_t second = vld1q_u8_x4(parameters.table + 64);
    const uint8x16x4_t third = vld1q_u8_x4(parameters.table + 128);
    const uint8x16x4_t fourth = vld1q_u8_x4(parameters.table + 192);
    loop(Table{first, second, third, fourth});
}

/// An index past a quarter's end gives 0.
template <IntegerPack P>
MUNTIN_INLINE P apply(Op<Lookup>, const Table &table, P x) {
    const auto from = [&](const uint8x16x4_t &quarter, int start) MUNTIN_INLINE_LAMBDA {
        return each([&](auto v) MUNTIN_INLINE_LAMBDA { return decltype(v)(vqtbl4q_u8(quarter, v.raw)); }, x ^ start);
    };
    return from(table.first, 0) | from(table.second, 64) | from(table.third, 128) | from(table.fourth, 192);
}

#elif HWY_TARGET == HWY_AVX3_DL

using Table = Pack<uint8_t, 256>;

MUNTIN_INLINE void prepare(Op<Lookup>, const Parameters &parameters, auto loop) { loop(load<Table>(parameters.table)); }

template <IntegerPack P>
MUNTIN_INLINE P apply(Op<Lookup>, const Table &table, P x) {
    const auto from = [&](size_t half) MUNTIN_INLINE_LAMBDA {
        return each(
            [&](auto v) MUNTIN_INLINE_LAMBDA {
                return decltype(v){
                    _mm512_permutex2var_epi8(table.parts[2 * half].raw, v.raw, table.parts[2 * half + 1].raw)};
            },
            x);
    };
    return select(x < 128, from(0), from(1));
}

#elif MUNTIN_HAS_LOOKUP

/// A register for each 16 entries. Within each half of the table, it holds how they differ from the 16 before.
using Table = Pack<uint8_t, 16 * vector_bytes>;

MUNTIN_INLINE void prepare(Op<Lookup>, const Parameters &parameters, auto loop) {
    const auto row = [&](size_t i)
                         MUNTIN_INLINE_LAMBDA { return hn::LoadDup128(Table::Tag(), parameters.table + 16 * i); };
    loop(assemble<Table>([&](size_t i)
                             MUNTIN_INLINE_LAMBDA { return i % 8 == 0 ? row(i) : hn::Xor(row(i), row(i - 1)); }));
}

/// A negative index gives 0, so the differences add up as far as the entry's own row.
template <IntegerPack P>
MUNTIN_INLINE P apply(Op<Lookup>, const Table &table, P x) {
    return each(
        [&](auto v) MUNTIN_INLINE_LAMBDA {
            const Table::Tag tag;
            auto index = hn::And(v, hn::Set(tag, 127));
            auto low = hn::Zero(tag);
            auto high = hn::Zero(tag);
            unroll<8>([&](size_t row) MUNTIN_INLINE_LAMBDA {
                low = hn::Xor(low, hn::TableLookupBytesOr0(table.parts[row], index));
                high = hn::Xor(high, hn::TableLookupBytesOr0(table.parts[row + 8], index));
                index = hn::Sub(index, hn::Set(tag, 16));
            });
            return hn::IfThenElse(hn::TestBit(v, hn::Set(tag, 128)), high, low);
        },
        x);
}

#endif

LoopInfo find_lookup_loop([[maybe_unused]] const LoopKey &key) {
#if MUNTIN_HAS_LOOKUP
    return find_among<Lookup>(key);
#else
    return {};
#endif
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
