#pragma once

#include "src/cpu/kernels/image/ImageKernel.h"
#include "src/ops/image/Filter.h"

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
              _mode(kernel.stencil.border.mode),
              _constant(arena.take(kernel.loops.padded(input.values()) * input.value_size)) {
            if (_constant != nullptr && _mode == BorderMode::CONSTANT)
                fill_line(_constant, kernel.stencil.vertical[0].from, kernel.stencil.border.value,
                          kernel.loops.padded(input.values()));
        }

        const uint8_t *operator[](int y) {
            const int stand_in = y >= 0 && y < _height ? y : ops::within(y, _height, _mode);
            return stand_in < 0 ? _constant : _reader[stand_in];
        }

    private:
        RowReader _reader;
        int _height;
        BorderMode _mode;
        uint8_t *_constant;
    };

    int rows_above() const { return static_cast<int>(stencil.height() / 2); }

    const ops::Stencil stencil;

private:
    Range input_rows(size_t /*input*/, Range rows) const final {
        return {rows.first - rows_above(), rows.second + rows_above()};
    }
};

/// Null unless the stencil has a loop of its own.
std::unique_ptr<ICPPKernel> square_kernel(const ops::Stencil &stencil, const Call &call);

} // namespace arm_compute::cpu
