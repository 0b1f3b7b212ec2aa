// How CPU kernels cut their work: into planes for the inner loops, and into parts for the threads.
#pragma once

#include "arm_compute/core/CPP/ICPPKernel.h"
#include "src/cpu/kernels/Operands.h"

namespace arm_compute::cpu {

/// Calls visit(planes), of axes 0 and 1, at every position of the others, given each operand's first element.
template <typename Visit>
void for_each_plane(const Walk &walk, const PerOperand<simd::Plane> &tensors, Visit visit) {
    walk.for_each_position(2, [&](const PerOperand<ptrdiff_t> &offsets) {
        PerOperand<simd::Plane> planes;
        for (size_t i = 0; i < max_operands; ++i)
            planes[i] = {tensors[i].data + offsets[i], walk[0].strides[i], walk[1].strides[i]};
        visit(planes);
    });
}

/// The cycles that it takes to move one of a tensor's elements.
float cost_of_copying(const ITensorInfo &info);

/// Granules that keep at least `bytes` of a tensor together, so that threads neither share cache lines nor get
/// runs too short to stream.
std::array<unsigned int, MAX_DIMS> granules_of_bytes(const ITensorInfo &info, size_t bytes);

} // namespace arm_compute::cpu
