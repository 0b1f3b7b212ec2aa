#pragma once

#include "src/core/Arithmetic.h"

#include <cstddef>

namespace arm_compute {

/// Borrows memory that belongs to the calling thread, aligned to a cache line. The thread keeps up to 16 MB for next
/// time, so only the first run of a larger job allocates. Loans nest.
class ThreadMemory {
public:
    static constexpr size_t alignment = cache_line;

    explicit ThreadMemory(size_t bytes);
    ThreadMemory(const ThreadMemory &) = delete;
    ThreadMemory &operator=(const ThreadMemory &) = delete;
    ~ThreadMemory();

    std::byte *data() const { return _data; }

private:
    std::byte *_data;
};

} // namespace arm_compute
