// The helpers of the elementwise table's expressions, for a float type T. BITS is the unsigned type of its size.
FUNCTION T magnitude_T(T x) { return fabs(x); }
FUNCTION T saturated_sum_T(T a, T b) { return a + b; }
FUNCTION T saturated_difference_T(T a, T b) { return a - b; }
FUNCTION T gap_T(T a, T b) { return fabs(a - b); }
FUNCTION T quotient_T(T a, T b) { return a / b; }
FUNCTION T rest_T(T a, T b) { return fmod(a, b); }

FUNCTION T floored_rest_T(T a, T b) {
    const T rest = fmod(a, b);
    return copysign(rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest, b);
}

// A signalling NaN could spoil these two cases.
FUNCTION T power_T(T a, T b) { return a == 1 || b == 0 ? 1 : pow(a, b); }

FUNCTION T clipped_T(T x, T low, T high) {
    const T raised = x < low ? low : x;
    return raised > high ? high : raised;
}

#if IS_CPU
// A CPU's compiler cannot turn calls of the built-in functions into vector code, so the common two are spelled out.
#define FRACTION_BITS (sizeof(T) == 4 ? 23 : 52)
#define EXPONENT_BIAS (sizeof(T) == 4 ? 127 : 1023)
#define LN2_HIGH (T)0x1.62e4p-1f // short enough that its multiples are exact
#define LN2_LOW ((T)0x1.7f7d1cp-20f + (T)0x1.ef357ap-45f - (T)0x1.87131ap-70f)

typedef union {
    T value;
    BITS bits;
} Bits_T;

FUNCTION T power_of_two_T(BITS biased_exponent) {
    const Bits_T power = {.bits = biased_exponent << FRACTION_BITS};
    return power.value;
}

FUNCTION T exp_T(T x) {
    const T near = clipped_T(x, -EXPONENT_BIAS, EXPONENT_BIAS);
    const T rounder = (T)((BITS)3 << (FRACTION_BITS - 1)); // adding it leaves a whole number in the low bits
    const Bits_T rounded = {fma(near, 1 / (LN2_HIGH + LN2_LOW), rounder + 2 * EXPONENT_BIAS)};
    const T n = rounded.value - (rounder + 2 * EXPONENT_BIAS);
    const T r = fma(-n, LN2_LOW, fma(-n, LN2_HIGH, near));
    T series = 0, factorial = sizeof(T) == 4 ? 5040 : 6227020800; // Taylor's, from its last term
#pragma unroll
    for (s32 k = sizeof(T) == 4 ? 7 : 13; k >= 0; factorial /= k--) series = fma(series, r, 1 / factorial);
    return series * power_of_two_T(rounded.bits >> 1) * power_of_two_T(rounded.bits - (rounded.bits >> 1));
}

// With x = m * 2^e and m near 1, log m is 2 * atanh(s) for s = (m - 1) / (m + 1).
FUNCTION T log_T(T x) {
    const bool is_small = x < (T)0x1p-100f;
    const Bits_T least_m = {0x1.6a09e6p-1f};
    Bits_T m = {is_small ? x * (T)0x1p60f : x};
    const s32 e =
        (s32)((m.bits - least_m.bits + ((BITS)EXPONENT_BIAS << FRACTION_BITS)) >> FRACTION_BITS) - EXPONENT_BIAS;
    m.bits -= (BITS)e << FRACTION_BITS;
    const T f = m.value - 1, s = f / (f + 2), n = (T)(e - (is_small ? 60 : 0));
    T series = 0;
#pragma unroll
    for (s32 k = sizeof(T) == 4 ? 9 : 21; k > 1; k -= 2) series = fma(series, s * s, (T)2 / k);
    const T result = fma(n, LN2_HIGH, f - fma(s, f - series * (s * s), -n * LN2_LOW));
    return x > 0 && x < INFINITY ? result : x == 0 ? -INFINITY : x < 0 ? NAN : x;
}
#else
FUNCTION T exp_T(T x) { return exp(x); }
FUNCTION T log_T(T x) { return log(x); }
#endif

FUNCTION T sigmoid_T(T x) {
    const T e = exp_T(-fabs(x));
    return (x < 0 ? e : 1) / (1 + e);
}

// x * erfc(z) / 2, with z = -x / sqrt(2). Far out, erfc falls by 2z for each unit of z, which magnifies the rounding of
// z; so that is put right afterwards.
FUNCTION T gelu_T(T x) {
    const T low_bits = (T)0x1.9fcef4p-27f - (T)0x1.b7ba68p-52f - (T)0x1.3b2646p-79f;
    const T root = (T)0x1.6a09e6p-1f + low_bits;
    const T root_error = ((T)0x1.6a09e6p-1f - root) + low_bits;
    const T near = clipped_T(x, -40, 40);
    const T z = -near * root;
    const T lost = fma(-near, root, -z) - near * root_error;
    const T tail = erfc(z);
    return (x > 0 ? x : near) * ((z > 0 ? tail - tail * (2 * z * lost) : tail) / 2);
}

// Rounds to odd, so that rounding again to F16 is the same as rounding once.
FUNCTION f16 narrowed_T(T x) {
    const f32 near = (f32)x;
    if (!(near < x || near > x)) return f16_of_f32(near);
    return f16_of_f32(f32_from_bits((u32_bits_of(near) - (fabs((T)near) > fabs(x) ? 1 : 0)) | 1));
}

typedef struct {
    T real, imag;
} Complex_T;

FUNCTION Complex_T complex_T(T real, T imag) {
    const Complex_T z = {real, imag};
    return z;
}

FUNCTION Complex_T complex_product_T(Complex_T a, Complex_T b) {
    return complex_T(a.real * b.real - a.imag * b.imag, a.imag * b.real + a.real * b.imag);
}

// Smith's method, which squares nothing. Where b's imaginary part is the larger, both are first multiplied by -i.
FUNCTION Complex_T complex_quotient_T(Complex_T a, Complex_T b) {
    if (fabs(b.imag) > fabs(b.real)) {
        a = complex_T(a.imag, -a.real);
        b = complex_T(b.imag, -b.real);
    }
    const T ratio = b.imag == 0 ? 0 : b.imag / b.real;
    const T divisor = b.real + b.imag * ratio;
    return complex_T((a.real + a.imag * ratio) / divisor, (a.imag - a.real * ratio) / divisor);
}
