#include "src/cpu/kernels/image/Sampler.h"

namespace arm_compute::cpu {
namespace {

constexpr size_t block_bytes = 16;
constexpr size_t block_values = 8;

size_t values_in_group(const Loops &loops) {
    return loops.image.vector_bytes * loops.image.sampled_bytes / block_bytes;
}

size_t entries_for(const Loops &loops, size_t values) { return round_up(loops.padded(values), values_in_group(loops)); }

} // namespace

Sampler::Sampler(const Loops &loops, size_t most, Arena &arena)
    : _loops(loops), _taps(arena.take<Tap>(entries_for(loops, most))),
      _offsets(arena.take<int32_t>(entries_for(loops, most))),
      _indices(arena.take(entries_for(loops, most) * block_bytes)),
      _fractions(arena.take<int16_t>(entries_for(loops, most))) {}

void Sampler::plan(size_t row_bytes, size_t most_shift) {
    // The loop's last group steps back to overlap its neighbour.
    const size_t padded = _padded = _loops.padded(_count);
    const size_t lanes = values_in_group(_loops);
    std::fill(_taps + _count, _taps + padded, _taps[_count - 1]);
    if (padded % lanes != 0)
        std::copy_backward(_taps + padded - lanes, _taps + padded, _taps + entries_for(_loops, _count));

    const size_t loaded = _loops.image.sampled_bytes;
    const auto last_offset = static_cast<int32_t>(std::max(row_bytes, loaded) - loaded);
    const auto reach = static_cast<int32_t>(loaded - most_shift);
    static_cast<void>(try_plan<1>(last_offset, reach) || try_plan<2>(last_offset, reach) ||
                      try_plan<4>(last_offset, reach) || try_plan<8>(last_offset, reach));
    plan_fractions();
    for (const bool reads_lower_row : {false, true}) {
        _to_bytes[reads_lower_row] = _loops.image.find_sample(_table, false, reads_lower_row);
        _to_levels[reads_lower_row] = _loops.image.find_sample(_table, true, reads_lower_row);
    }
}

void Sampler::plan_fractions() {
    constexpr int sixty_fourth = 1 << (15 - simd::level_bits);
    const std::span taps(_taps, entries_for(_loops, _count));
    _table.has_weights = std::ranges::all_of(taps, [](const Tap &tap) { return tap.fraction % sixty_fourth == 0; });
    if (!_table.has_weights) return static_cast<void>(std::ranges::transform(taps, _fractions, &Tap::fraction));
    for (size_t i = 0; i < taps.size(); ++i) {
        auto *weights = reinterpret_cast<uint8_t *>(_fractions + round_down(i, block_values));
        const int second = taps[i].fraction / sixty_fourth;
        weights[place_of(i % block_values, 0)] = static_cast<uint8_t>(64 - second);
        weights[place_of(i % block_values, 1)] = static_cast<uint8_t>(second);
    }
}

template <size_t Loads>
bool Sampler::try_plan(int32_t last_offset, int32_t reach) {
    constexpr size_t served = block_values / Loads;
    const size_t blocks = _loops.image.vector_bytes / block_bytes;
    const Tap *taps = _taps;
    for (size_t entry = 0; taps != _taps + entries_for(_loops, _count); entry += Loads * blocks) {
        for (size_t block = 0; block < blocks; ++block) {
            for (size_t load = 0; load < Loads; ++load, taps += served) {
                int32_t lowest = last_offset;
                int32_t highest = 0;
                for (size_t i = 0; i < served; ++i) {
                    lowest = std::min({lowest, taps[i].first, taps[i].second});
                    highest = std::max({highest, taps[i].first, taps[i].second});
                }
                if (highest - lowest >= reach) return false;
                const size_t at = entry + load * blocks + block;
                _offsets[at] = lowest;
                uint8_t *indices = std::fill_n(_indices + at * block_bytes, block_bytes, 0x80) - block_bytes;
                for (size_t i = 0; i < served; ++i) {
                    indices[place_of(load * served + i, 0)] = static_cast<uint8_t>(taps[i].first - lowest);
                    indices[place_of(load * served + i, 1)] = static_cast<uint8_t>(taps[i].second - lowest);
                }
            }
        }
    }
    _table = {Loads, _offsets, _indices, _fractions, false};
    return true;
}

} // namespace arm_compute::cpu
