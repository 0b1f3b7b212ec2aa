// The vertical pass reads the image's rows where they lie, so no state carries from one output row to the next, and
// only its results need a border at the sides.
#include "src/cpu/kernels/image/ImageKernels.h"
#include "src/cpu/kernels/image/StencilKernel.h"

namespace arm_compute::cpu {
namespace {

class FilterKernel final : public StencilKernel {
public:
    FilterKernel(const ops::Stencil &given, const Call &call)
        : StencilKernel(given, call), _horizontal(loops, stencil.horizontal) {
        for (const ops::Mix &mix : stencil.vertical) _vertical.emplace_back(loops, mix);
        const size_t lines = stencil.vertical.size() * stencil.height() + stencil.horizontal.lines;
        finish_configuring(static_cast<float>(lines * data_size_from_type(stencil.horizontal.from)) / 64);
    }

private:
    void run_rows(const Images &images, Range rows, Arena &arena) const override {
        const Image &input = images[1];
        const size_t count = loops.padded(input.values());
        const size_t pixel_bytes = input.channels * data_size_from_type(stencil.horizontal.from);
        const size_t radius = stencil.width / 2;
        const size_t margin = round_up(radius * pixel_bytes, cache_line);
        const size_t plane_bytes =
            round_up(2 * margin + count * data_size_from_type(stencil.horizontal.from), cache_line);
        Rows source(*this, input, stencil.height(), arena);
        const RowWriter writer(loops, images[0], arena);
        uint8_t *planes = arena.take(stencil.planes() * plane_bytes);
        uint8_t *constant_planes = arena.take(stencil.planes() * plane_bytes);
        const auto **window = arena.take<const uint8_t *>(stencil.height());
        const auto **columns = arena.take<const uint8_t *>(stencil.horizontal.lines);
        const Sides sides(*this, input.width, pixel_bytes, arena);
        if (rows.first == rows.second) return;

        planes += margin;
        const auto mix_rows = [&](uint8_t *to, size_t values) {
            for (size_t i = 0; i < _vertical.size(); ++i)
                _vertical[i].run(to + i * plane_bytes, window, values, plane_bytes);
        };
        if (stencil.border.mode == BorderMode::CONSTANT) {
            std::fill_n(window, stencil.height(), source.constant_row());
            mix_rows(constant_planes, loops.image.shortest_row);
        }
        const size_t planes_in_column = stencil.horizontal.lines / stencil.width;
        for (size_t i = 0; i < stencil.horizontal.lines; ++i)
            columns[i] =
                planes + i % stencil.planes() * plane_bytes + i / planes_in_column * pixel_bytes - radius * pixel_bytes;

        for (int y = rows.first; y < rows.second; ++y) {
            for (int k = 0; k <= 2 * rows_above(); ++k) window[k] = source[y - rows_above() + k];
            mix_rows(planes, count);
            for (size_t i = 0; i < stencil.planes(); ++i)
                sides.fill(planes + i * plane_bytes, constant_planes + i * plane_bytes);
            writer.write(y, [&](uint8_t *row) { _horizontal.run(row, columns, count); });
        }
    }

    std::vector<Mixer> _vertical;
    Mixer _horizontal;
};

} // namespace

std::unique_ptr<ICPPKernel> image_kernel(const ops::Stencil &stencil, const Call &call) {
    if (std::unique_ptr<ICPPKernel> square = square_kernel(stencil, call)) return square;
    if (std::unique_ptr<ICPPKernel> box = box_kernel(stencil, call)) return box;
    return std::make_unique<FilterKernel>(stencil, call);
}

} // namespace arm_compute::cpu
