// Table lookup, the histogram and the integral image.
#include "src/cpu/kernels/ActiveRoutines.h"
#include "src/cpu/kernels/image/ImageKernel.h"
#include "src/cpu/kernels/image/ImageKernels.h"

namespace arm_compute::cpu {
namespace {

class LookupKernel final : public ImageKernel {
public:
    LookupKernel(const op::TableLookup &lookup, const Call &call)
        : ImageKernel(call), _table(lookup.table),
          _loop(find_loop({ElementwiseOp::Lookup, DataType::U8, DataType::U8})) {
        finish_configuring(0.4f);
    }

    const char *name() const override { return "TableLookup"; }

private:
    Range input_rows(size_t /*input*/, Range rows) const override { return rows; }

    void run_rows(const Images &images, Range rows, Arena &arena) const override {
        RowReader reader(loops, images[1], 1, arena);
        const RowWriter writer(loops, images[0], arena);
        const size_t count = loops.padded(images[0].values());
        for (int y = rows.first; y < rows.second; ++y) {
            writer.write(y, [&](uint8_t *to) {
                const uint8_t *from = reader[y];
                if (_loop.run != nullptr && count >= _loop.lanes) {
                    const std::array<simd::Plane, 2> planes{{{to, 1, 0}, {const_cast<uint8_t *>(from), 1, 0}}};
                    _loop.run(planes.data(), count, 1, {.table = _table.data()}, simd::Stores::Cached);
                } else { // SSE2 and Armv7 have no shuffle that is worth it
                    std::transform(from, from + images[0].values(), to, [&](uint8_t value) { return _table[value]; });
                }
            });
        }
    }

    std::array<uint8_t, 256> _table;
    simd::LoopInfo _loop;
};

/// No instruction set counts in vectors. Neighbouring bytes go to different tables, so that equal ones do not wait for
/// each other.
class HistogramKernel final : public ICPPKernel {
public:
    explicit HistogramKernel(const Call &call) : _operands(call, {}), _shape(*call.inputs[0]) {
        Arena counter;
        const RowReader sized(_loops, Image(_shape, *call.inputs[0], nullptr), 1, counter);
        configure(calculate_max_window(call.inputs[0]->tensor_shape()),
                  {.cost = static_cast<float>(call.inputs[0]->num_channels()),
                   .scratch_bytes = counter.used(),
                   .chunking = {_shape.channels * sizeof(Counts), _shape.y_dimension(),
                                divide_up(1 << 17, _shape.values())}});
    }

    const char *name() const override { return "Histogram"; }
    Window input_window(int /*id*/, const ITensorInfo & /*input*/, const Window &part) const override { return part; }

    void run_op(ITensorPack &tensors, const Window &window, const ThreadInfo &info) override {
        require_whole_rows(*this, window, _shape.y_dimension());
        const BoundOperands bound = _operands.bind(tensors);
        Arena arena(info.scratch);
        RowReader reader(_loops, Image(_shape, *bound.infos[1], bound.planes[1].data), 1, arena);
        if (_shape.channels == 3) {
            count<6>(static_cast<Counts *>(info.partial), reader, window[_shape.y_dimension()]);
        } else {
            count<8>(static_cast<Counts *>(info.partial), reader, window[_shape.y_dimension()]);
        }
    }

    void combine(void *total, const void *next) const override {
        for (size_t c = 0; c < _shape.channels; ++c)
            add(static_cast<Counts *>(total)[c], static_cast<const Counts *>(next)[c].data());
    }

    void finish(ITensorPack &tensors, const void *total) const override {
        const BoundOperands bound = _operands.bind(tensors);
        const simd::Plane to{bound.planes[0].data, broadcast_stride(*bound.infos[0], 0),
                             broadcast_stride(*bound.infos[0], 1)};
        _loops.general.copy(to, {static_cast<uint8_t *>(const_cast<void *>(total)), sizeof(uint32_t), sizeof(Counts)},
                            256, _shape.channels, sizeof(uint32_t), simd::Stores::Cached);
    }

private:
    using Counts = std::array<uint32_t, 256>;

    static void add(Counts &total, const uint32_t *more) {
        std::transform(total.begin(), total.end(), more, total.begin(), std::plus());
    }

    /// `Tables` is a multiple of the channels.
    template <size_t Tables>
    void count(Counts *totals, RowReader &reader, const Window::Dimension &rows) const {
        std::array<std::array<uint32_t, 256 + 16>, Tables> tables{}; // the gaps keep equal values from being 4 KB apart
        const size_t values = _shape.values();
        for (int y = rows.start(); y < rows.end(); ++y) {
            const uint8_t *row = reader[y];
            size_t at = 0;
            for (; at + 8 <= values; at += Tables) {
                uint64_t bytes = 0;
                std::memcpy(&bytes, row + at, sizeof bytes);
#pragma GCC unroll 8
                for (size_t i = 0; i < Tables; ++i) ++tables[i][bytes >> 8 * i & 255];
            }
            for (; at < values; ++at) ++tables[at % Tables][row[at]];
        }
        for (size_t i = 0; i < Tables; ++i) add(totals[i % _shape.channels], tables[i].data());
    }

    Loops _loops;
    Operands _operands;
    ops::ImageShape _shape;
};

class IntegralKernel final : public WholeImageKernel {
public:
    explicit IntegralKernel(const Call &call) : WholeImageKernel(call) { finish_configuring(0.6f); }

    const char *name() const override { return "Integral"; }

private:
    void run_image(const Images &images, Arena &arena) const override {
        RowReader reader(loops, images[1], 1, arena);
        const RowWriter writer(loops, images[0], arena);
        if (images[0].data == nullptr) return;
        constexpr size_t size = sizeof(uint32_t);
        const uint8_t *above = nullptr;
        for (int y = 0; std::cmp_less(y, images[0].height); ++y) {
            writer.write(y, [&](uint8_t *to) {
                std::memset(to, 0, y == 0 ? images[0].width * size : size);
                if (y > 0) loops.image.integrate(to + size, above + size, reader[y - 1], images[1].width);
                above = to;
            });
        }
    }
};

} // namespace

std::unique_ptr<ICPPKernel> image_kernel(const ops::Checked<op::TableLookup> &lookup, const Call &call) {
    return std::make_unique<LookupKernel>(lookup.operation, call);
}

std::unique_ptr<ICPPKernel> image_kernel(const ops::Checked<op::Histogram> & /*histogram*/, const Call &call) {
    return std::make_unique<HistogramKernel>(call);
}

std::unique_ptr<ICPPKernel> image_kernel(const ops::Checked<op::Integral> & /*integral*/, const Call &call) {
    return std::make_unique<IntegralKernel>(call);
}

} // namespace arm_compute::cpu
