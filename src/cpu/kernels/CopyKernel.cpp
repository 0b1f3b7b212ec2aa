#include "src/cpu/kernels/CopyKernel.h"

#include "arm_compute/core/Validate.h"
#include "src/cpu/kernels/ActiveRoutines.h"

#include <cstdlib>

namespace arm_compute::cpu {

CopyKernel::CopyKernel(const ops::Move &move, const Call &call)
    : _move(move), _operands(call, Operands::InPlace::Refused), _routines(active_routines()),
      _stores(stores_for(call)) {
    constexpr float bytes_per_cycle = 8;
    KernelTraits traits{.cost = static_cast<float>(call.output->element_size()) / bytes_per_cycle,
                        .split_granule = granules_of_bytes(*call.output, 256)};
    const auto input_granules = granules_of_bytes(*call.inputs[0], 256);
    for (size_t d = 0; d < MAX_DIMS; ++d)
        traits.split_granule[d] = std::max(traits.split_granule[d], input_granules[move.source[d]]);
    configure(calculate_max_window(call.output->tensor_shape()), traits);
    _whole = plan(_operands.infos(), window());
}

void CopyKernel::run_op(ITensorPack &tensors, const Window &window, const ThreadInfo & /*info*/) {
    if (PerOperand<simd::Plane> planes{};
        &window == &this->window() && _operands.bind_quickly<2>(tensors, planes.data())) {
        copy(_whole, planes);
        return;
    }
    ARM_COMPUTE_ERROR_ON_INVALID_SUBWINDOW(this->window(), window);
    const BoundOperands bound = _operands.bind(tensors);
    copy(plan(bound.infos, window), bound.planes);
}

CopyKernel::Plan CopyKernel::plan(const PerOperand<const ITensorInfo *> &infos, const Window &window) const {
    Plan plan{{}, infos[0]->element_size()};
    Walk &walk = plan.walk;
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        walk.add(window[d].start(), window[d].end(),
                 {broadcast_stride(*infos[0], d), broadcast_stride(*infos[1], _move.source[d])});
    }
    walk.simplify();
    if (std::cmp_equal(walk[0].strides[0], plan.unit_bytes) && walk[0].strides[1] == walk[0].strides[0]) {
        plan.unit_bytes *= walk[0].extent;
        walk.drop_innermost();
    }
    // Each plane pairs the output's innermost axis with the input's, so that both are streamed.
    for (size_t axis = 2; axis < walk.rank(); ++axis) {
        if (std::abs(walk[axis].strides[1]) < std::abs(walk[1].strides[1])) walk.swap_axes(1, axis);
    }
    return plan;
}

void CopyKernel::copy(const Plan &plan, const PerOperand<simd::Plane> &tensors) const {
    plan.walk.for_each_plane(tensors, [&](const PerOperand<simd::Plane> &planes) {
        _routines.copy(planes[0], planes[1], plan.walk[0].extent, plan.walk[1].extent, plan.unit_bytes, _stores);
    });
}

} // namespace arm_compute::cpu
