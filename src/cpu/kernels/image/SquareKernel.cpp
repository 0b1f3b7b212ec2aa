#include "src/cpu/kernels/image/StencilKernel.h"

namespace arm_compute::cpu {
namespace {

using simd::Square;

std::optional<Square> square_of(const ops::Stencil &stencil) {
    using enum ops::Mix::Kind;
    using Weights = std::vector<int16_t>;
    const bool is_three = stencil.width == 3;
    if (stencil.width != stencil.height() || (!is_three && stencil.width != 5)) return {};
    const auto has_weights = [&](const Weights &across, const Weights &down) {
        return stencil.horizontal.kind == Whole && stencil.horizontal.whole == across &&
               stencil.vertical[0].whole == down;
    };
    if (has_weights({1, 2, 1}, {1, 2, 1})) return Square::Gaussian3;
    if (has_weights({1, 4, 6, 4, 1}, {1, 4, 6, 4, 1})) return Square::Gaussian5;
    if (has_weights({1, 1, 1}, {1, 1, 1})) return Square::Box3;
    if (has_weights({-1, 0, 1}, {1, 2, 1})) return Square::SobelX;
    if (has_weights({1, 2, 1}, {-1, 0, 1})) return Square::SobelY;
    if (stencil.horizontal.kind == Least) return is_three ? Square::Least3 : Square::Least5;
    if (stencil.horizontal.kind == Greatest) return is_three ? Square::Greatest3 : Square::Greatest5;
    if (stencil.horizontal.kind == Median && is_three) return Square::Median3;
    return {};
}

class SquareKernel final : public StencilKernel {
public:
    SquareKernel(const ops::Stencil &given, const Call &call, Square square)
        : StencilKernel(given, call), _loop(loops.image.find_square(square)),
          _kept_size(square == Square::Median3 ? 3 : data_size_from_type(given.horizontal.from)) {
        const ops::ImageShape shape(*call.inputs[0]);
        const auto last_vector = static_cast<int>(shape.values() - loops.image.vector_bytes);
        for (int column = -rows_above(); column <= rows_above(); ++column) {
            if (column != 0) _sides.push_back(side_at(shape, column < 0 ? 0 : last_vector, column));
        }
        finish_configuring(static_cast<float>(stencil.width) / 48);
    }

private:
    /// The vector that lies some columns from the one that starts at a byte.
    simd::Side side_at(const ops::ImageShape &shape, int start, int columns) const {
        constexpr int block = 16;
        const auto channels = static_cast<int>(shape.channels);
        simd::Side side{};
        for (int i = 0; std::cmp_less(i, loops.image.vector_bytes); ++i) {
            const int offset = side.offsets[i / block] =
                std::clamp(start + i / block * block + columns * channels, 0, static_cast<int>(shape.values()) - block);
            const int x =
                ops::within((start + i) / channels + columns, static_cast<int>(shape.width), stencil.border.mode);
            side.indices[i] = static_cast<uint8_t>(x < 0 ? 0x80 : x * channels + (start + i) % channels - offset);
            side.constants[i] = static_cast<uint8_t>(x < 0 ? stencil.border.value : 0);
        }
        return side;
    }

    void run_rows(const Images &images, Range rows, Arena &arena) const override {
        const auto band_rows = static_cast<int>(loops.image.band_rows);
        const size_t count = images[1].values();
        Rows input(*this, images[1], loops.image.band_rows, arena);
        const RowWriter output(loops, images[0], arena, loops.image.band_rows);
        uint8_t *unwanted = arena.take(count * images[0].value_size);
        uint8_t *line = arena.carry((stencil.width - 1) * _kept_size * round_up(count, loops.image.vector_bytes));
        if (rows.first == rows.second) return;

        // A row comes out when the last one of its window goes in. The last band is full, so that others may follow it.
        const int wanted = rows.second - rows.first;
        const int needed = arena.follows() && wanted % band_rows == 0 ? wanted : wanted + 2 * rows_above();
        for (int top = rows.second - (needed + band_rows - 1) / band_rows * band_rows; top < rows.second;
             top += band_rows) {
            simd::Band band;
            for (int i = 0, y = top; i < band_rows; ++i, ++y) {
                band.from[i] = input[std::max(y + rows_above(), rows.first - rows_above())];
                band.to[i] = y >= rows.first ? output[y] : unwanted;
            }
            _loop(band, _sides.data(), line, images[1].channels, count);
            output.finish(std::max(top, rows.first), top + band_rows);
        }
    }

    simd::SquareLoop _loop;
    /// The bytes that a band leaves of each value in each row above the next.
    size_t _kept_size;
    std::vector<simd::Side> _sides;
};

} // namespace

std::unique_ptr<ICPPKernel> square_kernel(const ops::Stencil &stencil, const Call &call) {
    const std::optional<Square> square = square_of(stencil);
    if (!square || ops::ImageShape(stencil.output).values() < Loops().image.shortest_row) return nullptr;
    return std::make_unique<SquareKernel>(stencil, call, *square);
}

} // namespace arm_compute::cpu
