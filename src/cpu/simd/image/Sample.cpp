// Resampling along a row, by tables.
#include "src/cpu/simd/image/Rows.h"

namespace arm_compute::simd::MUNTIN_LEVEL {
namespace {

constexpr size_t blocks_in_vector = vector_bytes / 16;
using SampledLevels = Pack<int16_t, vector_bytes>;

/// 16 bytes from each of several offsets.
template <typename Tag>
MUNTIN_INLINE hn::Vec<Tag> load_blocks(Tag tag, const uint8_t *row, const int32_t *offsets) {
    if constexpr (hn::MaxLanes(Tag()) == 16) {
        return hn::LoadU(tag, row + *offsets);
    } else {
        const hn::Half<Tag> half;
        return hn::Combine(tag, load_blocks(half, row, offsets + hn::MaxLanes(half) / 16),
                           load_blocks(half, row, offsets));
    }
}

template <size_t Loads>
MUNTIN_INLINE SampledLevels pick_pairs(const uint8_t *row, const int32_t *offsets,
                                       const hn::Vec<ByteTag> (&indices)[2 * Loads]) {
    return assemble<SampledLevels>([&](size_t part) MUNTIN_INLINE_LAMBDA {
        const auto block = [&](size_t k) MUNTIN_INLINE_LAMBDA {
            return load_blocks(ByteTag(), row, offsets + (part * Loads + k) * blocks_in_vector);
        };
        auto pairs = hn::TableLookupBytesOr0(block(0), indices[part * Loads]);
        unroll<Loads - 1>([&](size_t k) MUNTIN_INLINE_LAMBDA {
#if HWY_ARCH_ARM_A64
            pairs.raw = vqtbx1q_u8(pairs.raw, block(k + 1).raw, indices[part * Loads + k + 1].raw);
#else
            pairs = hn::Or(pairs, hn::TableLookupBytesOr0(block(k + 1), indices[part * Loads + k + 1]));
#endif
        });
        return hn::BitCast(LevelTag(), pairs);
    });
}

/// Calls step(pairs_of, fractions, first) for each group, where pairs_of(row) picks its pairs.
template <size_t Loads, bool Shifts>
MUNTIN_INLINE void for_each_pick(SampleTable table, size_t shift, size_t count, auto step) {
    const auto shifts = hn::Set(ByteTag(), static_cast<uint8_t>(shift));
    for_each_group<SampledLevels::lanes>(count, [&](size_t at) MUNTIN_INLINE_LAMBDA {
        hn::Vec<ByteTag> indices[2 * Loads];
        unroll<2 * Loads>([&](size_t k) MUNTIN_INLINE_LAMBDA {
            indices[k] = hn::LoadU(ByteTag(), table.indices + k * vector_bytes);
            if constexpr (Shifts) indices[k] = hn::Add(indices[k], shifts);
        });
        step([&](const uint8_t *row) MUNTIN_INLINE_LAMBDA { return pick_pairs<Loads>(row, table.offsets, indices); },
             reinterpret_cast<const uint8_t *>(table.fractions), at);
        table.offsets += 2 * Loads * blocks_in_vector;
        table.indices += 2 * Loads * vector_bytes;
        table.fractions += SampledLevels::lanes;
    });
}

template <size_t Loads, bool AsLevels, bool HasLowerRow>
void sample_row(uint8_t *to, const SampleTable &table, RowPair rows, size_t shift, size_t count) {
    for_each_pick<Loads, AsLevels>(
        table, shift, count, [&](auto pairs_of, const uint8_t *across, size_t at) MUNTIN_INLINE_LAMBDA {
            const auto fractions = load<SampledLevels>(across);
            SampledLevels levels = between_pairs(pairs_of(rows.upper), fractions);
            if constexpr (HasLowerRow)
                levels =
                    levels + times_fraction(between_pairs(pairs_of(rows.lower), fractions) - levels, rows.fraction);
            if constexpr (AsLevels) {
                store(levels, to + at * sizeof(int16_t));
            } else {
                store(rounded_to_bytes<level_bits>(levels), to + at);
            }
        });
}

} // namespace

void split_pairs(int16_t *first, int16_t *second, const SampleTable &table, const uint8_t *row, size_t count) {
    visit_count<1, 2, 4, 8>(table.loads, [&](auto loads) MUNTIN_INLINE_LAMBDA {
        for_each_pick<loads, false>(
            table, 0, count, [&](auto pairs_of, const uint8_t * /*fractions*/, size_t at) MUNTIN_INLINE_LAMBDA {
                const auto pairs = bits_of(pairs_of(row));
                store(shift_right<8 - level_bits>(pairs) & (255 << level_bits),
                      reinterpret_cast<uint8_t *>(second + at));
                store(shift_left<level_bits>(pairs & 255), reinterpret_cast<uint8_t *>(first + at));
            });
    });
}

void sample(uint8_t *to, bool as_levels, const SampleTable &table, const RowPair &rows, size_t shift, size_t count) {
    visit_count<1, 2, 4, 8>(table.loads, [&](auto loads) MUNTIN_INLINE_LAMBDA {
        const auto loop = rows.fraction != 0
                              ? (as_levels ? sample_row<loads, true, true> : sample_row<loads, false, true>)
                              : (as_levels ? sample_row<loads, true, false> : sample_row<loads, false, false>);
        loop(to, table, rows, shift, count);
    });
}

void gather(float *to, const float *from, const int32_t *indices, const float *weights, size_t taps, size_t count) {
    using Reals = Pack<float, vector_bytes / 2>;
    for_each_group<Reals::lanes>(count, [&](size_t at) MUNTIN_INLINE_LAMBDA {
        Reals sum = splat<Reals>(-0.f);
        for (size_t entry = at; entry < taps * count; entry += count) {
            const auto weight = load<Reals>(reinterpret_cast<const uint8_t *>(weights + entry));
            const Reals values =
                each([&](auto index) MUNTIN_INLINE_LAMBDA { return hn::GatherIndex(Reals::Tag(), from, index); },
                     load<Reals::With<int32_t>>(reinterpret_cast<const uint8_t *>(indices + entry)));
            sum = select(equal(weight, 0), sum, sum + weight * values); // an infinite neighbour would make a NaN
        }
        store(sum, reinterpret_cast<uint8_t *>(to + at));
    });
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
