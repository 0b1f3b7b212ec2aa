#include "src/core/Text.h"
#include "src/gpu/kernels/Kernels.h"
#include "src/gpu/kernels/image/ImageKernel.h"
#include "src/gpu/source/Files.h"

namespace arm_compute::gpu {
namespace {

using enum ops::Mix::Kind;

class FilterKernel final : public ImageKernel {
public:
    FilterKernel(Device &device, const ops::Stencil &stencil, const Call &call)
        : ImageKernel(device, call), _stencil(stencil) {
        const auto number = [](ops::Mix::Kind kind) { return text(static_cast<int>(kind)); };
        const ops::Mix::Kind kind = stencil.horizontal.kind;
        if (stencil.planes() > 1) {
            compile_for_pixels({files::Stencil, files::Window},
                               {{"MEDIAN_SIDE", text(kind == Median ? stencil.width : 0)}});
        } else {
            compile_for_groups(256, {files::Stencil, files::Separable},
                               {{"LARGEST_WINDOW", text(ops::largest_window)},
                                {"MIX", number(kind)},
                                {"MIX_REAL", number(Real)},
                                {"MIX_FRACTION", number(Fraction)},
                                {"MIX_LEAST", number(Least)},
                                {"MIX_GREATEST", number(Greatest)}});
        }
        std::vector<uint32_t> weights;
        const auto append = [&](const ops::Mix &mix) {
            std::ranges::transform(mix.real, std::back_inserter(weights), bits_of);
            weights.insert(weights.end(), mix.whole.begin(), mix.whole.end());
        };
        std::ranges::for_each(stencil.vertical, append);
        append(stencil.horizontal);
        if (!weights.empty()) _weights = uploaded(weights);
    }

    void run(const ITensorPack &tensors) const override {
        /// See Stencil.cl.
        struct Setup {
            Image from;
            DeviceBorder border;
            uint32_t width, height, vertical_divisor, horizontal_divisor;
        };
        const BoundOperands bound = bind(tensors);
        const Setup setup{image_of(bound, 1),
                          _stencil.border,
                          static_cast<uint32_t>(_stencil.width),
                          static_cast<uint32_t>(_stencil.height()),
                          _stencil.vertical[0].divisor,
                          _stencil.horizontal.divisor};
        launch(bound, by_value(setup), _weights.get());
    }

private:
    ops::Stencil _stencil;
    std::unique_ptr<Memory> _weights;
};

class LookupKernel final : public ImageKernel {
public:
    LookupKernel(Device &device, const op::TableLookup &lookup, const Call &call)
        : ImageKernel(device, call), _table(uploaded(lookup.table)) {
        compile_for_pixels({files::Lookup});
    }

    void run(const ITensorPack &tensors) const override {
        const BoundOperands bound = bind(tensors);
        launch(bound, by_value(image_of(bound, 1)), _table.get());
    }

private:
    std::unique_ptr<Memory> _table;
};

} // namespace

std::unique_ptr<Kernel> kernel_for(Device &device, const ops::Stencil &stencil, const Call &call) {
    return std::make_unique<FilterKernel>(device, stencil, call);
}

std::unique_ptr<Kernel> kernel_for(Device &device, const ops::Checked<op::TableLookup> &lookup, const Call &call) {
    return std::make_unique<LookupKernel>(device, lookup.operation, call);
}

} // namespace arm_compute::gpu
