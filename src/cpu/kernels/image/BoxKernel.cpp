// The mean of a large window of bytes, in a time that hardly grows with it. Each row of totals is the one above, plus
// the sums along the row that enters less the one that leaves. Those are put together from runs of 1, 3, 9 and so on.
#include "src/cpu/kernels/image/StencilKernel.h"

namespace arm_compute::cpu {
namespace {

using enum ops::Mix::Kind;
using enum DataType;

ops::Mix sum_of(size_t lines) { return {Whole, lines, S16, S16, {}, std::vector<int16_t>(lines, 1)}; }

/// A stretch of a window, of 3^level pixels.
struct Run {
    size_t level, first;
};

std::vector<Run> runs_across(size_t width) {
    std::vector<Run> runs;
    for (size_t level = 0, length = 1, covered = 0; covered < width; ++level, length *= 3) {
        for (size_t i = 0; i < width / length % 3; ++i) runs.push_back({level, covered + i * length});
        covered = width % (3 * length);
    }
    return runs;
}

class BoxKernel final : public StencilKernel {
public:
    BoxKernel(const ops::Stencil &given, const Call &call)
        : StencilKernel(given, call), _runs(runs_across(given.width)),
          _subtract(loops, {Whole, 2, U8, S16, {}, {-1, 1}}), _add_three(loops, sum_of(3)),
          _add_runs(loops, sum_of(_runs.size())) {
        finish_configuring(0.8f);
    }

private:
    /// With the row that leaves as the first one enters.
    Range input_rows(size_t input, Range rows) const override {
        return StencilKernel::input_rows(input, {rows.first - 1, rows.second});
    }

    void run_rows(const Images &images, Range rows, Arena &arena) const override {
        const Image &input = images[1];
        const size_t count = loops.padded(input.values());
        const size_t pixel_bytes = input.channels * sizeof(int16_t);
        const size_t with_sides = count + (stencil.width - 1) * input.channels;
        const size_t line_bytes = round_up(with_sides * sizeof(int16_t), cache_line);
        const size_t levels = _runs.back().level + 1;
        Rows entering(*this, input, 1, arena);
        Rows leaving(*this, input, 1, arena);
        const RowWriter writer(loops, images[0], arena);
        uint8_t *lines = arena.take((levels + 1) * line_bytes);
        uint8_t *zeros = arena.take(loops.padded(pixel_bytes));
        uint8_t *unwanted = arena.take(count);
        auto *totals = arena.carry<int32_t>(round_up(count, loops.image.shortest_row));
        const auto **runs = arena.take<const uint8_t *>(_runs.size());
        const Sides sides(*this, input.width, pixel_bytes, arena);
        if (rows.first == rows.second) return;

        // At first the window is full of the constant, whatever the border.
        if (!arena.follows())
            std::fill_n(totals, round_up(count, loops.image.shortest_row),
                        static_cast<int32_t>(stencil.horizontal.divisor) * static_cast<int32_t>(stencil.border.value));
        std::fill_n(zeros, pixel_bytes, 0);
        const uint8_t *constant = leaving.constant_row();
        for (size_t i = 0; i < _runs.size(); ++i)
            runs[i] = lines + _runs[i].level * line_bytes + _runs[i].first * pixel_bytes;
        uint8_t *changes = lines + stencil.width / 2 * pixel_bytes;
        uint8_t *sums = lines + levels * line_bytes;
        for (int y = rows.first - (arena.follows() ? 0 : 2 * rows_above()); y < rows.second; ++y) {
            const std::array pair{y > rows.first || arena.follows() ? leaving[y - rows_above() - 1] : constant,
                                  entering[y + rows_above()]};
            _subtract.run(changes, pair.data(), count);
            sides.fill(changes, zeros);
            for (size_t level = 1, length = 1; level < levels; ++level, length *= 3) {
                const uint8_t *shorter = lines + (level - 1) * line_bytes;
                const std::array thirds{shorter, shorter + length * pixel_bytes, shorter + 2 * length * pixel_bytes};
                _add_three.run(lines + level * line_bytes, thirds.data(),
                               with_sides - (3 * length - 1) * input.channels);
            }
            if (_runs.size() > 1) _add_runs.run(sums, runs, count);
            loops.image.add_to_means(y < rows.first ? unwanted : writer[y], totals, _runs.size() > 1 ? sums : runs[0],
                                     1 / static_cast<float>(stencil.horizontal.divisor), count);
            if (y >= rows.first) writer.finish(y, y + 1);
        }
    }

    std::vector<Run> _runs;
    Mixer _subtract, _add_three, _add_runs;
};

} // namespace

std::unique_ptr<ICPPKernel> box_kernel(const ops::Stencil &stencil, const Call &call) {
    const ops::Mix &across = stencil.horizontal;
    if (across.kind != Whole || stencil.width < 9 || across.whole != sum_of(stencil.width).whole) return nullptr;
    return std::make_unique<BoxKernel>(stencil, call);
}

} // namespace arm_compute::cpu
