// From a DataType at run time to the code for its lanes.
#pragma once

#include "src/cpu/simd/Pack.h"

#include <tuple>

namespace arm_compute::simd::MUNTIN_LEVEL {

template <typename T>
inline constexpr DataType type_of = std::same_as<T, F16> ? DataType::F16 : data_type_of<T>();

/// Calls visitor(std::type_identity<T>()) for the lane type T of a DataType.
template <typename Visitor>
MUNTIN_INLINE void visit_lane_type(DataType type, Visitor visitor) {
    [&]<typename... T>(std::type_identity<std::tuple<T...>>) MUNTIN_INLINE_LAMBDA {
        ((type == type_of<T> ? visitor(std::type_identity<T>()) : void()), ...);
    }(std::type_identity<
        std::tuple<uint8_t, int8_t, uint16_t, int16_t, uint32_t, int32_t, uint64_t, int64_t, F16, float, double>>());
}

/// Armv7's NEON has no F64. Code that needs it, and no other, is built for a level of Highway's scalar emulation.
consteval bool is_built_here(bool needs_f64) { return !HWY_ARCH_ARM_V7 || needs_f64 == (HWY_TARGET == HWY_EMU128); }

/// Four registers of the widest lanes, but at least one of the narrowest. AVX-512 takes two, which suit short rows,
/// unless there are long chains of arithmetic to overlap.
consteval size_t group_lanes(size_t narrowest, size_t widest, bool has_long_chains = false) {
    const size_t registers = vector_bytes < 64 || (has_long_chains && widest >= 4) ? 4 : 2;
    return HWY_MAX(registers * vector_bytes / widest, vector_bytes / narrowest);
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
