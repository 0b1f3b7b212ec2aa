// Resampling along a row, by tables.
#include "src/cpu/simd/image/Rows.h"

namespace arm_compute::simd::MUNTIN_LEVEL {
namespace {

constexpr size_t blocks_in_vector = vector_bytes / 16;
using SampledLevels = Pack<int16_t, vector_bytes * sampled_bytes / 16>;
constexpr size_t parts = SampledLevels::registers;

template <size_t Loads>
MUNTIN_INLINE SampledLevels pick_pairs(const uint8_t *row, const int32_t *offsets,
                                       const hn::Vec<ByteTag> (&indices)[parts * Loads]) {
    return assemble<SampledLevels>([&](size_t part) MUNTIN_INLINE_LAMBDA {
        const auto picked = [&](size_t k) MUNTIN_INLINE_LAMBDA {
#if HWY_ARCH_ARM_A64
            return hn::Vec<ByteTag>(vqtbl2q_u8(vld1q_u8_x2(row + offsets[k]), indices[k].raw));
#else
            return hn::TableLookupBytesOr0(load_blocks(ByteTag(), row, offsets + k * blocks_in_vector), indices[k]);
#endif
        };
        auto pairs = picked(part * Loads);
        unroll<Loads - 1>([&](size_t k) MUNTIN_INLINE_LAMBDA { pairs = hn::Or(pairs, picked(part * Loads + k + 1)); });
        return hn::BitCast(LevelTag(), pairs);
    });
}

/// The first or second byte of each pair that was picked, as a level.
template <bool Second>
MUNTIN_INLINE SampledLevels levels_of(const SampledLevels &pairs) {
#if HWY_ARCH_ARM_A64
    return each(
        [](auto v) MUNTIN_INLINE_LAMBDA {
            const uint8x16_t bytes = vreinterpretq_u8_s16(v.raw);
            return hn::Vec128<int16_t>(vreinterpretq_s16_u16(Second ? vshll_high_n_u8(bytes, level_bits)
                                                                    : vshll_n_u8(vget_low_u8(bytes), level_bits)));
        },
        pairs);
#else
    return Second ? bits_as<int16_t>(shift_right<8 - level_bits>(bits_of(pairs))) & (255 << level_bits)
                  : shift_left<level_bits>(pairs & 255);
#endif
}

template <bool HasWeights>
MUNTIN_INLINE SampledLevels interpolated(const SampledLevels &pairs, const SampledLevels &fractions) {
#if HWY_ARCH_ARM_A64
    if constexpr (!HasWeights) return between(levels_of<false>(pairs), levels_of<true>(pairs), fractions);
    return each(
        [](auto v, auto w) MUNTIN_INLINE_LAMBDA {
            const uint8x16_t bytes = vreinterpretq_u8_s16(v.raw), weights = vreinterpretq_u8_s16(w.raw);
            return hn::Vec128<int16_t>(vreinterpretq_s16_u16(
                vmlal_high_u8(vmull_u8(vget_low_u8(bytes), vget_low_u8(weights)), bytes, weights)));
        },
        pairs, fractions);
#else
    if constexpr (!HasWeights) return between_pairs(pairs, fractions);
    return each([](auto v, auto w) MUNTIN_INLINE_LAMBDA { return weighed_pairs(v, w); }, pairs, fractions);
#endif
}

/// Calls step(pairs_of, fractions, first) for each group, where pairs_of(row) picks its pairs.
template <size_t Loads, bool Shifts>
MUNTIN_INLINE void for_each_pick(SampleTable table, size_t shift, size_t count, auto step) {
    const auto shifts = hn::Set(ByteTag(), static_cast<uint8_t>(shift));
    for_each_group<SampledLevels::lanes>(count, [&](size_t at) MUNTIN_INLINE_LAMBDA {
        hn::Vec<ByteTag> indices[parts * Loads];
        unroll<parts * Loads>([&](size_t k) MUNTIN_INLINE_LAMBDA {
            indices[k] = hn::LoadU(ByteTag(), table.indices + k * vector_bytes);
            if constexpr (Shifts) indices[k] = hn::Add(indices[k], shifts);
        });
        step([&](const uint8_t *row) MUNTIN_INLINE_LAMBDA { return pick_pairs<Loads>(row, table.offsets, indices); },
             reinterpret_cast<const uint8_t *>(table.fractions), at);
        table.offsets += parts * Loads * blocks_in_vector;
        table.indices += parts * Loads * vector_bytes;
        table.fractions += SampledLevels::lanes;
    });
}

template <size_t Loads, bool HasWeights, bool AsLevels, bool HasLowerRow>
void sample_row(uint8_t *to, const SampleTable &table, const RowPair &given, size_t shift, size_t count) {
    const RowPair rows = given;
    for_each_pick<Loads, AsLevels>(
        table, shift, count, [&](auto pairs_of, const uint8_t *across, size_t at) MUNTIN_INLINE_LAMBDA {
            const auto fractions = load<SampledLevels>(across);
            const SampledLevels upper = pairs_of(rows.upper), lower = HasLowerRow ? pairs_of(rows.lower) : upper;
            SampledLevels levels = interpolated<HasWeights>(upper, fractions);
            if constexpr (HasLowerRow)
                levels = between(levels, interpolated<HasWeights>(lower, fractions), rows.fraction);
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
        for_each_pick<loads, false>(table, 0, count,
                                    [&](auto pairs_of, const uint8_t * /*fractions*/, size_t at) MUNTIN_INLINE_LAMBDA {
                                        const SampledLevels pairs = pairs_of(row);
                                        store(levels_of<true>(pairs), reinterpret_cast<uint8_t *>(second + at));
                                        store(levels_of<false>(pairs), reinterpret_cast<uint8_t *>(first + at));
                                    });
    });
}

void split_pixels(const std::array<int16_t *, 3> &given, const int16_t *pixels, size_t count) {
    const std::array lines = given;
    for (size_t at = 0; at < count; at += hn::Lanes(LevelTag())) {
        hn::Vec<LevelTag> channels[4];
        hn::LoadInterleaved4(LevelTag(), pixels + 4 * at, channels[0], channels[1], channels[2], channels[3]);
        unroll<3>([&](size_t c) MUNTIN_INLINE_LAMBDA { hn::StoreU(channels[c], LevelTag(), lines[c] + at); });
    }
}

SampleLoop find_sample(const SampleTable &table, bool as_levels, bool reads_lower_row) {
    SampleLoop found = nullptr;
    visit_count<1, 2, 4, 8>(table.loads, [&](auto loads) MUNTIN_INLINE_LAMBDA {
        visit_count<0, 1>(table.has_weights, [&](auto has_weights) MUNTIN_INLINE_LAMBDA {
            constexpr bool weighs = has_weights != 0;
            found =
                reads_lower_row
                    ? (as_levels ? sample_row<loads, weighs, true, true> : sample_row<loads, weighs, false, true>)
                    : (as_levels ? sample_row<loads, weighs, true, false> : sample_row<loads, weighs, false, false>);
        });
    });
    return found;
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
