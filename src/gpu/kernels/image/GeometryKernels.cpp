#include "src/core/Text.h"
#include "src/gpu/kernels/Kernels.h"
#include "src/gpu/kernels/image/ImageKernel.h"
#include "src/gpu/source/Files.h"

namespace arm_compute::gpu {
namespace {

class ScaleKernel final : public ImageKernel {
public:
    ScaleKernel(Device &device, const ops::Scaling &scaling, const Call &call)
        : ImageKernel(device, call, 1, scaling.info.data_layout), _border(scaling.border_value) {
        const ops::ScaleAxes axes(scaling, *call.inputs[0]);
        compile_for_pixels({files::Scale}, {{"IN_FIXED_POINT", text(axes.are_in_fixed_point)}});
        std::vector<int32_t> firsts;
        std::vector<uint32_t> weights;
        for (const ops::Resampling *axis : {&axes.across, &axes.down}) {
            firsts.insert(firsts.end(), axis->first.begin(), axis->first.end());
            if (axes.are_in_fixed_point) {
                for (size_t i = 0; i < axis->first.size(); ++i)
                    weights.push_back(static_cast<uint32_t>(axis->fraction_at(i)));
            } else {
                std::ranges::transform(axis->weights, std::back_inserter(weights), bits_of);
            }
        }
        _firsts = uploaded(firsts);
        _weights = uploaded(weights);
        _counts = {static_cast<uint32_t>(axes.across.first.size()), static_cast<uint32_t>(axes.across.taps),
                   static_cast<uint32_t>(axes.down.taps)};
    }

    void run(const ITensorPack &tensors) const override {
        /// See Scale.cl.
        struct Setup {
            Image from;
            DeviceBorder border;
            std::array<uint32_t, 4> counts;
        };
        const BoundOperands bound = bind(tensors);
        const Setup setup{image_of(bound, 1), Border(BorderMode::CONSTANT, _border), _counts};
        launch(bound, by_value(setup), _firsts.get(), _weights.get());
    }

private:
    float _border;
    std::array<uint32_t, 4> _counts{};
    std::unique_ptr<Memory> _firsts, _weights;
};

class WarpKernel final : public ImageKernel {
public:
    WarpKernel(Device &device, const ops::Warping &warping, const Call &call)
        : ImageKernel(device, call), _warp(warping.backwards) {
        compile_for_pixels({files::Warp});
    }

    void run(const ITensorPack &tensors) const override {
        /// See Warp.cl.
        struct Setup {
            Image from;
            DeviceBorder border;
            std::array<uint32_t, 9> matrix;
            uint32_t is_nearest;
        };
        const BoundOperands bound = bind(tensors);
        Setup setup{image_of(bound, 1), _warp.border, {}, _warp.interpolation == InterpolationPolicy::NEAREST_NEIGHBOR};
        std::ranges::transform(_warp.matrix, setup.matrix.begin(),
                               [](double entry) { return bits_of(static_cast<float>(entry)); });
        launch(bound, by_value(setup));
    }

private:
    op::Warp _warp;
};

} // namespace

std::unique_ptr<Kernel> kernel_for(Device &device, const ops::Scaling &scaling, const Call &call) {
    return std::make_unique<ScaleKernel>(device, scaling, call);
}

std::unique_ptr<Kernel> kernel_for(Device &device, const ops::Warping &warping, const Call &call) {
    return std::make_unique<WarpKernel>(device, warping, call);
}

} // namespace arm_compute::gpu
