// A row of the tensor is sampled, converted, padded and normalised as three lines of levels that stay in the
// first-level cache. So only the pixels that come out are converted, and the tensor is written once.
#include "src/cpu/kernels/image/ImageKernel.h"
#include "src/cpu/kernels/image/ImageKernels.h"
#include "src/cpu/kernels/image/RegionSampler.h"

namespace arm_compute::cpu {
namespace {

class ImageToTensorKernel final : public ICPPKernel {
public:
    ImageToTensorKernel(const ops::Tensorizing &form, const Call &call)
        : _conversion(form.operation), _factors(_conversion.frame), _shape(*call.output),
          _channel_dimension(form.channel_dimension()), _channels(form.channels()),
          _type(storage_type(call.output->data_type())),
          _planes(call, {.uses_quantization = true}, 0, call.inputs.size() - 1), _regions(form, call),
          _scales(form.scales), _offsets(form.offsets) {
        Arena counter;
        run_rows({{}, _planes.infos()}, 0, nullptr, {}, counter);
        KernelTraits traits{.cost = 0.6f, .scratch_bytes = counter.used()};
        traits.split_granule[_shape.y_dimension()] = 32; // each part plans its own sampling
        traits.split_granule[batch_dimension] = 1;
        configure(calculate_max_window(call.output->tensor_shape()), traits);
    }

    const char *name() const override { return "ImageToTensor"; }

    void run_op(ITensorPack &tensors, const Window &window, const ThreadInfo &info) override {
        require_whole_rows(*this, window, _shape.y_dimension());
        if (window[_channel_dimension] != this->window()[_channel_dimension])
            throw_error("%s: a window must hold every channel", name());
        const BoundOperands planes = _planes.bind(tensors);
        for (int item = window[batch_dimension].start(); item < window[batch_dimension].end(); ++item) {
            const ops::Footprint footprint = _regions.footprint(tensors, static_cast<size_t>(item));
            Arena arena(info.scratch);
            const Window::Dimension &rows = window[_shape.y_dimension()];
            run_rows(planes, item, &footprint, {rows.start(), rows.end()}, arena);
        }
    }

private:
    static constexpr size_t batch_dimension = ops::Tensorizing::batch_dimension;

    void run_rows(const BoundOperands &bound, int item, const ops::Footprint *footprint, RegionSampler::Span rows,
                  Arena &arena) const {
        std::array<Image, 3> planes;
        for (size_t i = 1; i < _planes.size(); ++i)
            planes[i - 1] = Image(ops::ImageShape(*_planes.infos()[i]), *bound.infos[i], bound.planes[i].data);
        FrameRows frame(_loops, _conversion.frame.format, planes, arena);
        RegionSampler sampler(_loops, _conversion.frame, frame, _shape.width, arena);
        const size_t count = _loops.padded(_shape.width);
        const size_t room = round_up(count, _loops.image.shortest_row) + _loops.image.shortest_row;
        const bool is_gray = _conversion.frame.format == Format::U8;
        std::array<int16_t *, 3> lines{};
        for (size_t c = 0; c < (is_gray ? 1 : 3); ++c) lines[c] = arena.take<int16_t>(room);
        const auto size = static_cast<ptrdiff_t>(data_size_from_type(_type));
        const simd::Plane staged{arena.take(3 * room * sizeof(float)), size, static_cast<ptrdiff_t>(room) * size};
        if (rows.first == rows.second) return;

        sampler.aim(*footprint);
        const auto stride = [&](size_t d) { return broadcast_stride(*bound.infos[0], d); };
        for (int y = rows.first; y < rows.second; ++y) {
            const auto [first, end] = sampler.sample(y, lines);
            if (frame.layout().is_yuv && first != end)
                _loops.image.yuv_levels_to_rgb({lines[0] + first, lines[1] + first, lines[2] + first}, _factors,
                                               round_up(static_cast<size_t>(end - first), _loops.image.shortest_row));
            const simd::Plane row{bound.planes[0].data + item * stride(batch_dimension) +
                                      y * stride(_shape.y_dimension()),
                                  stride(_shape.x_dimension), stride(_channel_dimension)};
            const bool is_direct = row.column_stride == size && count == _shape.width;
            for (size_t c = 0; c < _channels; ++c) {
                int16_t *line = lines[is_gray ? 0 : _conversion.info.order == ChannelOrder::BGR ? 2 - c : c];
                const auto pad = static_cast<int16_t>(_conversion.info.pad << simd::level_bits);
                std::fill(line, line + first, pad);
                std::fill(line + end, line + _shape.width, pad);
                _loops.image.normalise(address(is_direct ? row : staged, 0, c), _type, line, _scales[c], _offsets[c],
                                       count);
            }
            if (!is_direct)
                _loops.general.copy(turned(row), turned(staged), _channels, _shape.width, static_cast<size_t>(size),
                                    simd::Stores::Cached);
        }
    }

    Loops _loops;
    op::ImageToTensor _conversion;
    ops::YuvToRgb _factors;
    ops::ImageShape _shape;
    size_t _channel_dimension, _channels;
    DataType _type;
    Operands _planes;
    ops::Regions _regions;
    std::array<float, 3> _scales, _offsets;
};

} // namespace

std::unique_ptr<ICPPKernel> image_kernel(const ops::Tensorizing &form, const Call &call) {
    return std::make_unique<ImageToTensorKernel>(form, call);
}

} // namespace arm_compute::cpu
