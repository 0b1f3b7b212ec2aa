#pragma once

#include "arm_compute/core/Half.h"

#include <cmath>
#include <limits>
#include <type_traits>

namespace arm_compute {

/// TO_NEAREST_UP rounds ties away from zero.
enum class RoundingPolicy { TO_ZERO, TO_NEAREST_UP, TO_NEAREST_EVEN };

/// Converts as a saturating cast does: to an integer it truncates and clamps, and NaN gives 0.
template <typename To, typename From>
To saturate_cast(From value) {
    using Limits = std::numeric_limits<To>;
    if constexpr (!std::is_integral_v<To> || std::is_same_v<To, bool> || std::is_same_v<From, half>) {
        return static_cast<To>(value);
    } else if constexpr (std::is_floating_point_v<From>) {
        if (value >= static_cast<From>(Limits::max())) return Limits::max();
        if (value <= static_cast<From>(Limits::min())) return Limits::min();
        return std::isnan(value) ? To{0} : static_cast<To>(value);
    } else {
        if (value > 0)
            return static_cast<uint64_t>(value) > uint64_t{Limits::max()} ? Limits::max() : static_cast<To>(value);
        return static_cast<int64_t>(value) < int64_t{Limits::min()} ? Limits::min() : static_cast<To>(value);
    }
}

/// Rounds to an int, saturating.
inline int round(float value, RoundingPolicy policy) {
    if (policy == RoundingPolicy::TO_NEAREST_UP) value = std::round(value);
    if (policy == RoundingPolicy::TO_NEAREST_EVEN) value = std::nearbyint(value);
    return saturate_cast<int>(value);
}

} // namespace arm_compute
