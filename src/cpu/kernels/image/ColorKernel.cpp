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
          _factors(conversion.from) {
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
        const RowWriter writer(loops, output, arena);
        if (_to.is_yuv) return write_yuv(frame, writer, output, rows, arena);
        if (_from.is_yuv && output.channels == 1) return write_luma(frame, writer, rows, arena);
        uint8_t *tail = arena.take(4 * loops.image.shortest_row * 2);
        const size_t pixels = loops.padded(output.width);
        const bool is_blue_first = _to.components[0].offset != 0;
        for (int y = rows.first; y < rows.second; ++y) {
            writer.write(y, [&](uint8_t *to) {
                if (_from.is_yuv) return write_rgb(to, output, frame, y, tail);
                const size_t channels = frame.plane(0).channels;
                if (output.channels == 1)
                    return loops.image.project(to, frame.row(0, y), channels, _projections[0], pixels);
                loops.image.reorder(to, output.channels, frame.row(0, y), channels,
                                    is_blue_first != (_from.components[0].offset != 0), pixels);
            });
        }
    }

    void write_rgb(uint8_t *to, const Image &output, FrameRows &frame, int y, uint8_t *tail) const {
        const auto start = [&](size_t i) {
            return frame.row(i, y >> frame.component(i).y_shift) + frame.component(i).offset;
        };
        const auto convert = [&](uint8_t *target, const simd::YuvRow &row, size_t pixels) {
            loops.image.yuv_to_rgb(target, output.channels, _to.components[0].offset != 0, row, _factors, pixels);
        };
        const simd::YuvRow row{start(0), start(1), start(2), frame.component(1).step};
        convert(to, row, loops.padded(round_down(output.width, 2)));
        if (output.width % 2 == 0) return;
        // The last pixel has a chroma sample to itself.
        const size_t last = output.width - 1;
        const size_t length = loops.image.shortest_row;
        tail[0] = row.y[last * frame.component(0).step];
        tail[length] = row.u[last / 2 * row.chroma_step];
        tail[2 * length] = row.v[last / 2 * row.chroma_step];
        convert(tail + 3 * length, {tail, tail + length, tail + 2 * length, 1}, length);
        std::memcpy(to + last * output.channels, tail + 3 * length, output.channels);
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
    std::vector<ops::Projection> _projections;
};

} // namespace

std::unique_ptr<ICPPKernel> image_kernel(const ops::Checked<op::ConvertColor> &conversion, const Call &call) {
    return std::make_unique<ColorKernel>(conversion.operation, call);
}

} // namespace arm_compute::cpu
