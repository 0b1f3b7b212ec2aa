// The parameters of network layers.
#pragma once

#include "arm_compute/core/CoreTypes.h"
#include "arm_compute/function_info/ActivationLayerInfo.h"

#include <utility>

namespace arm_compute {

struct Size2D {
    constexpr Size2D() = default;
    constexpr Size2D(size_t across, size_t down) : width(across), height(down) {}

    constexpr size_t x() const { return width; }
    constexpr size_t y() const { return height; }
    constexpr size_t area() const { return width * height; }
    constexpr bool operator==(const Size2D &other) const { return width == other.width && height == other.height; }
    constexpr bool operator!=(const Size2D &other) const { return !(*this == other); }

    size_t width = 0, height = 0;
};

/// CEIL adds a last window that overhangs the padding.
enum class DimensionRoundingType { FLOOR, CEIL };

class PadStrideInfo {
public:
    constexpr PadStrideInfo(unsigned int stride_x = 1, unsigned int stride_y = 1, unsigned int pad_x = 0,
                            unsigned int pad_y = 0, DimensionRoundingType rounding = DimensionRoundingType::FLOOR)
        : PadStrideInfo(stride_x, stride_y, pad_x, pad_x, pad_y, pad_y, rounding) {}
    constexpr PadStrideInfo(unsigned int stride_x, unsigned int stride_y, unsigned int left, unsigned int right,
                            unsigned int top, unsigned int bottom, DimensionRoundingType rounding)
        : _stride(stride_x, stride_y), _left(left), _right(right), _top(top), _bottom(bottom), _rounding(rounding) {}

    constexpr std::pair<unsigned int, unsigned int> stride() const { return _stride; }
    constexpr std::pair<unsigned int, unsigned int> pad() const { return {_left, _top}; }
    constexpr unsigned int pad_left() const { return _left; }
    constexpr unsigned int pad_right() const { return _right; }
    constexpr unsigned int pad_top() const { return _top; }
    constexpr unsigned int pad_bottom() const { return _bottom; }
    constexpr DimensionRoundingType round() const { return _rounding; }

private:
    std::pair<unsigned int, unsigned int> _stride;
    unsigned int _left, _right, _top, _bottom;
    DimensionRoundingType _rounding;
};

/// L2 is the root of the mean square.
enum class PoolingType { MAX, AVG, L2 };

struct PoolingLayerInfo {
    PoolingLayerInfo() = default;
    /// Over the whole of each map.
    PoolingLayerInfo(PoolingType type, DataLayout layout)
        : pool_type(type), data_layout(layout), is_global_pooling(true) {}
    PoolingLayerInfo(PoolingType type, Size2D size, DataLayout layout, const PadStrideInfo &placement = {},
                     bool excludes_padding = false, bool /*fp_mixed_precision*/ = false,
                     bool starts_from_infinity = true)
        : pool_type(type), pool_size(size), data_layout(layout), pad_stride_info(placement),
          exclude_padding(excludes_padding), use_inf_as_limit(starts_from_infinity) {}
    PoolingLayerInfo(PoolingType type, unsigned int size, DataLayout layout, const PadStrideInfo &placement = {},
                     bool excludes_padding = false, bool fp_mixed_precision = false, bool starts_from_infinity = true)
        : PoolingLayerInfo(type, {size, size}, layout, placement, excludes_padding, fp_mixed_precision,
                           starts_from_infinity) {}

    PoolingType pool_type = PoolingType::MAX;
    Size2D pool_size;
    /// UNKNOWN means the input's.
    DataLayout data_layout = DataLayout::UNKNOWN;
    PadStrideInfo pad_stride_info;
    /// Whether a mean leaves the padding out of its count.
    bool exclude_padding = false;
    bool is_global_pooling = false;
    /// Otherwise a maximum starts from the lowest finite value.
    bool use_inf_as_limit = true;
};

/// Weights that are reshaped already are refused, and the rest has no effect.
class WeightsInfo {
public:
    constexpr WeightsInfo() = default;
    constexpr WeightsInfo(bool are_reshaped, unsigned int /*kernel_width*/, unsigned int /*kernel_height*/,
                          unsigned int /*num_kernels*/, bool /*retain_internal_weights*/ = false)
        : _are_reshaped(are_reshaped) {}

    constexpr bool are_reshaped() const { return _are_reshaped; }

private:
    bool _are_reshaped = false;
};

struct FullyConnectedLayerInfo {
    ActivationLayerInfo activation_info{};
    /// The order in which the weights expect the values of feature maps.
    DataLayout weights_trained_layout = DataLayout::NCHW;
    /// Whether the weights are (inputs, outputs), and not the other way round.
    bool transpose_weights = true;
};

} // namespace arm_compute
