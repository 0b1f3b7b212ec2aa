// Functions that move an image's pixels. Scale and the warps take their size from the output.
#pragma once

#include "arm_compute/runtime/functions/Function.h"

namespace arm_compute::functions {

template <typename Backend>
class Scale : public Function<Scale<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "Scale";

    void configure(const Tensor *input, Tensor *output, const ScaleKernelInfo &info) {
        this->set_up(op::Scale{info}, {input}, output);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const ScaleKernelInfo &info) {
        return Scale::check(op::Scale{info}, {input}, output);
    }
};

/// The matrix's two rows take the input to the output; see op::Warp.
template <typename Backend>
class WarpAffine : public Function<WarpAffine<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "WarpAffine";

    void configure(const Tensor *input, Tensor *output, const std::array<double, 6> &matrix,
                   InterpolationPolicy interpolation = InterpolationPolicy::BILINEAR,
                   const Border &border = BorderMode::CONSTANT) {
        this->set_up(op::Warp{square(matrix), interpolation, border}, {input}, output);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const std::array<double, 6> &matrix,
                           InterpolationPolicy interpolation = InterpolationPolicy::BILINEAR,
                           const Border &border = BorderMode::CONSTANT) {
        return WarpAffine::check(op::Warp{square(matrix), interpolation, border}, {input}, output);
    }

private:
    static std::array<double, 9> square(const std::array<double, 6> &m) {
        return {m[0], m[1], m[2], m[3], m[4], m[5], 0, 0, 1};
    }
};

/// See op::Warp.
template <typename Backend>
class WarpPerspective : public Function<WarpPerspective<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "WarpPerspective";

    void configure(const Tensor *input, Tensor *output, const std::array<double, 9> &matrix,
                   InterpolationPolicy interpolation = InterpolationPolicy::BILINEAR,
                   const Border &border = BorderMode::CONSTANT) {
        this->set_up(op::Warp{matrix, interpolation, border}, {input}, output);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const std::array<double, 9> &matrix,
                           InterpolationPolicy interpolation = InterpolationPolicy::BILINEAR,
                           const Border &border = BorderMode::CONSTANT) {
        return WarpPerspective::check(op::Warp{matrix, interpolation, border}, {input}, output);
    }
};

/// Clockwise quarter turns of an image of any type, and then a mirror from left to right.
template <typename Backend>
class Rotate : public Function<Rotate<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "Rotate";

    void configure(const Tensor *input, Tensor *output, int turns, bool mirror = false) {
        this->set_up(op::Orient{turns, mirror}, {input}, output);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output, int turns, bool mirror = false) {
        return Rotate::check(op::Orient{turns, mirror}, {input}, output);
    }
};

/// From left to right, from top to bottom, or both.
template <typename Backend>
class Flip : public Function<Flip<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "Flip";

    void configure(const Tensor *input, Tensor *output, bool horizontally, bool vertically) {
        this->set_up(op::Orient{vertically ? 2 : 0, horizontally != vertically}, {input}, output);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output, bool horizontally, bool vertically) {
        return Flip::check(op::Orient{vertically ? 2 : 0, horizontally != vertically}, {input}, output);
    }
};

} // namespace arm_compute::functions
