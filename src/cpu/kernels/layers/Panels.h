#pragma once

#include "src/cpu/kernels/ActiveRoutines.h"
#include "src/cpu/simd/ProductRoutines.h"

namespace arm_compute::cpu {

/// Matrices of weights, packed one after another as the product's loops take them.
struct Panels {
    Panels(size_t matrix_columns, size_t matrix_depth) : columns(matrix_columns), depth(matrix_depth) {}

    size_t values() const { return round_up(columns, loops.tile_columns) * depth; }
    size_t index_of(size_t matrix, size_t column, size_t row) const {
        const size_t within = column % loops.tile_columns;
        return matrix * values() + (column - within) * depth + row * loops.tile_columns + within;
    }

    /// Multiplies by a matrix from a panel's first column and some row on, in blocks that stay in the cache.
    void multiply(simd::Factors factors, const uint8_t *packed, size_t matrix, size_t column, size_t row) const {
        constexpr size_t widest = 128;
        const auto row_bytes = static_cast<ptrdiff_t>(loops.tile_columns * sizeof(float));
        for (size_t left = factors.columns;; column += widest) {
            factors.columns = std::min(left, widest);
            factors.b = {const_cast<uint8_t *>(packed) + index_of(matrix, column, row) * sizeof(float),
                         row_bytes * static_cast<ptrdiff_t>(depth), row_bytes};
            loops.by_tiles(factors);
            left -= factors.columns;
            if (left == 0) return;
            factors.to = moved(factors.to, widest, 0);
            factors.addend = moved(factors.addend, widest, 0);
        }
    }

    const simd::ProductRoutines &loops = active_product_routines();
    size_t columns, depth;
};

} // namespace arm_compute::cpu
