// Running sums along a row, and Hamming distances.
#include "src/cpu/simd/image/Rows.h"

namespace arm_compute::simd::MUNTIN_LEVEL {

void integrate(uint8_t *to, const uint8_t *above, const uint8_t *row, size_t count) {
    const hn::Full128<uint16_t> words;
    const hn::Full128<uint32_t> sums;
    auto carry = hn::Zero(sums);
    size_t at = 0;
    for (; at + 8 <= count; at += 8) {
        auto prefix = hn::PromoteTo(words, hn::LoadU(hn::Full64<uint8_t>(), row + at));
        prefix = hn::Add(prefix, hn::ShiftLeftLanes<1>(words, prefix));
        prefix = hn::Add(prefix, hn::ShiftLeftLanes<2>(words, prefix));
        prefix = hn::Add(prefix, hn::ShiftLeftLanes<4>(words, prefix));
        const auto upper = hn::PromoteUpperTo(sums, prefix);
        store_vector(hn::Add(hn::Add(hn::PromoteLowerTo(sums, prefix), carry), load_vector(sums, above + 4 * at)),
                     to + 4 * at);
        store_vector(hn::Add(hn::Add(upper, carry), load_vector(sums, above + 4 * at + 16)), to + 4 * at + 16);
        carry = hn::Add(carry, hn::Broadcast<3>(upper));
    }
    // A running sum cannot step back to overlap.
    for (uint32_t sum = hn::GetLane(carry), total = 0; at < count; ++at) {
        std::memcpy(&total, above + 4 * at, 4);
        total += sum += row[at];
        std::memcpy(to + 4 * at, &total, 4);
    }
}

bool measure_distances(uint16_t *distances, const uint8_t *columns, const uint8_t *query, size_t length,
                       uint16_t to_beat) {
    using Counts = Pack<uint8_t, shortest_row>;
    using Totals = Pack<uint16_t, shortest_row>;
    constexpr size_t bytes_in_a_count = 16;
    Totals totals = splat<Totals>(0);
    for (size_t first = 0; first < length; first += bytes_in_a_count) {
        Counts counts = splat<Counts>(0);
        for (size_t i = first; i < HWY_MIN(first + bytes_in_a_count, length); ++i)
            counts = counts + each([](auto v) MUNTIN_INLINE_LAMBDA { return hn::PopulationCount(v); },
                                   load<Counts>(columns + i * Counts::lanes) ^ query[i]);
        totals = totals + widen<uint16_t>(counts);
    }
    if (all(fold(totals, [](const auto &a, const auto &b) MUNTIN_INLINE_LAMBDA { return min(a, b); }) >= to_beat))
        return false;
    store(totals, reinterpret_cast<uint8_t *>(distances));
    return true;
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
