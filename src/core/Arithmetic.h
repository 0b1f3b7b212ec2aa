#pragma once

#include <cstddef>
#include <cstdint>

namespace arm_compute {

inline constexpr size_t cache_line = 64;

// Always inlined, because code for every instruction set uses them.
[[gnu::always_inline]] constexpr size_t divide_up(size_t value, size_t unit) { return (value + unit - 1) / unit; }
[[gnu::always_inline]] constexpr size_t round_up(size_t value, size_t unit) { return divide_up(value, unit) * unit; }
[[gnu::always_inline]] constexpr size_t round_down(size_t value, size_t unit) { return value / unit * unit; }

[[gnu::always_inline]] inline size_t bytes_to_next_line(const void *address) {
    return -reinterpret_cast<uintptr_t>(address) % cache_line;
}

} // namespace arm_compute
