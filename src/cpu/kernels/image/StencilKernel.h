#pragma once

#include "src/cpu/kernels/image/ImageKernel.h"
#include "src/ops/image/Filter.h"

#include <span>

namespace arm_compute::cpu {

/// The base of the filters' kernels.
class StencilKernel : public ImageKernel {
public:
    const char *name() const final { return "Filter"; }

protected:
    StencilKernel(ops::Stencil given, const Call &call) : ImageKernel(call), stencil(std::move(given)) {}

    /// The input's rows, and those of its border.
    class Rows {
    public:
        Rows(const StencilKernel &kernel, const Image &input, size_t slots, Arena &arena)
            : _reader(kernel.loops, input, slots, arena), _height(static_cast<int>(input.height)),
              _stencil(kernel.stencil), _count(kernel.loops.padded(input.values())),
              _constant(arena.take(_count * input.value_size)) {}

        const uint8_t *constant_row() {
            if (!std::exchange(_is_filled, true))
                fill_line(_constant, _stencil.vertical[0].from, _stencil.border.value, _count);
            return _constant;
        }

        const uint8_t *operator[](int y) {
            const int stand_in = y >= 0 && y < _height ? y : ops::within(y, _height, _stencil.border.mode);
            return stand_in < 0 ? constant_row() : _reader[stand_in];
        }

    private:
        RowReader _reader;
        int _height;
        const ops::Stencil &_stencil;
        size_t _count;
        uint8_t *_constant;
        bool _is_filled = false;
    };

    /// The border's pixels at both sides of a line.
    class Sides {
    public:
        Sides(const StencilKernel &kernel, size_t width, size_t pixel_bytes, Arena &arena)
            : _pixel_bytes(pixel_bytes), _count(kernel.stencil.width - 1), _pixels(arena.take<Pixel>(_count)) {
            for (size_t i = 0; i < _count && _pixels != nullptr; ++i) {
                const int x = static_cast<int>(i + (i < _count / 2 ? 0 : width)) - static_cast<int>(_count / 2);
                const auto bytes = static_cast<ptrdiff_t>(pixel_bytes);
                _pixels[i] = {x * bytes, ops::within(x, static_cast<int>(width), kernel.stencil.border.mode) * bytes};
            }
        }

        void fill(uint8_t *line, const uint8_t *constant) const {
            for (const auto &[at, stand_in] : std::span(_pixels, _count)) {
                const uint8_t *from = stand_in < 0 ? constant : line + stand_in;
                switch (_pixel_bytes) { // the usual sizes are too small for a call
                case 1: line[at] = *from; break;
                case 2: std::memcpy(line + at, from, 2); break;
                default: std::memcpy(line + at, from, _pixel_bytes);
                }
            }
        }

    private:
        struct Pixel {
            ptrdiff_t at, stand_in;
        };

        size_t _pixel_bytes, _count;
        Pixel *_pixels;
    };

    int rows_above() const { return static_cast<int>(stencil.height() / 2); }

    Range input_rows(size_t /*input*/, Range rows) const override {
        return {rows.first - rows_above(), rows.second + rows_above()};
    }

    const ops::Stencil stencil;
};

/// Each is null unless the stencil is of its kind.
std::unique_ptr<ICPPKernel> box_kernel(const ops::Stencil &stencil, const Call &call);
std::unique_ptr<ICPPKernel> square_kernel(const ops::Stencil &stencil, const Call &call);

} // namespace arm_compute::cpu
