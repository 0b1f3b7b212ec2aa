// The least, middle and greatest of lines of bytes. The compiler drops whichever exchanges of a sort go unused.
#include "src/cpu/simd/image/Rows.h"

namespace arm_compute::simd::MUNTIN_LEVEL {
namespace {

/// Batcher's odd-even merge sort, as pairs of positions.
template <size_t Count>
struct Network {
    size_t low[Count * Count]{}, high[Count * Count]{}, size = 0;

    consteval Network() {
        for (size_t run = 1; run < Count; run *= 2) {
            for (size_t gap = run; gap > 0; gap /= 2) {
                for (size_t i = gap % run; i + gap < Count; ++i) {
                    if ((i - gap % run) / gap % 2 != 0 || i / (2 * run) != (i + gap) / (2 * run)) continue;
                    low[size] = i;
                    high[size++] = i + gap;
                }
            }
        }
    }
};

template <typename P, size_t Count>
MUNTIN_INLINE void sort_packs(P (&values)[Count]) {
    constexpr Network<Count> network;
    unroll<network.size>([&](auto step) MUNTIN_INLINE_LAMBDA {
        constexpr size_t low = Network<Count>().low[step], high = Network<Count>().high[step];
        const P least = min(values[low], values[high]);
        values[high] = max(values[low], values[high]);
        values[low] = least;
    });
}

using TwoVectors = Pack<uint8_t, shortest_row>;

/// Calls step(line, first) for each group, where line(k) loads that group of a line.
template <typename P, size_t Count>
MUNTIN_INLINE void for_each_column(const uint8_t *const *given, size_t count, auto step) {
    const uint8_t *lines[Count];
    unroll<Count>([&](size_t k) MUNTIN_INLINE_LAMBDA { lines[k] = given[k]; });
    for_each_group<P::lanes>(count, [&](size_t at) MUNTIN_INLINE_LAMBDA {
        step([&](size_t k) MUNTIN_INLINE_LAMBDA { return load<P>(lines[k] + at); }, at);
    });
}

template <bool Larger>
void mix_extremes(uint8_t *to, const uint8_t *const *lines, const Taps &taps, size_t count) {
    const size_t line_count = taps.lines;
    for_each_group<TwoVectors::lanes>(count, [&](size_t at) MUNTIN_INLINE_LAMBDA {
        auto best = load<TwoVectors>(lines[0] + at);
        for (size_t k = 1; k < line_count; ++k) {
            const auto next = load<TwoVectors>(lines[k] + at);
            best = Larger ? max(best, next) : min(best, next);
        }
        store(best, to + at);
    });
}

template <size_t Count>
void sort_lines(uint8_t *to, const uint8_t *const *lines, const Taps &taps, size_t count) {
    const size_t stride = taps.plane_stride;
    for_each_column<TwoVectors, Count>(lines, count, [&](auto line, size_t at) MUNTIN_INLINE_LAMBDA {
        TwoVectors values[Count];
        unroll<Count>([&](size_t k) MUNTIN_INLINE_LAMBDA { values[k] = line(k); });
        sort_packs(values);
        unroll<Count>([&](size_t k) MUNTIN_INLINE_LAMBDA { store(values[k], to + k * stride + at); });
    });
}

/// With its rows sorted too, a square's median is that of three values: for a side of 3 its rising diagonal, and for 5
/// the greatest of the diagonal before, the middle of that one and the least of the one after.
template <size_t Side>
void median_of_sorted(uint8_t *to, const uint8_t *const *lines, const Taps & /*taps*/, size_t count) {
    using P = std::conditional_t<Side == 3, TwoVectors, Bytes>;
    for_each_column<P, Side * Side>(lines, count, [&](auto line, size_t at) MUNTIN_INLINE_LAMBDA {
        P before[Side - 1], diagonal[Side], after[Side - 1];
        unroll<Side>([&](auto rank) MUNTIN_INLINE_LAMBDA {
            P row[Side];
            unroll<Side>([&](size_t column) MUNTIN_INLINE_LAMBDA { row[column] = line(column * Side + rank); });
            sort_packs(row);
            diagonal[rank] = row[Side - 1 - rank];
            if constexpr (rank < Side - 1) before[rank] = row[Side - 2 - rank];
            if constexpr (rank > 0) after[rank - 1] = row[Side - rank];
        });
        sort_packs(diagonal);
        P median = diagonal[Side / 2];
        if constexpr (Side == 5) {
            P finalists[] = {max(max(before[0], before[1]), max(before[2], before[3])), median,
                             min(min(after[0], after[1]), min(after[2], after[3]))};
            sort_packs(finalists);
            median = finalists[1];
        }
        store(median, to + at);
    });
}

} // namespace

MixLoop find_ranked_mix(const ops::Mix &mix) {
    switch (mix.kind) {
    case ops::Mix::Kind::Least: return mix_extremes<false>;
    case ops::Mix::Kind::Greatest: return mix_extremes<true>;
    case ops::Mix::Kind::Sort: return mix.lines == 3 ? sort_lines<3> : sort_lines<5>;
    default: return mix.lines == 9 ? median_of_sorted<3> : median_of_sorted<5>;
    }
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
