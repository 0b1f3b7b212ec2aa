// A row of the tensor is sampled, converted, padded and normalised as three lines of levels that stay in the
// first-level cache. So only the pixels that come out are converted, and the tensor is written once.
#include "src/cpu/kernels/image/ImageKernel.h"
#include "src/cpu/kernels/image/ImageKernels.h"
#include "src/cpu/kernels/image/RegionSampler.h"

namespace arm_compute::cpu {
namespace {

class ImageToTensorKernel final : public ICPPKernel {
public:
    ImageToTensorKernel(const op::ImageToTensor &conversion, const Call &call)
        : _conversion(conversion), _function(call.function), _factors(conversion.frame), _shape(*call.output),
          _channel_dimension(call.output->dimension(DataLayoutDimension::CHANNEL)),
          _channels(call.output->dimension(_channel_dimension)), _type(storage_type(call.output->data_type())),
          _planes(call, {.uses_quantization = true}, 0, call.inputs.size() - 1),
          _regions(call, {}, call.inputs.size() - 1, 1) {
        const bool is_quantized = is_data_type_quantized(call.output->data_type());
        const UniformQuantizationInfo quantization =
            is_quantized ? call.output->quantization_info().uniform()
                         : UniformQuantizationInfo{_type == DataType::U8 ? 1.f / 255 : 1, 0};
        for (size_t c = 0; c < 3; ++c) {
            const double unit = double{conversion.info.deviation[c]} * quantization.scale;
            _scales[c] = static_cast<float>(1 / (unit * (255 << simd::level_bits)));
            _offsets[c] = static_cast<float>((call.output->data_type() == DataType::QSYMM8 ? 0 : quantization.offset) -
                                             conversion.info.mean[c] / unit);
        }
        Arena counter;
        run_rows({{}, _planes.infos()}, 0, {}, {}, counter);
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
        const BoundOperands regions = _regions.bind(tensors);
        for (int item = window[batch_dimension].start(); item < window[batch_dimension].end(); ++item) {
            const auto number = [&](ptrdiff_t index) {
                float value = 0;
                std::memcpy(&value,
                            regions.planes[1].data + index * broadcast_stride(*regions.infos[1], 0) +
                                item * broadcast_stride(*regions.infos[1], 1),
                            sizeof value);
                return value;
            };
            Arena arena(info.scratch);
            const Window::Dimension &rows = window[_shape.y_dimension()];
            run_rows(planes, item, {number(0), number(1), number(2), number(3), number(4)}, {rows.start(), rows.end()},
                     arena);
        }
    }

private:
    static constexpr size_t batch_dimension = 3;

    void run_rows(const BoundOperands &bound, int item, const Region &region, RegionSampler::Span rows,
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

        if (const Status aimed =
                status_of([&] { sampler.aim({_conversion.info, region, _shape.width, _shape.height}); });
            !aimed)
            throw_error("%s: %s", _function.c_str(), aimed.error_description().c_str());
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
    std::string _function;
    ops::YuvToRgb _factors;
    ops::ImageShape _shape;
    size_t _channel_dimension, _channels;
    DataType _type;
    Operands _planes, _regions;
    /// From a level to what each channel stores.
    std::array<float, 3> _scales{}, _offsets{};
};

} // namespace

std::unique_ptr<ICPPKernel> image_kernel(const ops::Checked<op::ImageToTensor> &conversion, const Call &call) {
    return std::make_unique<ImageToTensorKernel>(conversion.operation, call);
}

} // namespace arm_compute::cpu
