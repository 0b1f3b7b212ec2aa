#include "src/cpu/kernels/image/FrameRows.h"
#include "src/cpu/kernels/image/ImageKernel.h"
#include "src/cpu/kernels/image/ImageKernels.h"
#include "src/cpu/kernels/image/Sampler.h"

namespace arm_compute::cpu {
namespace {

class ColorKernel final : public ImageKernel {
public:
    ColorKernel(const op::ConvertColor &conversion, const Call &call)
        : ImageKernel(call), _conversion(conversion), _from(conversion.from.format), _to(conversion.to.format),
          _factors(conversion.from), _convert_planar(loops.image.find_yuv_to_rgb(ops::FrameLayout(Format::IYUV), _to)) {
        for (size_t i = 0; i < 3; ++i) {
            ops::Projection &projection = _projections.emplace_back(conversion.to, i);
            if (_from.components[0].offset != 0) std::ranges::reverse(projection.weights); // the order of the bytes
        }
        finish_configuring(0.2f);
    }

    const char *name() const override { return "ConvertColor"; }

private:
    Range input_rows(size_t input, Range rows) const override {
        if (_conversion.plane > 0) return {2 * rows.first, 2 * rows.second - 1};
        return input > 0 ? Range(rows.first / 2, (rows.second + 1) / 2) : rows;
    }

    void run_rows(const Images &images, Range rows, Arena &arena) const override {
        FrameRows frame(loops, _conversion.from.format, std::span(images).subspan(1, _conversion.from.num_planes()),
                        arena);
        const Image &output = images[0];
        const RowWriter writer(loops, output, arena, 2);
        if (_to.is_yuv) return write_yuv(frame, writer, output, rows, arena);
        if (_from.is_yuv && output.channels == 1) return write_luma(frame, writer, rows, arena);
        if (_from.is_yuv) return write_rgb(frame, writer, output, rows, arena);
        const size_t pixels = loops.padded(output.width);
        const size_t channels = frame.plane(0).channels;
        const bool swaps = (_to.components[0].offset != 0) != (_from.components[0].offset != 0);
        for (int y = rows.first; y < rows.second; ++y) {
            writer.write(y, [&](uint8_t *to) {
                if (output.channels == 1)
                    return loops.image.project(to, frame.row(0, y), channels, _projections[0], pixels);
                loops.image.reorder(to, output.channels, frame.row(0, y), channels, swaps, pixels);
            });
        }
    }

    void write_rgb(FrameRows &frame, const RowWriter &writer, const Image &output, Range rows, Arena &arena) const {
        const size_t length = loops.image.shortest_row;
        uint8_t *tail = arena.take(7 * length);
        const simd::YuvLoop convert = loops.image.find_yuv_to_rgb(frame.layout(), _to);
        const auto start = [&](size_t i, int y) { return frame.row(i, y) + frame.component(i).offset; };
        const int shift = frame.component(1).y_shift;
        for (int y = rows.first; y < rows.second;) {
            const int lower = std::min(y | shift, rows.second - 1);
            const simd::YuvRows pair{
                {start(0, y), start(0, lower)}, start(1, y >> shift), start(2, y >> shift), {writer[y], writer[lower]}};
            convert(pair, _factors, loops.padded(round_down(output.width, 2)));
            // The last pixel of an odd row has a chroma sample to itself.
            for (size_t row = 0, last = output.width - 1; row < 2 && last % 2 == 0; ++row) {
                tail[0] = pair.y[row][last * frame.component(0).step];
                tail[length] = pair.u[last / 2 * frame.component(1).step];
                tail[2 * length] = pair.v[last / 2 * frame.component(1).step];
                uint8_t *pixel = tail + 3 * length;
                _convert_planar({{tail, tail}, tail + length, tail + 2 * length, {pixel, pixel}}, _factors, length);
                std::memcpy(pair.to[row] + last * output.channels, pixel, output.channels);
            }
            writer.finish(std::exchange(y, lower + 1), lower + 1);
        }
    }

    /// Gray is the luma as it is stored.
    void write_luma(FrameRows &frame, const RowWriter &writer, Range rows, Arena &arena) const {
        const size_t width = _conversion.from.width;
        Sampler sampler(loops, width, arena);
        if (rows.first == rows.second) return;
        const ops::Component &luma = frame.component(0);
        for (auto at = static_cast<int32_t>(luma.offset); Sampler::Tap & tap : sampler.taps(width)) {
            tap = {at, at, 0};
            at += static_cast<int32_t>(luma.step);
        }
        sampler.plan(frame.plane(0).values());
        for (int y = rows.first; y < rows.second; ++y) {
            writer.write(y, [&](uint8_t *to) {
                if (luma.step == 1) return static_cast<void>(std::memcpy(to, frame.row(0, y), width));
                sampler.to_bytes(to, {frame.row(0, y), nullptr, 0});
            });
        }
    }

    /// The plane's components are computed at every pixel, side by side in one line, and then picked from it. As in
    /// OpenCV, 4:2:0 takes the chroma of a block's first pixel, and 4:2:2 the mean of its two.
    void write_yuv(FrameRows &frame, const RowWriter &writer, const Image &output, Range rows, Arena &arena) const {
        const size_t width = _conversion.from.width;
        const size_t pixels = loops.padded(width);
        const auto project = [&](uint8_t *to, size_t component, int y) {
            loops.image.project(to, frame.row(0, y), frame.plane(0).channels, _projections[component], pixels);
        };
        if (_conversion.plane == 0 && output.channels == 1) {
            for (int y = rows.first; y < rows.second; ++y) writer.write(y, [&](uint8_t *to) { project(to, 0, y); });
            return;
        }
        uint8_t *line = arena.take(3 * pixels);
        Sampler sampler(loops, output.values(), arena);
        if (rows.first == rows.second) return;
        const std::span taps = sampler.taps(output.values());
        for (size_t i = 0; i < 3; ++i) {
            const ops::Component &component = _to.components[i];
            const bool averages = component.x_shift != component.y_shift;
            const auto at = [&](size_t x) { return static_cast<int32_t>(i * pixels + std::min(x, width - 1)); };
            for (size_t x = 0, byte = component.offset; component.plane == _conversion.plane && byte < taps.size();
                 x += size_t{1} << component.x_shift, byte += component.step)
                taps[byte] = {at(x), at(averages ? x + 1 : x), ops::in_15_bits(0.5f)};
        }
        sampler.plan(3 * pixels);
        for (int y = rows.first; y < rows.second; ++y) {
            for (size_t i = 0; i < 3; ++i) {
                if (_to.components[i].plane == _conversion.plane)
                    project(line + i * pixels, i, y << _to.components[i].y_shift);
            }
            writer.write(y, [&](uint8_t *to) { sampler.to_bytes(to, {line, nullptr, 0}); });
        }
    }

    op::ConvertColor _conversion;
    ops::FrameLayout _from, _to;
    ops::YuvToRgb _factors;
    simd::YuvLoop _convert_planar;
    std::vector<ops::Projection> _projections;
};

} // namespace

std::unique_ptr<ICPPKernel> image_kernel(const ops::Checked<op::ConvertColor> &conversion, const Call &call) {
    return std::make_unique<ColorKernel>(conversion.operation, call);
}

} // namespace arm_compute::cpu
