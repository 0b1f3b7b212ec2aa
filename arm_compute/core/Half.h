// IEEE 754 binary16.
//
// Every conversion passes through float, which holds each half exactly. That is also how __fp16, _Float16,
// Eigen::half and CUDA's __half convert to and from this type without being named here.
#pragma once

#include <cstdint>
#include <cstring>
#include <iosfwd>
#include <limits>
#include <type_traits>

#if defined(__F16C__) && !defined(__CUDA_ARCH__)
#include <immintrin.h>
#endif

// Always inlined, so that the linker cannot give a copy compiled for F16C to code that runs without it.
#ifdef __CUDACC__
#define MUNTIN_HALF_INLINE __host__ __device__ __forceinline__
#else
#define MUNTIN_HALF_INLINE __attribute__((always_inline)) inline
#endif

namespace arm_compute {
namespace detail {

template <typename To, typename From>
MUNTIN_HALF_INLINE To copy_bits(const From &from) {
    To to;
    memcpy(&to, &from, sizeof to);
    return to;
}

MUNTIN_HALF_INLINE uint32_t shift_right_to_nearest_even(uint32_t value, uint32_t shift) {
    const uint32_t odd = (value >> shift) & 1U;
    return (value + (1U << (shift - 1)) - 1 + odd) >> shift;
}

MUNTIN_HALF_INLINE uint16_t software_float_to_half(float value) {
    const auto bits = copy_bits<uint32_t>(value);
    const uint32_t magnitude = bits & 0x7FFFFFFFU;
    const uint32_t fraction = bits & 0x7FFFFFU;
    const uint32_t exponent = magnitude >> 23;
    uint32_t result = 0;
    if (magnitude > 0x7F800000U) {
        result = 0x7E00U | (fraction >> 13); // NaN: quiet, with the top of its payload, as hardware does
    } else if (exponent >= 127 + 16) {
        result = 0x7C00U;
    } else if (exponent >= 127 - 14) {
        result = shift_right_to_nearest_even(magnitude - ((127U - 15) << 23), 13); // may carry up to infinity
    } else if (exponent >= 127 - 25) {
        result = shift_right_to_nearest_even(fraction | 0x800000U, 126 - exponent);
    }
    return static_cast<uint16_t>(((bits >> 16) & 0x8000U) | result);
}

MUNTIN_HALF_INLINE float software_half_to_float(uint16_t bits) {
    const uint32_t magnitude = bits & 0x7FFFU;
    uint32_t result = (magnitude << 13) + ((127U - 15) << 23);
    if (magnitude >= 0x7C00U) result |= magnitude == 0x7C00U ? 0x7F800000U : 0x7FC00000U;
    if (magnitude < 0x400U) result = copy_bits<uint32_t>(static_cast<float>(magnitude) * 0x1p-24f);
    return copy_bits<float>(((bits & 0x8000U) << 16) | result);
}

MUNTIN_HALF_INLINE uint16_t float_to_half(float value) {
#if defined(__CUDA_ARCH__)
    uint16_t bits;
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(value));
    return bits;
#elif defined(__F16C__)
    return static_cast<uint16_t>(_mm_cvtsi128_si32(_mm_cvtps_ph(_mm_set_ss(value), _MM_FROUND_TO_NEAREST_INT)));
#elif defined(__ARM_FP16_FORMAT_IEEE)
    const auto native = static_cast<__fp16>(value);
    return copy_bits<uint16_t>(native);
#else
    return software_float_to_half(value);
#endif
}

MUNTIN_HALF_INLINE float half_to_float(uint16_t bits) {
#if defined(__CUDA_ARCH__)
    float value;
    asm("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(bits));
    return value;
#elif defined(__F16C__)
    return _cvtsh_ss(bits);
#elif defined(__ARM_FP16_FORMAT_IEEE)
    __fp16 native;
    memcpy(&native, &bits, sizeof native);
    return native;
#else
    return software_half_to_float(bits);
#endif
}

/// A float that rounds to the same half as `value` does.
template <typename T>
MUNTIN_HALF_INLINE float float_that_rounds_like(const T &value) {
    const auto nearest = static_cast<float>(value);
    if constexpr (std::is_floating_point_v<T> && sizeof(T) > sizeof(float)) {
        // Rounding to odd leaves a trace of the lost bits, so that the second rounding sees no false tie.
        const auto back = static_cast<T>(nearest);
        const bool rounded_away = value < 0 ? back < value : back > value;
        if (back != value) return copy_bits<float>((copy_bits<uint32_t>(nearest) - (rounded_away ? 1U : 0U)) | 1U);
    }
    return nearest; // an integer too large for float to hold exactly is far past the largest half
}

/// Built-in numbers, and other libraries' 16-bit floats.
template <typename T>
using IfNumber =
    std::enable_if_t<std::is_arithmetic_v<T> || (sizeof(T) == 2 && std::is_constructible_v<float, const T &>)>;

} // namespace detail

/// A 16-bit float. Like float, it is uninitialised by default; half{} is zero.
class half {
public:
    half() = default;

    /// Rounds once, to nearest even.
    template <typename T, typename = detail::IfNumber<T>>
    MUNTIN_HALF_INLINE explicit half(const T &value)
        : _bits(detail::float_to_half(detail::float_that_rounds_like(value))) {}

    template <typename T, typename = detail::IfNumber<T>>
    MUNTIN_HALF_INLINE half &operator=(const T &value) {
        *this = half(value);
        return *this;
    }

    MUNTIN_HALF_INLINE static constexpr half from_bits(uint16_t bits) { return {Raw{}, bits}; }
    MUNTIN_HALF_INLINE constexpr uint16_t bits() const { return _bits; }

    /// Exact. Comparisons, and arithmetic with other types, work through this.
    MUNTIN_HALF_INLINE operator float() const { return detail::half_to_float(_bits); }

    /// Truncates and saturates; NaN gives 0.
    template <typename T, typename = std::enable_if_t<std::is_integral_v<T> && !std::is_same_v<T, bool>>>
    MUNTIN_HALF_INLINE explicit operator T() const {
        const float value = *this;
        if (value >= static_cast<float>(highest<T>)) return highest<T>;
        if (value <= static_cast<float>(lowest<T>)) return lowest<T>;
        return (_bits & 0x7FFFU) > 0x7C00U ? T{0} : static_cast<T>(value);
    }

    MUNTIN_HALF_INLINE constexpr half operator+() const { return *this; }
    MUNTIN_HALF_INLINE constexpr half operator-() const { return from_bits(static_cast<uint16_t>(_bits ^ 0x8000U)); }

    // Float has over twice the precision, so rounding its result again is still correct rounding.
    MUNTIN_HALF_INLINE friend half operator+(half a, half b) { return half(float(a) + float(b)); }
    MUNTIN_HALF_INLINE friend half operator-(half a, half b) { return half(float(a) - float(b)); }
    MUNTIN_HALF_INLINE friend half operator*(half a, half b) { return half(float(a) * float(b)); }
    MUNTIN_HALF_INLINE friend half operator/(half a, half b) { return half(float(a) / float(b)); }

    template <typename T>
    MUNTIN_HALF_INLINE half &operator+=(const T &other) {
        return *this = *this + other;
    }
    template <typename T>
    MUNTIN_HALF_INLINE half &operator-=(const T &other) {
        return *this = *this - other;
    }
    template <typename T>
    MUNTIN_HALF_INLINE half &operator*=(const T &other) {
        return *this = *this * other;
    }
    template <typename T>
    MUNTIN_HALF_INLINE half &operator/=(const T &other) {
        return *this = *this / other;
    }

private:
    struct Raw {};
    MUNTIN_HALF_INLINE constexpr half(Raw /*tag*/, uint16_t bits) : _bits(bits) {}

    // Constants, since CUDA device code may not call numeric_limits' functions.
    template <typename T>
    static constexpr T highest = std::numeric_limits<T>::max();
    template <typename T>
    static constexpr T lowest = std::numeric_limits<T>::lowest();

    uint16_t _bits;
};

template <typename Char, typename Traits>
std::basic_ostream<Char, Traits> &operator<<(std::basic_ostream<Char, Traits> &stream, half value) {
    return stream << static_cast<float>(value);
}

} // namespace arm_compute

template <>
struct std::numeric_limits<arm_compute::half> : std::numeric_limits<float> {
    using half = arm_compute::half;

    static constexpr int digits = 11, digits10 = 3, max_digits10 = 5;
    static constexpr int min_exponent = -13, min_exponent10 = -4, max_exponent = 16, max_exponent10 = 4;

    MUNTIN_HALF_INLINE static constexpr half min() noexcept { return half::from_bits(0x0400); }
    MUNTIN_HALF_INLINE static constexpr half max() noexcept { return half::from_bits(0x7BFF); }
    MUNTIN_HALF_INLINE static constexpr half lowest() noexcept { return half::from_bits(0xFBFF); }
    MUNTIN_HALF_INLINE static constexpr half epsilon() noexcept { return half::from_bits(0x1400); }
    MUNTIN_HALF_INLINE static constexpr half round_error() noexcept { return half::from_bits(0x3800); }
    MUNTIN_HALF_INLINE static constexpr half infinity() noexcept { return half::from_bits(0x7C00); }
    MUNTIN_HALF_INLINE static constexpr half quiet_NaN() noexcept { return half::from_bits(0x7E00); }
    MUNTIN_HALF_INLINE static constexpr half signaling_NaN() noexcept { return half::from_bits(0x7D00); }
    MUNTIN_HALF_INLINE static constexpr half denorm_min() noexcept { return half::from_bits(0x0001); }
};

#undef MUNTIN_HALF_INLINE
