// Convolution as a product: a row of A holds what an output pixel's window covers. Where that is one pixel, A is the
// input itself. Otherwise a block of it at a time is gathered.
#include "src/cpu/kernels/layers/LayerKernel.h"
#include "src/cpu/kernels/layers/Panels.h"

#include <cstring>

namespace arm_compute::cpu {
namespace {

constexpr size_t block_pixels = 120, block_depth = 320;

size_t depth_of(const ops::Convolving &given) {
    return given.input_channels / given.groups * static_cast<size_t>(given.x.size) * static_cast<size_t>(given.y.size);
}

class ConvolutionKernel final : public LayerKernel {
public:
    ConvolutionKernel(const ops::Convolving &given, const Call &call, float cycles)
        : LayerKernel(given, call), _group_channels(given.input_channels / given.groups),
          _panels(given.output_channels / given.groups, depth_of(given)) {
        finish_configuring(cycles, block_pixels * std::min(_panels.depth, block_depth) * sizeof(float),
                           given.groups * _panels.values() * sizeof(float),
                           static_cast<unsigned int>(
                               given.groups == 1
                                   ? round_up(_panels.depth == _group_channels ? 32 : 128, _panels.loops.tile_columns)
                                   : _panels.columns));
    }

    const char *name() const override { return "ConvolutionKernel"; }

private:
    void pack(Filter filter, size_t index, float *weights) const override {
        for (size_t row = 0; row < filter.size(); ++row)
            weights[_panels.index_of(index / _panels.columns, index % _panels.columns, row)] = filter[row];
    }

    void compute(const Part &part) const override {
        const auto width = static_cast<size_t>(sliding.x.outputs);
        const bool rows_continue = part.output.row_stride == part.output.pixel_stride * sliding.x.outputs;
        const int band = rows_continue ? part.bottom - part.top : 1;
        for (int top = part.top; top < part.bottom; top += band) {
            const size_t end = static_cast<size_t>(top + band) * width;
            for (size_t pixel = static_cast<size_t>(top) * width, blocks = divide_up(end - pixel, block_pixels);
                 blocks > 0; --blocks) {
                const size_t count = divide_up(end - pixel, blocks);
                for (size_t channel = part.first_channel; channel < part.end_channel; channel += _panels.columns)
                    compute_block(part, pixel, count, channel);
                pixel += count;
            }
        }
    }

    void compute_block(const Part &part, size_t pixel, size_t count, size_t channel) const {
        const auto width = static_cast<size_t>(sliding.x.outputs);
        const auto x = static_cast<int>(pixel % width), y = static_cast<int>(pixel / width);
        const size_t group = channel / _panels.columns;
        Maps input = part.input;
        input.data = input.at(0, 0, group * _group_channels);
        const auto is_pointwise = [](const ops::Slide &side) {
            return side.size == 1 && side.stride == 1 && side.outputs == side.inputs;
        };
        const bool is_direct = is_pointwise(sliding.x) && is_pointwise(sliding.y) &&
                               input.channel_stride == value_size &&
                               input.row_stride == input.pixel_stride * sliding.x.inputs;
        simd::Factors factors{part.output.plane(x, y, channel),
                              {const_cast<uint8_t *>(part.biases) + channel * sizeof(float), value_size, 0},
                              {},
                              {},
                              count,
                              std::min(part.end_channel - channel, _panels.columns),
                              0,
                              1,
                              1};
        for (size_t done = 0, blocks = divide_up(_panels.depth, block_depth); blocks > 0;
             --blocks, done += factors.depth) {
            factors.depth = divide_up(_panels.depth - done, blocks);
            factors.a = is_direct
                            ? input.plane(x, y, done)
                            : simd::Plane{part.scratch, value_size, value_size * static_cast<ptrdiff_t>(factors.depth)};
            if (!is_direct) gather(factors, input, x, y, done);
            _panels.multiply(factors, part.weights, group, channel % _panels.columns, done);
            factors.addend = factors.to;
        }
        activate(factors.to, factors.columns, count);
    }

    /// Fills A for the pixels from (x, y) on, and the weights' rows from `first` on.
    void gather(const simd::Factors &factors, const Maps &input, int x, int y, size_t first) const {
        const ops::Slide &across = sliding.x;
        const size_t row_values = _group_channels * static_cast<size_t>(across.size), end = first + factors.depth;
        const bool taps_continue =
            input.pixel_stride * across.dilation == input.channel_stride * static_cast<ptrdiff_t>(_group_channels);
        for (size_t pixel = 0, count = 0; pixel < factors.rows; pixel += count, x += static_cast<int>(count)) {
            if (x == across.outputs) x = 0, ++y;
            count = std::min(factors.rows - pixel,
                             static_cast<size_t>(std::min(across.end_of_like(x), across.outputs) - x));
            const auto [left, right] = across.taps_within(x);
            const auto [top, bottom] = sliding.y.taps_within(y);
            if (right - left < across.size || bottom - top < sliding.y.size)
                std::memset(address(factors.a, 0, pixel), 0, count * factors.depth * sizeof(float));
            const int taps = taps_continue ? right - left : 1;
            for (int row = std::max(top, static_cast<int>(first / row_values));
                 row < bottom && static_cast<size_t>(row) * row_values < end; ++row) {
                for (int tap = left; tap < right; tap += taps) {
                    const size_t start =
                        static_cast<size_t>(row) * row_values + static_cast<size_t>(tap) * _group_channels;
                    const size_t from = std::max(start, first),
                                 to = std::min(start + static_cast<size_t>(taps) * _group_channels, end);
                    if (from < to)
                        copy(moved(factors.a, from - first, pixel),
                             input.plane(across.position(x, tap), sliding.y.position(y, row), from - start,
                                         across.stride),
                             to - from, count);
                }
            }
        }
    }

    size_t _group_channels;
    Panels _panels;
};

} // namespace

std::unique_ptr<ICPPKernel> convolution_kernel(const ops::Convolving &convolving, const Call &call) {
    const float cycles =
        static_cast<float>(depth_of(convolving) + 8) * 0.55f / static_cast<float>(active_product_routines().lanes);
    if (std::unique_ptr<ICPPKernel> kernel = winograd_kernel(convolving, call, cycles)) return kernel;
    return std::make_unique<ConvolutionKernel>(convolving, call, cycles);
}

} // namespace arm_compute::cpu
