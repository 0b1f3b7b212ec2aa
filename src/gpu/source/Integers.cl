// The helpers of the elementwise table's expressions, for an integer type T. U is unsigned and at least as wide as int,
// so that it wraps. WIDE holds the product of two T of up to 32 bits.
FUNCTION T magnitude_T(T x) { return x < 0 ? (T)(-(U)x) : x; }

FUNCTION T clipped_T(T x, T low, T high) {
    const T raised = x < low ? low : x;
    return raised > high ? high : raised;
}

FUNCTION T saturated_T(s32 x) { return (T)(x<(s32)LOWEST ? (s32)LOWEST : x>(s32) HIGHEST ? (s32)HIGHEST : x); }

FUNCTION T saturated_sum_T(T a, T b) {
    if (sizeof(T) < 4) return saturated_T((s32)a + (s32)b);
    return b > 0 ? (a > HIGHEST - b ? HIGHEST : a + b) : (a < LOWEST - b ? LOWEST : a + b);
}

FUNCTION T saturated_difference_T(T a, T b) {
    if (sizeof(T) < 4) return saturated_T((s32)a - (s32)b);
    return b > 0 ? (a < LOWEST + b ? LOWEST : a - b) : (a > HIGHEST + b ? HIGHEST : a - b);
}

FUNCTION T gap_T(T a, T b) {
    const U gap = a > b ? (U)a - (U)b : (U)b - (U)a;
    return gap > (U)HIGHEST ? HIGHEST : (T)gap;
}

FUNCTION T quotient_T(T a, T b) {
    // Floats divide faster. The half keeps a whole quotient clear of their error.
    if (sizeof(T) < 4) return (T)(s32)(((f32)a + (a < 0 ? -0.5f : 0.5f)) / (b == 0 ? INFINITY : (f32)b));
    return b == 0 ? 0 : LOWEST < 0 && b == (T)-1 ? (T)(-(U)a) : a / b;
}

FUNCTION T rest_T(T a, T b) { return b == 0 ? 0 : (T)((U)a - (U)quotient_T(a, b) * (U)b); }

FUNCTION T floored_rest_T(T a, T b) {
    const T rest = rest_T(a, b);
    return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}

FUNCTION T power_T(T base, T exponent) {
    if (exponent < 0 && magnitude_T(base) != 1) return 0;
    U power = 1;
    // For a base of 1 or -1, a negative exponent's lowest bit is all that counts.
    for (U bits = exponent < 0 ? exponent & 1 : (U)exponent, square = (U)base; bits != 0;
         bits >>= 1, square *= square) {
        if (bits & 1) power *= square;
    }
    return (T)power;
}

FUNCTION u32 set_bits_T(T x) {
    return sizeof(T) == 8 ? (u32)bits_in_u64((u64)x) : (u32)bits_in_u32((u32)x & ((u32)HIGHEST - (u32)LOWEST));
}

FUNCTION T fitted_T(WIDE x, bool saturates) {
    return saturates && x < (WIDE)LOWEST ? LOWEST : saturates && x > (WIDE)HIGHEST ? HIGHEST : (T)x;
}

FUNCTION T shifted_product_T(T a, T b, s32 bits, bool saturates) {
    const WIDE product = (WIDE)a * (WIDE)b;
    return fitted_T((product < 0 ? product + ((1 << bits) - 1) : product) >> bits, saturates);
}

FUNCTION T product_over_255_T(T a, T b, bool saturates) {
    const WIDE product = (WIDE)a * (WIDE)b;
    return fitted_T((product < 0 ? product - 127 : product + 127) / 255, saturates);
}
