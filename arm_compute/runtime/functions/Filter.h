// Filters on images of U8, and for the linear ones of F32 too. Windows are odd, up to 255, and may exceed the image.
#pragma once

#include "arm_compute/runtime/functions/Function.h"

namespace arm_compute::functions {

/// A `sigma` of 0 follows from the size.
template <typename Backend>
class GaussianBlur : public Function<GaussianBlur<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "GaussianBlur";

    void configure(const Tensor *input, Tensor *output, int size, float sigma = 0,
                   const Border &border = BorderMode::REFLECT) {
        this->set_up(op::GaussianBlur{size, sigma, border}, {input}, output);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output, int size, float sigma = 0,
                           const Border &border = BorderMode::REFLECT) {
        return GaussianBlur::check(op::GaussianBlur{size, sigma, border}, {input}, output);
    }
};

template <typename Backend>
class BoxBlur : public Function<BoxBlur<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "BoxBlur";

    void configure(const Tensor *input, Tensor *output, int size, const Border &border = BorderMode::REFLECT) {
        this->set_up(op::BoxBlur{size, border}, {input}, output);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output, int size,
                           const Border &border = BorderMode::REFLECT) {
        return BoxBlur::check(op::BoxBlur{size, border}, {input}, output);
    }
};

/// Derivatives of order `dx` and `dy`. U8 gives S16.
template <typename Backend>
class Sobel : public Function<Sobel<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "Sobel";

    void configure(const Tensor *input, Tensor *output, int dx, int dy, int size = 3,
                   const Border &border = BorderMode::REFLECT) {
        this->set_up(op::Sobel{dx, dy, size, border}, {input}, output);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output, int dx, int dy, int size = 3,
                           const Border &border = BorderMode::REFLECT) {
        return Sobel::check(op::Sobel{dx, dy, size, border}, {input}, output);
    }
};

/// See op::SeparableFilter.
template <typename Backend>
class SeparableFilter : public Function<SeparableFilter<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "SeparableFilter";

    void configure(const Tensor *input, Tensor *output, const std::vector<float> &horizontal,
                   const std::vector<float> &vertical, const Border &border = BorderMode::REFLECT) {
        this->set_up(op::SeparableFilter{horizontal, vertical, border}, {input}, output);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const std::vector<float> &horizontal,
                           const std::vector<float> &vertical, const Border &border = BorderMode::REFLECT) {
        return SeparableFilter::check(op::SeparableFilter{horizontal, vertical, border}, {input}, output);
    }
};

/// See op::Filter2D.
template <typename Backend>
class Filter2D : public Function<Filter2D<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "Filter2D";

    void configure(const Tensor *input, Tensor *output, const std::vector<float> &weights, int width,
                   const Border &border = BorderMode::REFLECT) {
        this->set_up(op::Filter2D{weights, width, border}, {input}, output);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const std::vector<float> &weights,
                           int width, const Border &border = BorderMode::REFLECT) {
        return Filter2D::check(op::Filter2D{weights, width, border}, {input}, output);
    }
};

/// The least, middle or greatest of U8 values in a square window. The middle takes a size of 3 or 5.
template <typename Backend, op::RankFilter::Rank Rank>
class RankFilter : public Function<RankFilter<Backend, Rank>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = std::array{"Erode", "MedianBlur", "Dilate"}[static_cast<size_t>(Rank)];

    void configure(const Tensor *input, Tensor *output, int size, const Border &border = BorderMode::REPLICATE) {
        this->set_up(op::RankFilter{Rank, size, border}, {input}, output);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output, int size,
                           const Border &border = BorderMode::REPLICATE) {
        return RankFilter::check(op::RankFilter{Rank, size, border}, {input}, output);
    }
};

} // namespace arm_compute::functions
