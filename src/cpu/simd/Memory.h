// Loads and stores that convert, between the type that values are stored in and the one that they are computed in.
#pragma once

#include "src/cpu/simd/Convert.h"

namespace arm_compute::simd::MUNTIN_LEVEL {

/// A stored complex number.
template <typename T>
struct Complex {
    T real, imaginary;
};

template <typename T>
inline constexpr bool is_complex = false;
template <typename T>
inline constexpr bool is_complex<Complex<T>> = true;

/// From AVX2 on, widening from memory and narrowing to it spare the shuffles between a register's halves.
inline constexpr bool converts_in_memory = HWY_ARCH_X86 && vector_bytes > 16;

/// Asks for the group that lies some way ahead. Zen 3's own prefetcher falls behind once there is arithmetic to do,
/// whereas Zen 5, which has AVX-512, is slower for the help. A prefetch never faults, and is not a read of the bytes.
template <size_t GroupBytes>
MUNTIN_INLINE void prefetch([[maybe_unused]] const uint8_t *from) {
#if HWY_ARCH_X86 && HWY_MAX_BYTES < 64
    constexpr size_t distance = 1024;
    unroll<divide_up(GroupBytes, cache_line)>(
        [&](size_t line) MUNTIN_INLINE_LAMBDA { __builtin_prefetch(from + distance + line * cache_line); });
#endif
}

/// Loads N values of type Stored as lanes of T, which holds them all. A complex number takes two.
template <typename T, typename Stored, size_t N>
MUNTIN_INLINE auto load_as(const uint8_t *from) {
    using P = Pack<T, N>;
    if constexpr (is_complex<Stored>) {
        return load<Pack<T, 2 * N>>(from);
    } else if constexpr (converts_in_memory && sizeof(T) > sizeof(Stored)) {
        return assemble<P>([&](size_t i) MUNTIN_INLINE_LAMBDA {
            return hn::PromoteTo(typename P::Tag(), load_vector(hn::Rebind<Stored, typename P::Tag>(),
                                                                from + i * vector_bytes / sizeof(T) * sizeof(Stored)));
        });
    } else {
        return convert<T>(load<Pack<Stored, N>>(from));
    }
}

template <typename Stored, AnyPack P>
MUNTIN_INLINE void store_as(const P &pack, uint8_t *to, bool streams = false) {
    const auto store_parts = [&]<size_t Count>(auto part) MUNTIN_INLINE_LAMBDA {
        constexpr size_t bytes = P::lanes * sizeof(Stored) / Count;
        if (streams) {
            unroll<Count>([&](size_t i) MUNTIN_INLINE_LAMBDA { stream_vector(part(i), to + i * bytes); });
        } else {
            unroll<Count>([&](size_t i) MUNTIN_INLINE_LAMBDA { store_vector(part(i), to + i * bytes); });
        }
    };
    if constexpr (converts_in_memory && std::same_as<Stored, F16> && std::same_as<typename P::Lane, float>) {
        store_parts.template operator()<P::registers>([&](size_t i) MUNTIN_INLINE_LAMBDA {
            return hn::DemoteTo(hn::Rebind<F16, typename P::Tag>(), pack.parts[i]);
        });
    } else {
        const auto converted = convert<Stored>(pack);
        store_parts.template operator()<decltype(converted)::registers>(
            [&](size_t i) MUNTIN_INLINE_LAMBDA { return converted.parts[i]; });
    }
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
