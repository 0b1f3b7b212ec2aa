// Formulas of three F32 tensors, written once for both an Expression and the compiler's own vectors.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>

#ifdef __AVX__
#include <immintrin.h>
#elif defined __aarch64__
#include <arm_neon.h>
#endif

namespace arm_compute::test {

#ifdef __AVX512F__
inline constexpr size_t vector_bytes = 64;
#elif defined __AVX__
inline constexpr size_t vector_bytes = 32;
#else
inline constexpr size_t vector_bytes = 16;
#endif

using Vector [[gnu::vector_size(vector_bytes)]] = float;
using Ints [[gnu::vector_size(vector_bytes)]] = int32_t;

/// Four vectors, whose long chains of arithmetic overlap.
struct Floats {
    Floats() = default;
    Floats(float value) : parts{value - Vector{}, value - Vector{}, value - Vector{}, value - Vector{}} {}
    Vector parts[4];
};

Floats each(auto function, const auto &...operands) {
    Floats result;
#pragma GCC unroll 4
    for (size_t i = 0; i < 4; ++i) result.parts[i] = function(operands.parts[i]...);
    return result;
}

inline Floats operator+(const Floats &a, const Floats &b) { return each(std::plus(), a, b); }
inline Floats operator-(const Floats &a, const Floats &b) { return each(std::minus(), a, b); }
inline Floats operator*(const Floats &a, const Floats &b) { return each(std::multiplies(), a, b); }
inline Floats operator/(const Floats &a, const Floats &b) { return each(std::divides(), a, b); }

inline Floats abs(const Floats &x) {
    return each([](Vector v) { return std::bit_cast<Vector>(std::bit_cast<Ints>(v) & INT32_MAX); }, x);
}

inline Floats clip(const Floats &x, float low, float high) {
    return each(
        [&](Vector v) {
#ifdef __aarch64__
            return vminq_f32(vmaxq_f32(v, low - Vector{}), high - Vector{});
#else
            const Vector raised = low > v ? low : v;
            return high < raised ? high : raised;
#endif
        },
        x);
}

/// a * b + c, rounded once. Formulas round twice.
inline Floats fused(const Floats &a, const Floats &b, const Floats &c) {
    return each(
        [](Vector x, Vector y, Vector z) {
            for (size_t i = 0; i < sizeof x / sizeof(float); ++i) x[i] = __builtin_fmaf(x[i], y[i], z[i]);
            return x;
        },
        a, b, c);
}

/// exp(-x) is 2^n * exp(r), with r within half of log 2.
inline Floats sigmoid(const Floats &x) {
    const Floats rounder = 0x1.8p23f, power = clip(0 - x, -87, 87);
    const Floats shifted = fused(power, 1.44269504f, rounder), n = shifted - rounder;
    const Floats r = fused(n, 2.12194440e-4f, fused(n, -0.693359375f, power));
    Floats series = 1.f / 720;
#pragma GCC unroll 6
    for (const float term : {1.f / 120, 1.f / 24, 1.f / 6, 0.5f, 1.f, 1.f}) series = fused(series, r, term);
    const auto scaled = [](Vector v, Vector by) {
        return std::bit_cast<Vector>(std::bit_cast<Ints>(v) + (std::bit_cast<Ints>(by) << 23));
    };
    return 1 / (1 + each(scaled, series, shifted));
}

void for_each_formula(auto visit) {
    visit("multiply and add", [](const auto &a, const auto &b, const auto &c) { return a * b + c; });
    visit("blend", [](const auto &a, const auto &b, const auto &c) { return a * c + b * (1.f - c); });
    visit("cubic", [](const auto &a, const auto &, const auto &) { return ((a * 0.25f - 1.5f) * a + 2.f) * a + 0.5f; });
    visit("change", [](const auto &a, const auto &b, const auto &c) { return clip(abs(a - b) * 4.f - c, 0, 1); });
    visit("gate",
          [](const auto &a, const auto &b, const auto &) { return clip(sigmoid(a * b + 0.5f) * a - b, -1, 1); });
}

/// The formula as one loop. The tensors are aligned, and hold whole Floats.
template <bool BypassesCache = false>
[[gnu::flatten]] void run_by_hand(auto formula, const auto &a, const auto &b, const auto &c, auto &output) {
    const auto vectors = [](const auto &tensor) { return reinterpret_cast<Floats *>(tensor.buffer()); };
    const Floats *x = vectors(a), *y = vectors(b), *z = vectors(c);
    Floats *to = vectors(output);
    const size_t count = output.info()->total_size() / sizeof(Floats);
    for (size_t i = 0; i < count; ++i) {
        const auto loaded = [i](const Floats *from) { return each(std::identity(), from[i]); };
        const Floats result = formula(loaded(x), loaded(y), loaded(z));
#pragma GCC unroll 4
        for (size_t k = 0; k < 4; ++k) {
            Vector &place = to[i].parts[k];
#ifdef __AVX512F__
            BypassesCache ? _mm512_stream_ps(reinterpret_cast<float *>(&place), result.parts[k])
                          : void(place = result.parts[k]);
#elif defined __AVX__
            BypassesCache ? _mm256_stream_ps(reinterpret_cast<float *>(&place), result.parts[k])
                          : void(place = result.parts[k]);
#else
            place = result.parts[k];
#endif
        }
    }
}

} // namespace arm_compute::test
