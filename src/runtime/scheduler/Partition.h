#pragma once

#include "arm_compute/core/CPP/ICPPKernel.h"

namespace arm_compute {

/// A window cut into a grid of parts.
class Partition {
public:
    /// Iterations that stay together along each dimension; 0 where the window may not be cut.
    using Granules = std::array<unsigned int, MAX_DIMS>;

    /// At most `most_parts`, cut along the outermost dimensions first, so that each part is long runs of memory.
    Partition(const Window &window, const Granules &granules, size_t most_parts);

    size_t size() const { return _size; }
    Window operator[](size_t part) const;

private:
    const Window &_window;
    const Granules &_granules;
    std::array<size_t, MAX_DIMS> _parts{};
    size_t _size = 1;
};

/// The one dimension to hint to a scheduler that splits along no other.
unsigned int best_split_dimension(const ICPPKernel &kernel);

} // namespace arm_compute
