// The inner loops of matrix products on F32.
#pragma once

#include "src/cpu/simd/Routines.h"

namespace arm_compute::simd {

/// to = alpha * a * b + beta * addend. The addend may be `to`, and is not read if beta is 0.
struct Factors {
    Plane to, addend;
    /// Its rows hold adjacent values.
    Plane a;
    Plane b;
    size_t rows, columns, depth;
    float alpha, beta;
};

struct ProductRoutines {
    /// Of a tile, whose sums stay in registers.
    size_t tile_rows, tile_columns;
    size_t lanes;
    /// B is in panels as wide as a tile, and its column stride is from one to the next. It is read in whole vectors.
    void (*by_tiles)(const Factors &factors);
    /// B's columns hold adjacent values, at least a vector of them.
    void (*by_dots)(const Factors &factors);
    /// Copies rows of whole panels. `to` is as by_tiles() takes B.
    void (*pack)(const Plane &to, const Plane &from, size_t panels, size_t rows);
};

} // namespace arm_compute::simd
