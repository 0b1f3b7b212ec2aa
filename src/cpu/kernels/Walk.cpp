#include "src/cpu/kernels/Walk.h"

#include "src/core/Arithmetic.h"
#include "src/cpu/kernels/ActiveRoutines.h"

#include <bit>
#include <cstdlib>

namespace arm_compute::cpu {

void Walk::add(int start, int end, const PerOperand<ptrdiff_t> &strides) {
    _is_empty = _is_empty || end <= start;
    // An output that runs backwards is walked from its other end.
    const bool is_backwards = strides[0] < 0;
    Axis axis{static_cast<size_t>(end - start)};
    for (size_t i = 0; i < max_operands; ++i) {
        _offsets[i] += strides[i] * (is_backwards ? end - 1 : start);
        axis.strides[i] = is_backwards ? -strides[i] : strides[i];
    }
    if (axis.extent == 1) return;
    size_t at = _rank++;
    for (; at > 0 && _axes[at - 1].strides[0] > axis.strides[0]; --at) _axes[at] = _axes[at - 1];
    _axes[at] = axis;
}

void Walk::simplify() {
    const auto continues = [](const Axis &inner, const Axis &outer) {
        return std::ranges::equal(inner.strides, outer.strides, [&](int64_t step, int64_t next) {
            return step * static_cast<int64_t>(inner.extent) == next;
        });
    };
    size_t kept = 0;
    for (size_t axis = 0; axis < _rank; ++axis) {
        const Axis next = std::exchange(_axes[axis], {});
        if (kept > 0 && continues(_axes[kept - 1], next)) {
            _axes[kept - 1].extent *= next.extent;
        } else {
            _axes[kept++] = next;
        }
    }
    _rank = kept;
}

void Walk::drop_innermost() {
    for (size_t axis = 1; axis < _rank; ++axis) _axes[axis - 1] = _axes[axis];
    _axes[--_rank] = {};
}

void Walk::lead_with_densest(size_t operand, size_t enough) {
    const auto drawback = [&](const Axis &axis) {
        return std::pair(enough - std::min(axis.extent, enough), std::abs(axis.strides[operand]));
    };
    for (size_t axis = 1; axis < _rank; ++axis) {
        if (drawback(_axes[axis]) < drawback(_axes[0])) swap_axes(0, axis);
    }
}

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
