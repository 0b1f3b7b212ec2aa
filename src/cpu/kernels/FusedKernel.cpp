#include "src/cpu/kernels/FusedKernel.h"

#include "src/cpu/kernels/Planes.h"
#include "src/cpu/kernels/ProgramRunner.h"

namespace arm_compute::cpu {

FusedKernel::FusedKernel(ops::Fused fused, std::span<const ITensorInfo *const> infos, bool is_in_place)
    : _fused(std::move(fused)), _tuned(with_byte_maps(_fused.program)), _program(_tuned.program),
      _stores({"", {infos.begin() + 1, infos.end()}, infos[0]}), _is_in_place(is_in_place) {
    KernelTraits traits{.cost = _program.cost * static_cast<float>(_fused.channels),
                        .scratch_bytes = ProgramRunner::storage_for(_program)};
    for (size_t i = 0; i < infos.size(); ++i) {
        const auto granules = granules_of_bytes(*infos[i], i < _fused.outputs() ? 1024 : 64);
        for (size_t d = 0; d < MAX_DIMS; ++d) {
            if (i < _fused.outputs() || _fused.maps[i] != ops::same_dimensions)
                traits.split_granule[d] = std::max(traits.split_granule[d], granules[_fused.maps[i][d]]);
        }
    }
    configure(calculate_max_window(_fused.shape), traits);
    ops::Fused::Infos configured{};
    std::ranges::copy(infos, configured.begin());
    std::ranges::transform(infos, _stamps.begin(), &ITensorInfo::stamp);
    _whole = walk_of(configured, window());
}

/// An input whose channels are interleaved is parted with all of them at hand.
WideWalk FusedKernel::walk_of(const ops::Fused::Infos &infos, const Window &window) const {
    WideWalk walk = _fused.walk(infos, window);
    for (size_t axis = 2; axis < walk.rank(); ++axis) {
        for (size_t i = 0; i < _program.operands; ++i) {
            if (std::cmp_equal(walk[axis].strides[i], _program.slots[i].size) &&
                walk[0].strides[i] > walk[axis].strides[i])
                walk.swap_axes(1, axis);
        }
    }
    return walk;
}

void FusedKernel::run_op(ITensorPack &tensors, const Window &window, const ThreadInfo &thread) {
    std::array<uint8_t *, WideWalk::operands> firsts{};
    simd::Stores stores = _stores.for_threads(thread.num_threads);
    bool is_as_configured = true;
    for (size_t d = 0; d < MAX_DIMS; ++d) is_as_configured = is_as_configured && window[d] == this->window()[d];
    for (size_t i = 0; i < _fused.tensors(); ++i) {
        const ITensor &tensor = _fused.tensor(tensors, i);
        const ITensorInfo &info = *tensor.info();
        firsts[i] = tensor.buffer() + info.offset_first_element_in_bytes();
        is_as_configured = is_as_configured && info.stamp() == _stamps[i];
        if (i < _program.outputs && tensor.is_band()) stores = simd::Stores::Cached;
    }
    for (size_t i = _fused.tensors(); i < _program.operands; ++i)
        firsts[i] = const_cast<uint8_t *>(_fused.constant(i).bytes.data());

    std::optional<WideWalk> own;
    const WideWalk &walk = is_as_configured ? _whole : own.emplace(walk_of(_fused.infos(tensors), window));
    ProgramRunner runner(_program, {static_cast<uint8_t *>(thread.scratch), traits().scratch_bytes}, _is_in_place,
                         stores);
    walk.for_each_position(2, [&](const WideWalk::Strides &offsets) {
        std::array<simd::Plane, WideWalk::operands> planes;
        for (size_t i = 0; i < _program.operands; ++i)
            planes[i] = {firsts[i] + offsets[i], walk[0].strides[i], walk[1].strides[i]};
        runner.run(planes.data(), walk[0].extent, walk[1].extent);
    });
}

} // namespace arm_compute::cpu
