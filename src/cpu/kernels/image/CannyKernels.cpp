#include "src/cpu/kernels/image/ImageKernel.h"
#include "src/cpu/kernels/image/ImageKernels.h"

namespace arm_compute::cpu {
namespace {

class MarkingKernel final : public ImageKernel {
public:
    MarkingKernel(const op::MarkEdges &marking, const Call &call)
        : ImageKernel(call), _low(saturate_cast<int16_t>(marking.low)), _high(saturate_cast<int16_t>(marking.high)) {
        finish_configuring(1);
    }

    const char *name() const override { return "MarkEdges"; }

private:
    Range input_rows(size_t /*input*/, Range rows) const override { return {rows.first - 2, rows.second + 2}; }

    void run_rows(const Images &images, Range rows, Arena &arena) const override {
        const size_t width = images[1].width;
        const auto height = static_cast<int>(images[1].height);
        const size_t count = loops.padded(width);
        RowReader reader(loops, images[1], 1, arena);
        const RowWriter writer(loops, images[0], arena);
        // Three rows of each, the lowest last. Pixels and magnitudes have one more at each side.
        constexpr size_t margin = 32;
        std::array<uint8_t *, 3> pixels{};
        std::array<simd::Gradients, 3> gradients{};
        for (uint8_t *&row : pixels) row = arena.take(count + 2 * margin);
        for (simd::Gradients &row : gradients)
            row = {arena.take<int16_t>(count), arena.take<int16_t>(count), arena.take<int16_t>(count + 2 * margin)};
        if (rows.first == rows.second) return;
        for (uint8_t *&row : pixels) row += margin;
        for (simd::Gradients &row : gradients) row.magnitude += margin;

        for (int y = rows.first - 4; y < rows.second; ++y) {
            std::ranges::rotate(pixels, pixels.begin() + 1);
            std::memcpy(pixels[2], reader[std::clamp(y + 2, 0, height - 1)], width);
            pixels[2][-1] = pixels[2][0];
            pixels[2][width] = pixels[2][width - 1];
            if (y + 2 < rows.first) continue;

            std::ranges::rotate(gradients, gradients.begin() + 1);
            int16_t *magnitude = gradients[2].magnitude;
            if (y + 1 >= 0 && y + 1 < height) {
                loops.image.differentiate(gradients[2], {pixels[0], pixels[1], pixels[2]}, count);
            } else {
                std::fill_n(magnitude, width, 0);
            }
            magnitude[-1] = magnitude[width] = 0;
            if (y >= rows.first)
                writer.write(y, [&](uint8_t *to) {
                    loops.image.mark_ridges(to, gradients[1], gradients[0].magnitude, magnitude, _low, _high, count);
                });
        }
    }

    int16_t _low, _high;
};

/// Keeps the weak edges that touch a strong one. A pixel on the path being followed holds the way back, so no stack is
/// needed, and each is looked at from each side once.
class TracingKernel final : public WholeImageKernel {
public:
    explicit TracingKernel(const Call &call) : WholeImageKernel(call) { finish_configuring(0.5f); }

    const char *name() const override { return "TraceEdges"; }

private:
    static constexpr uint8_t edge = 255;
    static constexpr uint8_t first_way = 8;
    static constexpr std::array<std::pair<int, int>, 8> ways{
        {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

    static void follow(const Image &image, int x, int y) {
        const auto width = static_cast<int>(image.width);
        const auto height = static_cast<int>(image.height);
        std::array<ptrdiff_t, ways.size()> steps{};
        for (size_t way = 0; way < ways.size(); ++way)
            steps[way] = ways[way].first * image.pixel_stride + ways[way].second * image.row_stride;
        uint8_t *pixel = image.row(y) + x * image.pixel_stride;
        *pixel = edge;
        for (size_t way = 0;;) {
            const bool is_inner = x > 0 && y > 0 && x < width - 1 && y < height - 1;
            const auto leads_on = [&] {
                const auto [dx, dy] = ways[way];
                if (!is_inner && (x + dx < 0 || y + dy < 0 || x + dx == width || y + dy == height)) return false;
                return pixel[steps[way]] == simd::weak_edge || pixel[steps[way]] == simd::strong_edge;
            };
            while (way < ways.size() && !leads_on()) ++way;
            const bool goes_on = way < ways.size();
            if (!goes_on && *pixel == edge) return;
            if (!goes_on) way = std::exchange(*pixel, edge) - size_t{first_way};
            const int sign = goes_on ? 1 : -1;
            x += sign * ways[way].first;
            y += sign * ways[way].second;
            pixel += sign * steps[way];
            if (goes_on) *pixel = static_cast<uint8_t>(first_way + way);
            way = goes_on ? 0 : way + 1;
        }
    }

    void run_image(const Images &images, Arena &arena) const override {
        const Image &image = images[0];
        RowReader reader(loops, image, 1, arena);
        RowReader traced(loops, image, 1, arena);
        const RowWriter writer(loops, image, arena);
        if (image.data == nullptr) return;
        const auto height = static_cast<int>(image.height);
        for (int y = 0; y < height; ++y) {
            const uint8_t *row = reader[y];
            for (const uint8_t *at = row;
                 (at = static_cast<const uint8_t *>(
                      std::memchr(at, simd::strong_edge, image.width - static_cast<size_t>(at - row)))) != nullptr;
                 ++at)
                follow(image, static_cast<int>(at - row), y);
        }
        for (int y = 0; y < height; ++y)
            writer.write(y, [&](uint8_t *to) { loops.image.keep_edges(to, traced[y], loops.padded(image.width)); });
    }
};

} // namespace

std::unique_ptr<ICPPKernel> image_kernel(const ops::Checked<op::MarkEdges> &marking, const Call &call) {
    return std::make_unique<MarkingKernel>(marking.operation, call);
}

std::unique_ptr<ICPPKernel> image_kernel(const ops::Checked<op::TraceEdges> & /*tracing*/, const Call &call) {
    return std::make_unique<TracingKernel>(call);
}

} // namespace arm_compute::cpu
