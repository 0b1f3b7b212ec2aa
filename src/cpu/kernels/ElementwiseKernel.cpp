#include "src/cpu/kernels/ElementwiseKernel.h"

#include "arm_compute/core/Validate.h"
#include "src/cpu/kernels/ProgramRunner.h"

namespace arm_compute::cpu {

ElementwiseKernel::ElementwiseKernel(const ops::Map &map, const Call &call)
    : _operands(call, {.allows_in_place = true, .uses_quantization = map.program.uses_quantization}),
      _source(tune(map.program)), _program(_source.program), _stores(call) {
    const ITensorInfo &output = *call.output;
    configure(calculate_max_window(output.tensor_shape()),
              {.cost = _program.cost * static_cast<float>(map.program.is_complex() ? 1 : output.num_channels()),
               .split_granule = granules_of_bytes(output, 2048)});
    _whole = ops::walk_of(_source.program, _operands.infos(), _operands.size(), window());
    _shortcut = find_shortcut();
}

Window ElementwiseKernel::input_window(int id, const ITensorInfo &input, const Window &output) const {
    return ops::input_window(_source.program, id, input, output);
}

void ElementwiseKernel::run_op(ITensorPack &tensors, const Window &window, const ThreadInfo &info) {
    if (&window == &this->window()) {
        if (_shortcut.operands == 3 && try_shortcut<3>(tensors)) return;
        if (_shortcut.operands == 2 && try_shortcut<2>(tensors)) return;
        if (_shortcut.operands == 4 && try_shortcut<4>(tensors)) return;
    }
    run_any(tensors, window, info);
}

ElementwiseKernel::Shortcut ElementwiseKernel::find_shortcut() const {
    const size_t values = _whole[0].extent;
    const size_t lanes = _program.lanes;
    if (_source.program.instructions.size() > 1 || !_source.program.constants.empty() || _whole.rank() != 1 ||
        values < lanes)
        return {};
    if (simd::can_stream && values * _program.slots[0].size >= 2 * ProgramRunner::least_aligned_bytes) return {};
    const CompiledProgram::Stage &stage = _program.stages[0];
    Shortcut shortcut{_operands.size(), stage.loop.run, values, _whole[0].strides, stage.parameters};
    for (size_t i = 0; i < _operands.size(); ++i) {
        const bool is_number = shortcut.strides[i] == 0 && _program.slots[i].is_number_enough;
        if (is_number) shortcut.loop = stage.loop.run_by_number;
        if (!is_number && std::cmp_not_equal(shortcut.strides[i], _program.slots[i].size)) return {};
        if (byte_range(*_operands.infos()[i]).begin != 0 || stage.slots[i] != i) return {};
    }
    return shortcut;
}

template <size_t Count>
bool ElementwiseKernel::try_shortcut(const ITensorPack &tensors) const {
    std::array<simd::Plane, Count> planes; // uninitialised: one row needs no row stride
    if (!_operands.bind_quickly<Count>(tensors, planes.data())) return false;
    for (size_t i = 1; i < Count; ++i) planes[i].column_stride = _shortcut.strides[i];
    _shortcut.loop(planes.data(), _shortcut.values, 1, _shortcut.parameters, simd::Stores::Cached);
    return true;
}

[[gnu::noinline]] void ElementwiseKernel::run_any(const ITensorPack &tensors, const Window &window,
                                                  const ThreadInfo &info) const {
    const bool is_whole = &window == &this->window();
    if (!is_whole) ARM_COMPUTE_ERROR_ON_INVALID_SUBWINDOW(this->window(), window);
    BoundOperands bound = _operands.bind(tensors);
    for (size_t i = _operands.size(); i < _program.operands; ++i)
        bound.planes[i].data = const_cast<uint8_t *>(_source.program.constants[i - _operands.size()].bytes.data());
    ProgramRunner::Storage storage;
    ProgramRunner runner(_program, storage, bound.is_in_place,
                         bound.writes_band ? simd::Stores::Cached : _stores.for_threads(info.num_threads));
    const auto run = [&](const Walk &walk) {
        for_each_plane(walk, bound.planes, [&](const PerOperand<simd::Plane> &planes) {
            runner.run(planes.data(), walk[0].extent, walk[1].extent);
        });
    };
    if (is_whole && bound.is_as_configured) {
        run(_whole);
    } else {
        run(ops::walk_of(_source.program, bound.infos, _operands.size(), window));
    }
}

} // namespace arm_compute::cpu
