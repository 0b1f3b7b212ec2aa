#include "src/cpu/kernels/Planes.h"

#include "src/cpu/kernels/ActiveRoutines.h"

#include <bit>
#include <cstdlib>

namespace arm_compute::cpu {

float cost_of_copying(const ITensorInfo &info) {
    const size_t bytes_per_cycle = std::max<size_t>(8, active_routines().vector_bytes / 4);
    return static_cast<float>(info.element_size()) / static_cast<float>(bytes_per_cycle);
}

std::array<unsigned int, MAX_DIMS> granules_of_bytes(const ITensorInfo &info, size_t bytes) {
    std::array<unsigned int, MAX_DIMS> granules{};
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        const auto stride = static_cast<size_t>(std::abs(broadcast_stride(info, d)));
        granules[d] = stride == 0 ? 1 : static_cast<unsigned int>(std::bit_ceil(divide_up(bytes, stride)));
    }
    return granules;
}

} // namespace arm_compute::cpu
