#include "src/cpu/kernels/image/Sampler.h"

namespace arm_compute::cpu {
namespace {

constexpr size_t block_bytes = 16;
constexpr size_t block_values = 8;

size_t entries_for(const Loops &loops, size_t values) {
    return round_up(loops.padded(values), loops.image.vector_bytes);
}

} // namespace

Sampler::Sampler(const Loops &loops, size_t most, Arena &arena)
    : _loops(loops), _taps(arena.take<Tap>(entries_for(loops, most))),
      _offsets(arena.take<int32_t>(entries_for(loops, most))),
      _indices(arena.take(entries_for(loops, most) * block_bytes)),
      _fractions(arena.take<int16_t>(entries_for(loops, most))) {}

void Sampler::plan(size_t row_bytes, size_t most_shift) {
    // The loop's last group steps back to overlap its neighbour.
    const size_t padded = _loops.padded(_count);
    const size_t lanes = _loops.image.vector_bytes;
    std::fill(_taps + _count, _taps + padded, _taps[_count - 1]);
    if (padded % lanes != 0)
        std::copy_backward(_taps + padded - lanes, _taps + padded, _taps + entries_for(_loops, _count));
    for (size_t i = 0; i < entries_for(_loops, _count); ++i) _fractions[i] = _taps[i].fraction;

    const auto last_offset = static_cast<int32_t>(std::max(row_bytes, block_bytes) - block_bytes);
    const auto reach = static_cast<int32_t>(block_bytes - most_shift);
    static_cast<void>(try_plan<1>(last_offset, reach) || try_plan<2>(last_offset, reach) ||
                      try_plan<4>(last_offset, reach) || try_plan<8>(last_offset, reach));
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
                uint8_t *indices =
                    std::fill_n(_indices + at * block_bytes, block_bytes, 0x80) - block_bytes + 2 * load * served;
                for (size_t i = 0; i < served; ++i) {
                    indices[2 * i] = static_cast<uint8_t>(taps[i].first - lowest);
                    indices[2 * i + 1] = static_cast<uint8_t>(taps[i].second - lowest);
                }
            }
        }
    }
    _table = {Loads, _offsets, _indices, _fractions};
    return true;
}

} // namespace arm_compute::cpu
