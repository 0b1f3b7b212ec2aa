// The small types that functions take as arguments.
#pragma once

#include "arm_compute/core/Coordinates.h"
#include "arm_compute/core/CoreTypes.h"
#include "arm_compute/core/QuantizationInfo.h"
#include "arm_compute/core/Rounding.h"
#include "arm_compute/core/Strides.h"
#include "arm_compute/core/TensorShape.h"
#include "arm_compute/function_info/ActivationLayerInfo.h"
#include "arm_compute/function_info/LayerInfo.h"

namespace arm_compute {

/// What an integer result does when it does not fit.
enum class ConvertPolicy { WRAP, SATURATE };
enum class LogicalOperation { Unknown, And, Or, Not };
enum class ComparisonOperation { Equal, NotEqual, Greater, GreaterEqual, Less, LessEqual };
enum class ElementWiseUnary { RSQRT, EXP, NEG, LOG, ABS, SIN, ROUND, LOGICAL_NOT };
/// MEAN_SUM is the mean.
enum class ReductionOperation { ARG_IDX_MAX, ARG_IDX_MIN, MEAN_SUM, PROD, SUM_SQUARE, SUM, MIN, MAX };
/// REFLECT mirrors about the edge element, and SYMMETRIC repeats it.
enum class PaddingMode { CONSTANT, REFLECT, SYMMETRIC };

/// Elements before and after.
using PaddingInfo = std::pair<uint32_t, uint32_t>;
/// From dimension 0 up.
using PaddingList = std::vector<PaddingInfo>;

/// Elements around dimensions 0 and 1.
struct BorderSize {
    constexpr BorderSize() = default;
    explicit constexpr BorderSize(unsigned int all) : BorderSize(all, all) {}
    constexpr BorderSize(unsigned int top_bottom, unsigned int left_right)
        : BorderSize(top_bottom, left_right, top_bottom, left_right) {}
    constexpr BorderSize(unsigned int above, unsigned int after, unsigned int below, unsigned int before)
        : top(above), right(after), bottom(below), left(before) {}

    constexpr bool empty() const { return *this == BorderSize(); }
    constexpr bool operator==(const BorderSize &other) const {
        return top == other.top && right == other.right && bottom == other.bottom && left == other.left;
    }
    constexpr bool operator!=(const BorderSize &other) const { return !(*this == other); }

    unsigned int top = 0, right = 0, bottom = 0, left = 0;
};

using PaddingSize = BorderSize;

/// The box of a tensor's elements that hold meaningful values.
struct ValidRegion {
    ValidRegion() = default;
    ValidRegion(const Coordinates &corner, const TensorShape &extents) : anchor(corner), shape(extents) {
        anchor.set_num_dimensions(std::max(anchor.num_dimensions(), shape.num_dimensions()));
    }

    int start(size_t dimension) const { return anchor[dimension]; }
    int end(size_t dimension) const { return anchor[dimension] + static_cast<int>(shape[dimension]); }

    Coordinates anchor;
    TensorShape shape;
};

} // namespace arm_compute
