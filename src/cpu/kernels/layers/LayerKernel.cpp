#include "src/cpu/kernels/layers/LayerKernel.h"

#include "arm_compute/core/Validate.h"
#include "src/cpu/kernels/ActiveRoutines.h"
#include "src/cpu/kernels/ProgramRunner.h"

#include <cstring>

namespace arm_compute::cpu {

Maps::Maps(const ops::MapDimensions &d, const ITensorInfo &info, uint8_t *first, size_t index)
    : data(first + static_cast<ptrdiff_t>(index) * broadcast_stride(info, 3)),
      channel_stride(info.dimension(d.channel) > 1 ? broadcast_stride(info, d.channel) : ptrdiff_t{sizeof(float)}),
      pixel_stride(broadcast_stride(info, d.x)), row_stride(broadcast_stride(info, d.y)) {}

LayerKernel::LayerKernel(ops::Sliding given, const Call &call)
    : sliding(std::move(given)), loops(active_layer_routines()), _operands(call, {}, 0, 1),
      _all(call, {}, 0, call.inputs.size()), _general(active_routines()) {
    if (!sliding.activation.instructions.empty()) _activation.emplace(sliding.activation);
}

void LayerKernel::finish_configuring(float cycles_per_value, size_t scratch_bytes, size_t weight_bytes,
                                     unsigned int channel_granule, int row_step) {
    KernelTraits traits{.cost = cycles_per_value,
                        .scratch_bytes = scratch_bytes,
                        .prepared_bytes = weight_bytes != 0 ? bias_bytes() + weight_bytes : 0};
    // Each part reads all of its channels' weights, so it should have enough pixels for them.
    const size_t least_pixels = weight_bytes > 128 << 10 ? 80 : channel_granule != 0 ? 24 : 1;
    const auto step = static_cast<size_t>(row_step);
    traits.split_granule[sliding.dimensions.y] = static_cast<unsigned int>(
        round_up(divide_up(least_pixels * step, static_cast<size_t>(sliding.x.outputs)), step));
    traits.split_granule[sliding.dimensions.channel] = channel_granule;
    traits.split_granule[3] = 1;
    configure(calculate_max_window(sliding.output.tensor_shape()), traits);
}

uint8_t *LayerKernel::prepared(const ITensorPack &tensors) const {
    const ITensor *tensor = tensors.get_const_tensor(ACL_INT_0);
    if (tensor == nullptr || tensor->buffer() == nullptr || tensor->info()->total_size() < traits().prepared_bytes ||
        reinterpret_cast<uintptr_t>(tensor->buffer()) % alignof(float) != 0)
        throw_error("%s: ACL_INT_0 must be a tensor of %zu bytes, aligned for floats", name(), traits().prepared_bytes);
    return tensor->buffer();
}

void LayerKernel::prepare(ITensorPack &tensors) const {
    if (traits().prepared_bytes == 0) return;
    const auto first_of = [&](size_t operand) {
        const ITensor &tensor = _all.find(tensors, operand);
        if (tensor.buffer() == nullptr) _all.refuse_without_memory(operand);
        return std::pair(tensor.info(), tensor.buffer() + tensor.info()->offset_first_element_in_bytes());
    };
    uint8_t *start = prepared(tensors);
    std::memset(start, 0, traits().prepared_bytes);
    if (_all.size() == 4) {
        const auto [info, first] = first_of(3);
        copy({start, value_size, 0}, {first, broadcast_stride(*info, 0), 0}, sliding.output_channels, 1);
    }
    const auto [info, first] = first_of(2);
    const size_t channels = info->dimension(sliding.dimensions.channel),
                 row_values = channels * static_cast<size_t>(sliding.x.size);
    std::vector<float> filter(row_values * static_cast<size_t>(sliding.y.size));
    for (size_t index = 0; index < info->dimension(3); ++index) {
        const Maps weights(sliding.dimensions, *info, first, index);
        for (int y = 0; y < sliding.y.size; ++y) {
            auto *row = reinterpret_cast<uint8_t *>(&filter[static_cast<size_t>(y) * row_values]);
            copy({row, value_size, value_size * static_cast<ptrdiff_t>(channels)}, weights.plane(0, y), channels,
                 static_cast<size_t>(sliding.x.size));
        }
        pack(filter, index, reinterpret_cast<float *>(start + bias_bytes()));
    }
}

void LayerKernel::run_op(ITensorPack &tensors, const Window &window, const ThreadInfo &info) {
    const ops::MapDimensions &d = sliding.dimensions;
    if (&window != &this->window()) ARM_COMPUTE_ERROR_ON_INVALID_SUBWINDOW(this->window(), window);
    const auto is_cut_at = [&](int channel) {
        const unsigned int granule = traits().split_granule[d.channel];
        return channel == 0 || channel == this->window()[d.channel].end() ||
               (granule != 0 && static_cast<unsigned int>(channel) % granule == 0);
    };
    if (window[d.x] != this->window()[d.x] || !is_cut_at(window[d.channel].start()) ||
        !is_cut_at(window[d.channel].end()))
        throw_error("%s: a window must hold whole rows, and channels as its split_granule says", name());
    const BoundOperands bound = _operands.bind(tensors);
    const uint8_t *biases = traits().prepared_bytes != 0 ? prepared(tensors) : nullptr;
    for (auto image = static_cast<size_t>(window[3].start()); std::cmp_less(image, window[3].end()); ++image) {
        compute({{d, *bound.infos[0], bound.planes[0].data, image},
                 {d, *bound.infos[1], bound.planes[1].data, image},
                 window[d.y].start(),
                 window[d.y].end(),
                 static_cast<size_t>(window[d.channel].start()),
                 static_cast<size_t>(window[d.channel].end()),
                 biases,
                 biases != nullptr ? biases + bias_bytes() : nullptr,
                 static_cast<uint8_t *>(info.scratch)});
    }
}

void LayerKernel::activate(const simd::Plane &values, size_t columns, size_t rows) const {
    if (!_activation) return;
    const bool is_one_run = values.row_stride == values.column_stride * static_cast<ptrdiff_t>(columns);
    ProgramRunner::Storage storage;
    ProgramRunner(*_activation, storage, true, simd::Stores::Cached)
        .run(std::array{values, values}.data(), is_one_run ? columns * rows : columns, is_one_run ? 1 : rows);
}

} // namespace arm_compute::cpu
