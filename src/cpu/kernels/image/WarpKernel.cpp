#include "src/cpu/kernels/image/ImageKernel.h"
#include "src/cpu/kernels/image/ImageKernels.h"

namespace arm_compute::cpu {
namespace {

class WarpKernel final : public ImageKernel {
public:
    WarpKernel(const ops::Warping &warping, const Call &call) : ImageKernel(call), _warp(warping.backwards) {
        finish_configuring(6.f / static_cast<float>(ops::ImageShape(warping.output).channels));
    }

    const char *name() const override { return "Warp"; }

private:
    Range input_rows(size_t /*input*/, Range /*rows*/) const override { return {0, INT_MAX}; }

    void run_rows(const Images &images, Range rows, Arena &arena) const override {
        const simd::WarpSource source =
            images[1].as_source(_warp.border, _warp.interpolation == InterpolationPolicy::NEAREST_NEIGHBOR);
        const RowWriter writer(loops, images[0], arena);
        const std::array<double, 9> &m = _warp.matrix;
        for (int y = rows.first; y < rows.second; ++y) {
            const simd::WarpLine line{{m[1] * y + m[2], m[4] * y + m[5], m[7] * y + m[8]}, {m[0], m[3], m[6]}};
            writer.write(y, [&](uint8_t *row) { loops.image.warp(row, source, line, images[0].width); });
        }
    }

    op::Warp _warp;
};

} // namespace

std::unique_ptr<ICPPKernel> image_kernel(const ops::Warping &warping, const Call &call) {
    return std::make_unique<WarpKernel>(warping, call);
}

} // namespace arm_compute::cpu
