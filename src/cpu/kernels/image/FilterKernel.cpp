// The vertical pass reads the image's rows where they lie, so no state carries from one output row to the next, and
// only its results need a border at the sides.
#include "src/cpu/kernels/image/ImageKernel.h"
#include "src/cpu/kernels/image/ImageKernels.h"

namespace arm_compute::cpu {
namespace {

class FilterKernel final : public ImageKernel {
public:
    FilterKernel(const ops::Stencil &stencil, const Call &call)
        : ImageKernel(call), _stencil(stencil), _horizontal(loops, stencil.horizontal) {
        for (const ops::Mix &mix : stencil.vertical) _vertical.emplace_back(loops, mix);
        const size_t lines = stencil.vertical.size() * stencil.height() + stencil.horizontal.lines;
        finish_configuring(static_cast<float>(lines * data_size_from_type(stencil.horizontal.from)) / 64);
    }

    const char *name() const override { return "Filter"; }

private:
    Range input_rows(size_t /*input*/, Range rows) const override {
        const auto radius = static_cast<int>(_stencil.height() / 2);
        return {rows.first - radius, rows.second + radius};
    }

    void run_rows(const Images &images, Range rows, Arena &arena) const override {
        const Image &input = images[1];
        const size_t count = loops.padded(input.values());
        const size_t pixel_bytes = input.channels * data_size_from_type(_stencil.horizontal.from);
        const size_t radius = _stencil.width / 2;
        const size_t margin = round_up(radius * pixel_bytes, cache_line);
        const size_t plane_bytes =
            round_up(2 * margin + count * data_size_from_type(_stencil.horizontal.from), cache_line);
        RowReader reader(loops, input, _stencil.height(), arena);
        const RowWriter writer(loops, images[0], arena);
        uint8_t *constant_row = arena.take(count * input.value_size);
        uint8_t *planes = arena.take(_stencil.planes() * plane_bytes);
        uint8_t *constant_planes = arena.take(_stencil.planes() * plane_bytes);
        const auto **window = arena.take<const uint8_t *>(_stencil.height());
        const auto **columns = arena.take<const uint8_t *>(_stencil.horizontal.lines);
        auto *stand_ins = arena.take<ptrdiff_t>(2 * radius);
        if (rows.first == rows.second) return;

        planes += margin;
        const auto mix_rows = [&](uint8_t *to, size_t values) {
            for (size_t i = 0; i < _vertical.size(); ++i)
                _vertical[i].run(to + i * plane_bytes, window, values, plane_bytes);
        };
        const BorderMode mode = _stencil.border.mode;
        if (mode == BorderMode::CONSTANT) {
            fill_line(constant_row, _stencil.vertical[0].from, _stencil.border.value, count);
            std::fill_n(window, _stencil.height(), constant_row);
            mix_rows(constant_planes, loops.image.shortest_row);
        }
        const size_t planes_in_column = _stencil.horizontal.lines / _stencil.width;
        for (size_t i = 0; i < _stencil.horizontal.lines; ++i)
            columns[i] = planes + i % _stencil.planes() * plane_bytes + i / planes_in_column * pixel_bytes -
                         radius * pixel_bytes;
        const auto outside = [&](size_t i) {
            return static_cast<ptrdiff_t>(i + (i < radius ? 0 : input.width)) - static_cast<ptrdiff_t>(radius);
        };
        for (size_t i = 0; i < 2 * radius; ++i) {
            const int x = ops::within(static_cast<int>(outside(i)), static_cast<int>(input.width), mode);
            stand_ins[i] = x < 0 ? constant_planes - planes : x * static_cast<ptrdiff_t>(pixel_bytes);
        }

        const auto source_row = [&](int y) {
            const int stand_in = ops::within(y, static_cast<int>(input.height), mode);
            return stand_in < 0 ? constant_row : reader[stand_in];
        };
        const auto above = static_cast<int>(_stencil.height() / 2);
        for (int y = rows.first; y < rows.second; ++y) {
            for (int k = 0; k <= 2 * above; ++k) window[k] = source_row(y - above + k);
            mix_rows(planes, count);
            for (uint8_t *plane = planes; plane != planes + _stencil.planes() * plane_bytes; plane += plane_bytes) {
                for (size_t i = 0; i < 2 * radius; ++i)
                    copy_pixel(plane + outside(i) * static_cast<ptrdiff_t>(pixel_bytes), plane + stand_ins[i],
                               pixel_bytes);
            }
            writer.write(y, [&](uint8_t *row) { _horizontal.run(row, columns, count); });
        }
    }

    /// The usual sizes are too small for a call.
    static void copy_pixel(uint8_t *to, const uint8_t *from, size_t bytes) {
        switch (bytes) {
        case 1: *to = *from; break;
        case 2: std::memcpy(to, from, 2); break;
        default: std::memcpy(to, from, bytes);
        }
    }

    ops::Stencil _stencil;
    std::vector<Mixer> _vertical;
    Mixer _horizontal;
};

} // namespace

std::unique_ptr<ICPPKernel> image_kernel(const ops::Stencil &stencil, const Call &call) {
    return std::make_unique<FilterKernel>(stencil, call);
}

} // namespace arm_compute::cpu
