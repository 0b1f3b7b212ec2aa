#include "src/cpu/kernels/image/ImageKernel.h"

#include "arm_compute/core/Helpers.h"
#include "arm_compute/core/Validate.h"

namespace arm_compute::cpu {

ImageKernel::ImageKernel(const Call &call, DataLayout layout)
    : _operands(call, {}), _layout(layout), _y_dimension(ops::ImageShape(*call.output, layout).y_dimension()) {}

void ImageKernel::finish_configuring(float cycles_per_value) {
    const PerOperand<const ITensorInfo *> infos = _operands.infos();
    Images images;
    for (size_t i = 0; i < _operands.size(); ++i) images[i] = Image(shape_of(i), *infos[i], nullptr);
    Arena counter;
    run_rows(images, {0, 0}, counter);
    const float width_factor = 32.f / static_cast<float>(std::min<size_t>(loops.image.vector_bytes, 32));
    KernelTraits traits{.cost = cycles_per_value * width_factor * static_cast<float>(infos[0]->num_channels()),
                        .scratch_bytes = counter.used()};
    std::fill(traits.split_granule.begin() + static_cast<ptrdiff_t>(_y_dimension), traits.split_granule.end(), 1);
    traits.split_granule[_y_dimension] = is_parallelisable() ? 1 : 0;
    if (infos[0]->tensor_shape().total_size_upper(_y_dimension + 1) == 1)
        traits.carried_bytes = counter.carried_bytes();
    configure(calculate_max_window(infos[0]->tensor_shape()), traits);
}

void ImageKernel::run_op(ITensorPack &tensors, const Window &window, const ThreadInfo &info) {
    require_whole_rows(*this, window, _y_dimension);
    const BoundOperands bound = _operands.bind(tensors);
    Walk batches;
    for (size_t d = _y_dimension + 1; d < MAX_DIMS; ++d) {
        PerOperand<ptrdiff_t> strides{};
        for (size_t i = 0; i < _operands.size(); ++i) strides[i] = broadcast_stride(*bound.infos[i], d);
        batches.add(window[d].start(), window[d].end(), strides);
    }
    batches.for_each_position(0, [&](const PerOperand<ptrdiff_t> &offsets) {
        Images images;
        for (size_t i = 0; i < _operands.size(); ++i)
            images[i] = Image(shape_of(i), *bound.infos[i], bound.planes[i].data + offsets[i]);
        Arena arena(info);
        run_rows(images, {window[_y_dimension].start(), window[_y_dimension].end()}, arena);
    });
}

Window ImageKernel::input_window(int id, const ITensorInfo &input, const Window &output) const {
    const ops::ImageShape shape(input, _layout);
    Window window;
    window.use_tensor_dimensions(input.tensor_shape());
    const auto [first, end] =
        input_rows(static_cast<size_t>(id), {output[_y_dimension].start(), output[_y_dimension].end()});
    window.set(shape.y_dimension(), {std::max(first, 0), std::min(end, static_cast<int>(shape.height))});
    for (size_t d = _y_dimension + 1; d < MAX_DIMS && shape.y_dimension() == _y_dimension; ++d)
        window.set(d, output[d]);
    return window;
}

void WholeImageKernel::run_rows(const Images &images, Range rows, Arena &arena) const {
    if (images[0].data != nullptr && std::cmp_not_equal(rows.second - rows.first, images[0].height))
        throw_error("%s: a window must hold whole images, got some of the rows", name());
    run_image(images, arena);
}

void require_whole_rows(const ICPPKernel &kernel, const Window &window, size_t y_dimension) {
    if (&window == &kernel.window()) return;
    ARM_COMPUTE_ERROR_ON_INVALID_SUBWINDOW(kernel.window(), window);
    for (size_t d = 0; d < y_dimension; ++d) {
        if (window[d] != kernel.window()[d])
            throw_error("%s: a window must hold whole rows, got part of dimension %zu", kernel.name(), d);
    }
}

} // namespace arm_compute::cpu
