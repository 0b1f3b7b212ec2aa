#include "src/ops/image/Geometry.h"

#include "src/core/Arithmetic.h"
#include "src/ops/Checks.h"

#include <cmath>

namespace arm_compute::ops {
namespace {

using enum InterpolationPolicy;
using enum DataType;

/// Each output position covers `in` units, and each input position `out`.
Resampling by_area(int64_t in, int64_t out) {
    Resampling axis{static_cast<size_t>(in % out == 0 ? in / out : in / out + 2), {}, {}};
    for (int64_t i = 0; i < out; ++i) {
        const int64_t first = axis.first.emplace_back(i * in / out);
        for (int64_t k = first; std::cmp_less(k - first, axis.taps); ++k) {
            const int64_t shared = std::min((i + 1) * in, (k + 1) * out) - std::max(i * in, k * out);
            axis.weights.push_back(static_cast<float>(std::max<int64_t>(shared, 0)) / static_cast<float>(in));
        }
    }
    return axis;
}

Resampling along(const ScaleKernelInfo &info, size_t input_extent, size_t output_extent) {
    const auto in = static_cast<int64_t>(input_extent);
    const auto out = static_cast<int64_t>(output_extent);
    if (info.interpolation_policy == AREA) return by_area(in, out);
    // Positions are whole numbers of 1 / unit, so that none is rounded to the wrong side of a pixel.
    const int64_t shortening = info.align_corners && out > 1 ? 1 : 0;
    const int64_t unit = 2 * (out - shortening);
    const bool is_centred = info.sampling_policy == SamplingPolicy::CENTER;
    Resampling axis{info.interpolation_policy == BILINEAR ? 2U : 1U, {}, {}};
    for (int64_t i = 0; i < out; ++i) {
        int64_t position = (2 * i + (is_centred ? 1 : 0)) * (in - shortening);
        if (axis.taps == 1) {
            axis.first.push_back(static_cast<int>((position + shortening * unit / 2) / unit));
            axis.weights.push_back(1);
            continue;
        }
        position -= is_centred ? unit / 2 : 0;
        const int64_t inside = std::clamp<int64_t>(position, 0, (in - 1) * unit);
        if (info.border_mode == BorderMode::CONSTANT) {
            axis.reads_border = axis.reads_border || position != inside;
        } else {
            position = info.border_mode == BorderMode::REFLECT && in > 1 ? 2 * inside - position : inside;
        }
        axis.first.push_back(static_cast<int>((position + unit) / unit - 1));
        const float fraction = static_cast<float>((position + unit) % unit) / static_cast<float>(unit);
        axis.weights.insert(axis.weights.end(), {1 - fraction, fraction});
    }
    return axis;
}

} // namespace

ScaleAxes::ScaleAxes(const Scaling &scaling, const ITensorInfo &from)
    : input(from, scaling.info.data_layout),
      across(along(scaling.info, input.width, scaling.output.dimension(input.x_dimension))),
      down(along(scaling.info, input.height, scaling.output.dimension(input.y_dimension()))),
      are_in_fixed_point(storage_type(from.data_type()) == U8 && input.channels <= 4 && !across.reads_border &&
                         !down.reads_border && std::max(across.taps, down.taps) <= 2) {}

Scaling lower(const op::Scale &scale, const Call &call) {
    const ScaleKernelInfo &info = scale.info;
    checked_image(call, TypeSet(U8, S8, QASYMM8, QASYMM8_SIGNED, S16, F16, F32), SIZE_MAX, info.data_layout);
    if (info.interpolation_policy < NEAREST_NEIGHBOR || info.interpolation_policy > AREA)
        refuse(call, "interpolation_policy must be an InterpolationPolicy, got ",
               static_cast<int>(info.interpolation_policy));
    if (info.align_corners && (info.sampling_policy != SamplingPolicy::TOP_LEFT || info.interpolation_policy == AREA))
        refuse(call, "align_corners needs the sampling policy TOP_LEFT, and no AREA");
    const DataType type = call.inputs[0]->data_type();
    const float border_value =
        visit_type(type, [&]<typename T>(T) { return static_cast<float>(info.constant_border_value.get<T>()); });
    check_border(call, info.border_mode, type);
    Scaling scaling{resized_input(call, info.data_layout), info, border_value};
    if (const ImageShape image(scaling.output, info.data_layout); image.values() > 4 * max_image_side)
        refuse(call, "output must have at most 2^24 values in a row, got ", image.values());
    return scaling;
}

Warping lower(const op::Warp &warp, const Call &call) {
    checked_image(call, TypeSet(U8));
    check_border(call, warp.border, U8);
    if (warp.interpolation != NEAREST_NEIGHBOR && warp.interpolation != BILINEAR)
        refuse(call, "interpolation must be NEAREST_NEIGHBOR or BILINEAR, got another");
    const auto at = [&](size_t row, size_t column) { return warp.matrix[row % 3 * 3 + column % 3]; };
    const auto cofactor = [&](size_t row, size_t column) {
        return at(row + 1, column + 1) * at(row + 2, column + 2) - at(row + 1, column + 2) * at(row + 2, column + 1);
    };
    const double determinant = at(0, 0) * cofactor(0, 0) + at(0, 1) * cofactor(0, 1) + at(0, 2) * cofactor(0, 2);
    Warping warping{resized_input(call), warp};
    for (size_t i = 0; i < warp.matrix.size(); ++i) {
        warping.backwards.matrix[i] = cofactor(i % 3, i / 3) / determinant;
        if (!std::isfinite(warping.backwards.matrix[i]) || !std::isfinite(determinant))
            refuse(call, "matrix must be finite and have an inverse, got a determinant of ", determinant);
    }
    return warping;
}

} // namespace arm_compute::ops
