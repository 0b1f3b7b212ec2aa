// Depthwise convolution and pooling, with vectors across the channels. Maps whose channels are few or not adjacent pass
// through scratch a row at a time.
#include "src/cpu/kernels/layers/LayerKernel.h"

#include <cfloat>
#include <cstring>

namespace arm_compute::cpu {
namespace {

class ChannelKernel final : public LayerKernel {
public:
    ChannelKernel(const ops::ChannelFold &given, const Call &call)
        : LayerKernel(given, call), _pooling(given.pooling),
          _channels(std::max(given.output_channels, loops.least_channels)),
          _pixel_bytes(static_cast<ptrdiff_t>(_channels) * value_size),
          _input_rows(std::min(given.y.size, given.y.inputs)) {
        const size_t taps = static_cast<size_t>(given.x.size) * static_cast<size_t>(given.y.size);
        const size_t pixels = static_cast<size_t>(_input_rows) * static_cast<size_t>(given.x.inputs) +
                              static_cast<size_t>(given.x.outputs);
        finish_configuring(static_cast<float>(taps + 2) / static_cast<float>(loops.least_channels),
                           pixels * _channels * sizeof(float), _pooling ? 0 : taps * _channels * sizeof(float), 0);
    }

    const char *name() const override { return _pooling ? "PoolingKernel" : "DepthwiseKernel"; }

private:
    void pack(Filter filter, size_t /*index*/, float *weights) const override {
        for (size_t i = 0; i < filter.size(); ++i)
            weights[i / sliding.output_channels * _channels + i % sliding.output_channels] = filter[i];
    }

    void compute(const Part &part) const override {
        const ops::Slide &across = sliding.x;
        const bool is_padded = _channels != sliding.output_channels;
        const bool reads_directly = part.input.channel_stride == value_size && sliding.input_channels == _channels;
        const bool writes_directly = part.output.channel_stride == value_size && !is_padded;
        if (is_padded) std::memset(part.scratch, 0, traits().scratch_bytes);
        for (int y = part.top; y < part.bottom; ++y) {
            const auto [top, bottom] = sliding.y.taps_within(y);
            Maps rows = part.input;
            rows.data = top < bottom ? rows.at(0, sliding.y.position(y, top)) : rows.data;
            rows.row_stride *= sliding.y.dilation;
            if (!reads_directly) rows = gathered(rows, bottom - top, part.scratch + across.outputs * _pixel_bytes);
            const simd::Plane row = part.output.plane(0, y);
            const simd::Plane to = writes_directly ? row : simd::Plane{part.scratch, value_size, _pixel_bytes};
            for (int x = 0, end = 0; x < across.outputs; x = end) {
                end = std::min(across.end_of_like(x), across.outputs);
                const auto [left, right] = across.taps_within(x);
                const simd::Windows windows{
                    moved(to, 0, static_cast<size_t>(x)),
                    rows.plane(left < right ? across.position(x, left) : 0, 0, 0, across.stride),
                    _channels,
                    static_cast<size_t>(end - x),
                    rows.pixel_stride * across.dilation,
                    rows.row_stride,
                    static_cast<size_t>(right - left),
                    static_cast<size_t>(bottom - top)};
                if (_pooling) {
                    loops.pool[static_cast<size_t>(_pooling->pool_type)](windows,
                                                                         pooling_number(*_pooling, windows, x, y));
                } else {
                    const ptrdiff_t skipped = top < bottom && left < right ? ptrdiff_t{top} * across.size + left : 0;
                    loops.weigh(windows, part.weights + skipped * _pixel_bytes, across.size * _pixel_bytes,
                                part.biases);
                }
            }
            if (!writes_directly) copy(row, to, sliding.output_channels, static_cast<size_t>(across.outputs));
            activate(row, sliding.output_channels, static_cast<size_t>(across.outputs));
        }
    }

    /// Each input channel is repeated for the outputs that it has.
    Maps gathered(const Maps &rows, int count, uint8_t *scratch) const {
        const size_t multiplier = sliding.output_channels / sliding.input_channels;
        Maps copies = rows;
        copies.data = scratch;
        copies.channel_stride = value_size;
        copies.pixel_stride = _pixel_bytes;
        copies.row_stride = _pixel_bytes * sliding.x.inputs;
        for (int y = 0; y < count; ++y) {
            for (size_t i = 0; i < multiplier; ++i)
                copy({copies.at(0, y, i), value_size * static_cast<ptrdiff_t>(multiplier), _pixel_bytes},
                     rows.plane(0, y), sliding.input_channels, static_cast<size_t>(sliding.x.inputs));
        }
        return copies;
    }

    float pooling_number(const PoolingLayerInfo &info, const simd::Windows &windows, int x, int y) const {
        if (info.pool_type == PoolingType::MAX) return info.use_inf_as_limit ? -HUGE_VALF : -FLT_MAX;
        const auto with_padding = [](const ops::Slide &slide, int output) {
            return static_cast<size_t>(
                std::clamp(slide.inputs + slide.after - slide.position(output, 0), 0, slide.size));
        };
        const size_t count = info.exclude_padding ? windows.width * windows.height
                                                  : with_padding(sliding.x, x) * with_padding(sliding.y, y);
        return 1 / static_cast<float>(std::max<size_t>(count, 1));
    }

    std::optional<PoolingLayerInfo> _pooling;
    /// The output's, or as many as the loops need.
    size_t _channels;
    ptrdiff_t _pixel_bytes;
    int _input_rows;
};

} // namespace

std::unique_ptr<ICPPKernel> channel_kernel(const ops::ChannelFold &fold, const Call &call) {
    return std::make_unique<ChannelKernel>(fold, call);
}

} // namespace arm_compute::cpu
