#pragma once

#include <cstddef>

namespace arm_compute {

// Always inlined, because code for every instruction set uses them.
[[gnu::always_inline]] constexpr size_t divide_up(size_t value, size_t unit) { return (value + unit - 1) / unit; }
[[gnu::always_inline]] constexpr size_t round_up(size_t value, size_t unit) { return divide_up(value, unit) * unit; }
[[gnu::always_inline]] constexpr size_t round_down(size_t value, size_t unit) { return value / unit * unit; }

} // namespace arm_compute
