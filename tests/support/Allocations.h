#pragma once

#include <cstddef>

namespace arm_compute::test {

/// The calls of operator new so far; always 0 under a sanitizer, which replaces it itself.
size_t count_allocations();

} // namespace arm_compute::test
