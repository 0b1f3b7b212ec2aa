#include "src/core/Text.h"
#include "src/ops/image/Image.h"

#include <cmath>
#include <numbers>

namespace arm_compute {
namespace {

/// Exact at quarter turns, so that those stay parallel to the frame's sides.
std::pair<double, double> cosine_and_sine(double degrees) {
    const double quarters = std::round(degrees / 90);
    const double rest = (degrees - 90 * quarters) * std::numbers::pi / 180;
    std::pair turned(std::cos(rest), std::sin(rest));
    for (int i = static_cast<int>(std::fmod(quarters, 4)) & 3; i > 0; --i) turned = {-turned.second, turned.first};
    return turned;
}

} // namespace

Placement::Placement(const ImageToTensorInfo &info, const Region &region, size_t tensor_width, size_t tensor_height) {
    const auto is_near = [](float value) { return std::abs(value) <= ops::max_image_side; };
    if (!std::ranges::all_of(std::array{region.x, region.y, region.width, region.height, region.degrees}, is_near) ||
        !(std::min(region.width, region.height) >= 0x1p-10f)) {
        throw std::runtime_error(text("a region must have a positive size and numbers within 2^22, got (", region.x,
                                      ", ", region.y, ", ", region.width, ", ", region.height, ", ", region.degrees,
                                      ")"));
    }
    // The region's size as it stands in the tensor.
    const bool is_sideways = info.turns % 2 != 0;
    double across = is_sideways ? region.height : region.width;
    double down = is_sideways ? region.width : region.height;
    const double x_scale = static_cast<double>(tensor_width) / across;
    const double y_scale = static_cast<double>(tensor_height) / down;
    width = static_cast<int>(tensor_width);
    height = static_cast<int>(tensor_height);
    if (info.fit == Fit::Letterbox) {
        const auto fitted = [&](double extent) {
            return std::max(static_cast<int>(std::lround(extent * std::min(x_scale, y_scale))), 1);
        };
        left = (std::exchange(width, fitted(across)) - fitted(across)) / 2;
        top = (std::exchange(height, fitted(down)) - fitted(down)) / 2;
    } else if (info.fit == Fit::Crop) {
        (x_scale < y_scale ? across : down) = x_scale < y_scale ? width / y_scale : height / x_scale;
    }

    // Turning the picture one way is turning the region the other.
    const auto [cosine, sine] = cosine_and_sine(double{region.degrees} - 90 * (info.turns % 4));
    const double x_step = (info.mirror ? -across : across) / width;
    const double y_step = down / height;
    matrix = {cosine * x_step, -sine * y_step,  region.x + region.width / 2.,
              sine * x_step,   cosine * y_step, region.y + region.height / 2.};
    for (const size_t row : {0U, 3U})
        matrix[row + 2] -= matrix[row] * (left + width / 2.) + matrix[row + 1] * (top + height / 2.);
}

Point Placement::to_frame(Point in_tensor) const {
    const auto along = [&](size_t row) {
        return static_cast<float>(matrix[row] * in_tensor.x + matrix[row + 1] * in_tensor.y + matrix[row + 2]);
    };
    return {along(0), along(3)};
}

} // namespace arm_compute
