#include "src/ops/image/Filter.h"

#include "src/ops/Checks.h"

#include <cmath>
#include <numeric>

namespace arm_compute::ops {
namespace {

using enum DataType;
using enum Mix::Kind;
using Weights = std::vector<float>;

size_t checked_size(const Call &call, const char *argument, int64_t size) {
    if (size < 1 || size > largest_window || size % 2 == 0)
        refuse(call, argument, " must be odd and from 1 to ", largest_window, ", got ", size);
    return static_cast<size_t>(size);
}

/// Of the input's type, unless `type` is another.
TensorInfo filtered(const Call &call, const Border &border, TypeSet inputs, DataType type = UNKNOWN) {
    const ImageShape image = checked_image(call, inputs);
    check_border(call, border, call.inputs[0]->data_type());
    return image_like_input(call, image.width, image.height, type != UNKNOWN ? type : call.inputs[0]->data_type());
}

/// For weights that a user chose, and whose results may then be negative.
TensorInfo filtered_by(const Call &call, const Border &border, std::initializer_list<Weights> all_weights) {
    const DataType asked = call.output->data_type();
    TensorInfo output = filtered(call, border, TypeSet(U8, F32), TypeSet(S16, F32).contains(asked) ? asked : UNKNOWN);
    if (call.inputs[0]->data_type() == F32) require_type_in(call, "output", output.data_type(), TypeSet(F32));
    for (const Weights &weights : all_weights) {
        if (!std::ranges::all_of(weights, [](float weight) { return std::isfinite(weight); }))
            refuse(call, "weights must be finite, got one that is not");
    }
    return output;
}

Mix real_mix(const Weights &weights, DataType from, DataType to) { return {Real, weights.size(), from, to, weights}; }

Mix whole_mix(const Weights &weights, float factor, DataType from, DataType to, unsigned int divisor = 1) {
    Mix mix{Whole, weights.size(), from, to, {}, {}, divisor};
    for (const float weight : weights) mix.whole.push_back(static_cast<int16_t>(std::lround(weight * factor)));
    return mix;
}

Stencil in_floats(const Call &call, const TensorInfo &output, const Border &border, const Weights &horizontal,
                  const Weights &vertical) {
    return {output,
            border,
            horizontal.size(),
            {real_mix(vertical, call.inputs[0]->data_type(), F32)},
            real_mix(horizontal, F32, output.data_type())};
}

/// The coefficients of (1 + x)^(size - 1 - order) * (x - 1)^order.
Weights derivative(size_t size, size_t order) {
    Weights weights(size);
    weights[0] = 1;
    for (size_t done = 1; done < size; ++done) {
        for (size_t i = done + 1; i-- > 0;)
            weights[i] = (i > 0 ? weights[i - 1] : 0) + (done <= order ? -weights[i] : weights[i]);
    }
    return weights;
}

float magnitude(const Weights &weights) {
    return std::transform_reduce(weights.begin(), weights.end(), 0.f, std::plus(),
                                 [](float weight) { return std::abs(weight); });
}

/// OpenCV's, which are fixed for small sizes without a sigma.
Weights gaussian(size_t size, double sigma) {
    Weights weights(size);
    if (sigma == 0 && size <= 9) {
        weights = size == 9   ? Weights{4, 13, 30, 51, 60, 51, 30, 13, 4}
                  : size == 7 ? Weights{2, 7, 14, 18, 14, 7, 2}
                              : derivative(size, 0);
    } else {
        const double middle = static_cast<double>(size - 1) / 2;
        const double spread = sigma != 0 ? sigma : 0.3 * (middle - 1) + 0.8;
        for (size_t i = 0; i < size; ++i)
            weights[i] = static_cast<float>(std::exp(-std::pow((static_cast<double>(i) - middle) / spread, 2) / 2));
    }
    const float sum = magnitude(weights);
    for (float &weight : weights) weight /= sum;
    return weights;
}

/// Whole 256ths that sum to 1. Each one's error carries over to the next, from the ends to the middle.
Weights in_256ths(Weights weights) {
    double error = 0;
    float middle = 256;
    for (size_t i = 0; i < weights.size() / 2; ++i) {
        const double wanted = weights[i] * 256. + error;
        weights[i] = weights[weights.size() - 1 - i] = static_cast<float>(std::nearbyint(wanted));
        error = wanted - weights[i];
        middle -= 2 * weights[i];
    }
    weights[weights.size() / 2] = middle;
    return weights;
}

} // namespace

Stencil lower(const op::GaussianBlur &blur, const Call &call) {
    const TensorInfo output = filtered(call, blur.border, TypeSet(U8, F32));
    const size_t size = checked_size(call, "size", blur.size);
    if (!(blur.sigma >= 0) || std::isinf(blur.sigma))
        refuse(call, "sigma must be finite and not negative, got ", blur.sigma);
    const Weights weights = gaussian(size, blur.sigma);
    if (output.data_type() == F32) return in_floats(call, output, blur.border, weights, weights);

    Weights whole = in_256ths(weights);
    const int common = std::accumulate(whole.begin(), whole.end(), 256, [](int so_far, float weight) {
        return std::gcd(so_far, static_cast<int>(weight));
    });
    if (common >= 16) { // both passes then fit 16 bits exactly
        const float factor = 1 / static_cast<float>(common);
        return {output,
                blur.border,
                size,
                {whole_mix(whole, factor, U8, S16)},
                whole_mix(whole, factor, S16, U8, static_cast<unsigned int>(65536 / common / common))};
    }
    Mix horizontal = whole_mix(whole, 128, S16, U8);
    horizontal.kind = Fraction;
    return {output, blur.border, size, {whole_mix(whole, 1, U8, S16, 4)}, horizontal};
}

Stencil lower(const op::BoxBlur &blur, const Call &call) {
    const TensorInfo output = filtered(call, blur.border, TypeSet(U8, F32));
    const size_t size = checked_size(call, "size", blur.size);
    const Weights ones(size, 1);
    const auto area = static_cast<unsigned int>(size * size);
    if (output.data_type() == U8 && size < 128) // the change in a row's sum then fits 16 bits
        return {output, blur.border, size, {whole_mix(ones, 1, U8, S16)}, whole_mix(ones, 1, S16, U8, area)};
    return in_floats(call, output, blur.border, Weights(size, 1 / static_cast<float>(area)), ones);
}

Stencil lower(const op::Sobel &sobel, const Call &call) {
    const TensorInfo output = filtered(call, sobel.border, TypeSet(U8, F32),
                                       !call.inputs.empty() && call.inputs[0]->data_type() == U8 ? S16 : F32);
    if (sobel.size != 3 && sobel.size != 5 && sobel.size != 7) refuse(call, "size must be 3, 5 or 7, got ", sobel.size);
    if (std::min(sobel.dx, sobel.dy) < 0 || std::max(sobel.dx, sobel.dy) < 1 ||
        std::max(sobel.dx, sobel.dy) >= sobel.size)
        refuse(call, "dx and dy must be from 0 to ", sobel.size - 1, " and not both 0, got ", sobel.dx, " and ",
               sobel.dy);
    const auto size = static_cast<size_t>(sobel.size);
    const Weights horizontal = derivative(size, static_cast<size_t>(sobel.dx));
    const Weights vertical = derivative(size, static_cast<size_t>(sobel.dy));
    // Half of the weight is negative.
    if (output.data_type() == F32 || magnitude(horizontal) * magnitude(vertical) / 2 * 255 > INT16_MAX)
        return in_floats(call, output, sobel.border, horizontal, vertical);
    return {output, sobel.border, size, {whole_mix(vertical, 1, U8, S16)}, whole_mix(horizontal, 1, S16, S16)};
}

Stencil lower(const op::SeparableFilter &filter, const Call &call) {
    const TensorInfo output = filtered_by(call, filter.border, {filter.horizontal, filter.vertical});
    checked_size(call, "the number of horizontal weights", std::ssize(filter.horizontal));
    checked_size(call, "the number of vertical weights", std::ssize(filter.vertical));
    return in_floats(call, output, filter.border, filter.horizontal, filter.vertical);
}

Stencil lower(const op::Filter2D &filter, const Call &call) {
    const TensorInfo output = filtered_by(call, filter.border, {filter.weights});
    const size_t width = checked_size(call, "width", filter.width);
    if (filter.weights.size() % width != 0)
        refuse(call, "weights must be whole rows of ", width, ", got ", filter.weights.size());
    Weights column(checked_size(call, "the number of rows of weights", std::ssize(filter.weights) / filter.width));
    Stencil stencil{output, filter.border, width, {}, real_mix(Weights(width, 1), F32, output.data_type())};
    for (size_t x = 0; x < width; ++x) {
        for (size_t y = 0; y < column.size(); ++y) column[y] = filter.weights[y * width + x];
        stencil.vertical.push_back(real_mix(column, call.inputs[0]->data_type(), F32));
    }
    return stencil;
}

Stencil lower(const op::RankFilter &filter, const Call &call) {
    const TensorInfo output = filtered(call, filter.border, TypeSet(U8));
    const size_t size = checked_size(call, "size", filter.size);
    if (filter.rank != op::RankFilter::Rank::Median) {
        const Mix mix{filter.rank == op::RankFilter::Rank::Least ? Least : Greatest, size};
        return {output, filter.border, size, {mix}, mix};
    }
    if (size != 3 && size != 5) refuse(call, "size must be 3 or 5, got ", size);
    return {output, filter.border, size, {{Sort, size}}, {Median, size * size}};
}

} // namespace arm_compute::ops
