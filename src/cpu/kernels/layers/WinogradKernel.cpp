// 3 x 3 convolution by Winograd's minimal filtering, as Lavin and Gray apply it: a tile of 4 x 4 outputs takes 36
// products in place of 144, and one of 2 x 2 takes 16 in place of 36. Each of those is a matrix product over channels.
#include "src/cpu/kernels/layers/LayerKernel.h"
#include "src/cpu/kernels/layers/Panels.h"

#include <cstring>

namespace arm_compute::cpu {
namespace {

/// The transformed inputs and outputs of a block of tiles should stay in the second-level cache.
constexpr size_t block_bytes = 256 << 10;
constexpr size_t least_block_tiles = 18;
/// The transforms take whole vectors.
constexpr size_t least_channels = 16;

/// A filter's three weights as a polynomial at 0, 1, -1, 2, -2 and infinity, scaled to suit the other two transforms.
std::array<double, 6> transformed(int side, double a, double b, double c) {
    if (side == 2) return {a, (a + b + c) / 2, (a - b + c) / 2, c};
    return {a / 4, (a + b + c) / -6, (a - b + c) / -6, (a + 2 * b + 4 * c) / 24, (a - 2 * b + 4 * c) / 24, c};
}

size_t tiles_along(const ops::Slide &slide, int side) { return static_cast<size_t>((slide.outputs + side - 1) / side); }
size_t points_of(int side) { return static_cast<size_t>(side + 2) * static_cast<size_t>(side + 2); }

/// With few tiles, the products wait for their weights, which grow with the points.
float cycles_per_value(const ops::Convolving &given, int side) {
    const auto tiles = static_cast<float>(tiles_along(given.x, side) * tiles_along(given.y, side));
    const auto inputs = static_cast<float>(given.input_channels), outputs = static_cast<float>(given.output_channels);
    const auto lanes = static_cast<float>(active_product_routines().lanes);
    const float for_a_point = inputs * (tiles * 0.55f / lanes + 0.35f) + tiles * 4 / lanes * (1 + inputs / outputs);
    return for_a_point * static_cast<float>(points_of(side)) / static_cast<float>(given.x.outputs) /
           static_cast<float>(given.y.outputs);
}

class WinogradKernel final : public LayerKernel {
public:
    WinogradKernel(const ops::Convolving &given, const Call &call, int side)
        : LayerKernel(given, call), _side(side), _points(points_of(side)),
          _transforms(loops.winograd[side == 4 ? 1 : 0]), _panels(given.output_channels, given.input_channels),
          _input_bytes(given.input_channels * sizeof(float)), _output_bytes(given.output_channels * sizeof(float)),
          _block_tiles(std::min(std::max(block_bytes / _points / (_input_bytes + _output_bytes), least_block_tiles),
                                tiles_along(given.x, side) * tiles_along(given.y, side))) {
        finish_configuring(cycles_per_value(given, side),
                           _points * (point_stride(_input_bytes) + point_stride(_output_bytes)) +
                               (_points + 1) * std::max(_input_bytes, _output_bytes),
                           _points * _panels.values() * sizeof(float), given.output_channels % 128 == 0 ? 128 : 0,
                           side);
    }

    const char *name() const override { return "WinogradKernel"; }

private:
    /// An odd number of cache lines, so that the points do not evict one another.
    size_t point_stride(size_t pixel_bytes) const {
        return round_up(_block_tiles * pixel_bytes, cache_line) | cache_line;
    }

    void pack(Filter filter, size_t index, float *weights) const override {
        const auto span = static_cast<size_t>(_side) + 2;
        for (size_t channel = 0; channel < _panels.depth; ++channel) {
            const auto row = [&](size_t y) {
                const auto weight = [&](size_t x) { return double{filter[(y * 3 + x) * _panels.depth + channel]}; };
                return transformed(_side, weight(0), weight(1), weight(2));
            };
            const std::array rows{row(0), row(1), row(2)};
            float *first = weights + _panels.index_of(0, index, channel);
            for (size_t x = 0, values = _panels.values(); x < span; ++x) {
                const std::array column = transformed(_side, rows[0][x], rows[1][x], rows[2][x]);
                for (size_t y = 0; y < span; ++y) first[(y * span + x) * values] = static_cast<float>(column[y]);
            }
        }
    }

    void compute(const Part &part) const override {
        const size_t across = tiles_along(sliding.x, _side), channels = part.end_channel - part.first_channel;
        const simd::Plane inputs{part.scratch, static_cast<ptrdiff_t>(point_stride(_input_bytes)),
                                 static_cast<ptrdiff_t>(_input_bytes)};
        const simd::Plane outputs{address(inputs, _points, 0), static_cast<ptrdiff_t>(point_stride(_output_bytes)),
                                  static_cast<ptrdiff_t>(_output_bytes)};
        uint8_t *spare = address(outputs, _points, 0);
        const size_t end = static_cast<size_t>((part.bottom + _side - 1) / _side) * across;
        for (size_t first = static_cast<size_t>(part.top / _side) * across,
                    blocks = divide_up(end - first, _block_tiles);
             blocks > 0; --blocks) {
            const size_t count = divide_up(end - first, blocks);
            const auto for_each_tile = [&](auto visit) {
                for (size_t i = 0; i < count; ++i)
                    visit(i, static_cast<int>((first + i) % across) * _side,
                          static_cast<int>((first + i) / across) * _side);
            };
            std::memset(spare, 0, _input_bytes);
            for_each_tile([&](size_t i, int x, int y) { read_tile(moved(inputs, 0, i), part.input, x, y, spare); });
            for (size_t point = 0; point < _points; ++point) {
                const simd::Plane to{address(outputs, point, 0), value_size, outputs.row_stride};
                _panels.multiply({to,
                                  to,
                                  {address(inputs, point, 0), value_size, inputs.row_stride},
                                  {},
                                  count,
                                  channels,
                                  _panels.depth,
                                  1,
                                  0},
                                 part.weights, point, part.first_channel, 0);
            }
            for_each_tile([&](size_t i, int x, int y) { write_tile(moved(outputs, 0, i), part, x, y, spare); });
            first += count;
        }
    }

    /// `spare` starts with a pixel of zeros, and has room for a tile after that.
    void read_tile(const simd::Plane &points, const Maps &input, int left, int top, uint8_t *spare) const {
        std::array<uint8_t *, 36> pixels{};
        size_t i = 0;
        for (int y = top - sliding.y.before; y < top - sliding.y.before + _side + 2; ++y) {
            for (int x = left - sliding.x.before; x < left - sliding.x.before + _side + 2; ++x, ++i) {
                const bool is_inside = x >= 0 && y >= 0 && x < sliding.x.inputs && y < sliding.y.inputs;
                pixels[i] = is_inside ? input.at(x, y) : spare;
                if (!is_inside || input.channel_stride == value_size) continue;
                pixels[i] = spare + (i + 1) * _input_bytes;
                copy({pixels[i], value_size, 0}, input.plane(x, y), sliding.input_channels, 1);
            }
        }
        _transforms.to_points(points.data, points.column_stride, pixels.data(), sliding.input_channels);
    }

    void write_tile(const simd::Plane &points, const Part &part, int left, int top, uint8_t *spare) const {
        const size_t channels = part.end_channel - part.first_channel;
        const bool is_direct = part.output.channel_stride == value_size;
        const int right = std::min(left + _side, sliding.x.outputs);
        std::array<uint8_t *, 16> pixels{};
        size_t i = 0;
        for (int y = top; y < top + _side; ++y) {
            for (int x = left; x < left + _side; ++x, ++i)
                pixels[i] = is_direct && x < right && y >= part.top && y < part.bottom
                                ? part.output.at(x, y, part.first_channel)
                                : spare + i * _output_bytes;
        }
        _transforms.to_pixels(pixels.data(), points.data, points.column_stride,
                              part.biases + part.first_channel * sizeof(float), channels);
        for (int y = std::max(top, part.top); y < std::min(top + _side, part.bottom); ++y) {
            if (!is_direct)
                copy(part.output.plane(left, y, part.first_channel),
                     {pixels[static_cast<size_t>(y - top) * static_cast<size_t>(_side)], value_size,
                      static_cast<ptrdiff_t>(_output_bytes)},
                     channels, static_cast<size_t>(right - left));
            if (right == sliding.x.outputs)
                activate(part.output.plane(0, y, part.first_channel), channels, static_cast<size_t>(right));
        }
    }

    int _side;
    size_t _points;
    simd::WinogradLoops _transforms;
    Panels _panels;
    /// Of a pixel.
    size_t _input_bytes, _output_bytes;
    size_t _block_tiles;
};

} // namespace

std::unique_ptr<ICPPKernel> winograd_kernel(const ops::Convolving &convolving, const Call &call, float direct_cycles) {
    const auto suits = [](const ops::Slide &slide) {
        return slide.size == 3 && slide.stride == 1 && slide.dilation == 1;
    };
    if (!suits(convolving.x) || !suits(convolving.y) || convolving.groups != 1 ||
        std::min(convolving.input_channels, convolving.output_channels) < least_channels)
        return nullptr;
    const int side = cycles_per_value(convolving, 4) < cycles_per_value(convolving, 2) ? 4 : 2;
    return cycles_per_value(convolving, side) < direct_cycles ? std::make_unique<WinogradKernel>(convolving, call, side)
                                                              : nullptr;
}

} // namespace arm_compute::cpu
