#include "src/cpu/kernels/CopyKernel.h"

#include "arm_compute/core/Validate.h"
#include "src/cpu/kernels/ActiveRoutines.h"

#include <cstdlib>

namespace arm_compute::cpu {

CopyKernel::CopyKernel(const ops::Move &move, const Call &call)
    : _move(move), _routines(active_routines()), _stores(call) {
    if (call.inputs.empty()) _sources.push_back({{call, {}}});
    for (size_t i = 0; i < call.inputs.size(); ++i) {
        _sources.push_back({{call, {.uses_quantization = !move.conversions.empty()}, i, 1}});
        if (i < move.conversions.size() && !move.conversions[i].instructions.empty())
            _sources.back().converter.emplace(move.conversions[i]);
    }

    KernelTraits traits{.cost = cost_of_copying(*call.output), .split_granule = granules_of_bytes(*call.output, 256)};
    if (call.inputs.size() == 1) {
        const auto input_granules = granules_of_bytes(*call.inputs[0], 256);
        for (size_t d = 0; d < MAX_DIMS; ++d)
            traits.split_granule[d] = std::max(traits.split_granule[d], input_granules[move.pieces[0].source[d]]);
    }
    configure(calculate_max_window(call.output->tensor_shape()), traits);
    for (const ops::Piece &piece : move.pieces) _plans.push_back(plan(piece, source_of(piece).operands.infos()));
}

Window CopyKernel::input_window(int id, const ITensorInfo & /*input*/, const Window &output) const {
    return _move.input_window(id, output);
}

void CopyKernel::run_op(ITensorPack &tensors, const Window &window, const ThreadInfo &info) {
    const simd::Stores stores = _stores.for_threads(info.num_threads);
    const Operands &first = _sources[0].operands;
    if (PerOperand<simd::Plane> planes{}; &window == &this->window() && _sources.size() == 1 && first.size() == 2 &&
                                          first.bind_quickly<2>(tensors, planes.data())) {
        for (size_t i = 0; i < _plans.size(); ++i) copy(_move.pieces[i], _plans[i], planes, stores);
        return;
    }
    ARM_COMPUTE_ERROR_ON_INVALID_SUBWINDOW(this->window(), window);
    // Every input is checked before anything is written.
    for (size_t i = 1; i < _sources.size(); ++i) _sources[i].operands.bind(tensors);
    for (const ops::Piece &whole : _move.pieces) {
        const std::optional<ops::Piece> piece = whole.within(window);
        if (!piece && &whole != _move.pieces.data()) continue;
        const BoundOperands bound = source_of(whole).operands.bind(tensors);
        if (piece)
            copy(*piece, plan(*piece, bound.infos), bound.planes, bound.writes_band ? simd::Stores::Cached : stores);
    }
}

CopyKernel::Plan CopyKernel::plan(const ops::Piece &piece, const PerOperand<const ITensorInfo *> &infos) const {
    Plan plan{piece.walk(*infos[0], infos[1]), infos[0]->element_size()};
    Walk &walk = plan.walk;
    if (source_of(piece).converter) return plan;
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

void CopyKernel::copy(const ops::Piece &piece, const Plan &plan, PerOperand<simd::Plane> tensors,
                      simd::Stores stores) const {
    if (piece.input == ops::Piece::constant) tensors[1].data = const_cast<uint8_t *>(_move.constant.data());
    const std::optional<Converter> &converter = source_of(piece).converter;
    for_each_plane(plan.walk, tensors, [&](const PerOperand<simd::Plane> &planes) {
        if (converter) {
            converter->run(planes[0], planes[1], plan.walk[0].extent, plan.walk[1].extent);
        } else {
            _routines.copy(planes[0], planes[1], plan.walk[0].extent, plan.walk[1].extent, plan.unit_bytes, stores);
        }
    });
}

} // namespace arm_compute::cpu
