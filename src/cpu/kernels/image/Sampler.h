#pragma once

#include "src/cpu/kernels/image/Image.h"

#include <span>

namespace arm_compute::cpu {

/// Resamples rows of bytes, in any pattern that is the same for each row.
class Sampler {
public:
    /// An output value lies `fraction` / 2^15 of the way between two bytes of a row, which are less than 8 apart.
    struct Tap {
        int32_t first, second;
        int16_t fraction;
    };

    /// For up to `most` output values.
    Sampler(const Loops &loops, size_t most, Arena &arena);

    /// Fill these in, and then call plan().
    std::span<Tap> taps(size_t count) { return {_taps, _count = count}; }
    /// Rows have `row_bytes`, or are a RowReader's copies. Runs may shift every tap by up to `most_shift`.
    void plan(size_t row_bytes, size_t most_shift = 0);

    /// Both write padded(count) values.
    void to_bytes(uint8_t *to, const simd::RowPair &rows) const {
        _to_bytes[rows.fraction != 0](to, _table, rows, 0, _padded);
    }
    void to_levels(int16_t *to, const simd::RowPair &rows, size_t shift = 0) const {
        _to_levels[rows.fraction != 0](reinterpret_cast<uint8_t *>(to), _table, rows, shift, _padded);
    }
    /// Each tap's two bytes, apart.
    void split(int16_t *first, int16_t *second, const uint8_t *row) const {
        _loops.image.split_pairs(first, second, _table, row, _padded);
    }

private:
    /// Returns false if some load would have to be longer than it can be.
    template <size_t Loads>
    bool try_plan(int32_t last_offset, int32_t reach);

    /// Where the first or second byte of one of 8 values goes, among their 16.
    size_t place_of(size_t value, size_t second) const {
        return _loops.image.sampled_bytes == 32 ? 8 * second + value : 2 * value + second;
    }
    void plan_fractions();

    const Loops &_loops;
    size_t _count = 0, _padded = 0;
    Tap *_taps;
    int32_t *_offsets;
    uint8_t *_indices;
    int16_t *_fractions;
    simd::SampleTable _table{};
    /// For one row, and for two.
    std::array<simd::SampleLoop, 2> _to_bytes{}, _to_levels{};
};

} // namespace arm_compute::cpu
