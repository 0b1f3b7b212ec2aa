#pragma once

#include "arm_compute/core/CPP/ICPPKernel.h"
#include "src/cpu/kernels/Operands.h"
#include "src/cpu/kernels/image/Image.h"

#include <climits>

namespace arm_compute::cpu {

/// The base of kernels that compute whole rows of one image after another. Their windows are cut only between rows.
class ImageKernel : public ICPPKernel {
public:
    void run_op(ITensorPack &tensors, const Window &window, const ThreadInfo &info) final;
    Window input_window(int id, const ITensorInfo &input, const Window &output) const final;

protected:
    /// The output, and then the inputs.
    using Images = PerOperand<Image>;
    /// From the first to before the second.
    using Range = std::pair<int, int>;

    explicit ImageKernel(const Call &call, DataLayout layout = DataLayout::UNKNOWN);

    /// Call last in the constructor. It runs no rows on images without memory, to see how much scratch that takes.
    void finish_configuring(float cycles_per_value);

    virtual void run_rows(const Images &images, Range rows, Arena &arena) const = 0;
    /// The rows of an input that some rows of the output read. It may reach past the image.
    virtual Range input_rows(size_t input, Range rows) const = 0;

    const Loops loops;

private:
    ops::ImageShape shape_of(size_t operand) const { return ops::ImageShape(*_operands.infos()[operand], _layout); }

    Operands _operands;
    DataLayout _layout;
    size_t _y_dimension;
};

/// The base of kernels that need all of an image at once. Their windows are cut only between images.
class WholeImageKernel : public ImageKernel {
public:
    bool is_parallelisable() const final { return false; }

protected:
    using ImageKernel::ImageKernel;

    /// For images without memory, it only takes its scratch.
    virtual void run_image(const Images &images, Arena &arena) const = 0;

private:
    void run_rows(const Images &images, Range rows, Arena &arena) const final;
    Range input_rows(size_t /*input*/, Range /*rows*/) const final { return {0, INT_MAX}; }
};

/// Throws unless a window is part of a kernel's, and whole in the dimensions below one.
void require_whole_rows(const ICPPKernel &kernel, const Window &window, size_t y_dimension);

} // namespace arm_compute::cpu
