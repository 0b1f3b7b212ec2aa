// What is to be computed, apart from where: the one description from which every back end builds its operator.
#pragma once

#include "arm_compute/core/ElementwiseTable.h"
#include "arm_compute/core/ImageOperation.h"
#include "arm_compute/core/PixelValue.h"
#include "arm_compute/core/TensorInfo.h"
#include "arm_compute/core/experimental/Types.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace arm_compute {
namespace op {

/// A row of the elementwise table that needs no parameters, then an activation.
struct Elementwise {
    ElementwiseOp op;
    ActivationLayerInfo activation{};
    /// What a comparison writes where it holds.
    uint8_t truth = 255;
};

inline Elementwise cast(ConvertPolicy policy) {
    return {policy == ConvertPolicy::WRAP ? ElementwiseOp::CastWrap : ElementwiseOp::Cast};
}

/// ElementwiseOp::Select, except that a mask of one dimension runs along the outermost one of the other inputs.
struct Select {};

struct Activation {
    ActivationLayerInfo activation;
};

/// min(high, max(low, x))
struct Clip {
    PixelValue low;
    PixelValue high;
};

/// From floats or quantised values to the output's quantised type.
struct Quantize {};
/// From quantised values to floats, F32 unless the output says otherwise.
struct Dequantize {};

/// a * b * scale. Floats take any scale. Integers take 1; 2^-n for n up to 15, rounding to zero; or 1/255, rounding
/// to nearest. Their product is exact until it is scaled, and then wraps or saturates.
struct Multiply {
    float scale;
    ConvertPolicy overflow;
    RoundingPolicy rounding;
    ActivationLayerInfo activation{};
};

/// Dimension i of the output is dimension order[i] of the input.
struct Permute {
    PermutationVector order;
};

inline constexpr Permute transpose{{1, 0}};
inline constexpr Permute copy{};

/// The same elements in the same order, in the output's shape.
struct Reshape {};

/// Takes no input. The output must be described.
struct Fill {
    PixelValue value;
};

struct Concatenate {
    size_t axis;
};

/// Positions [starts, ends) of each dimension that they list. A negative end is the dimension's.
struct Slice {
    Coordinates starts;
    Coordinates ends;
};

/// A slice as in Python. Where its bit of a mask is set, a dimension starts at its beginning, runs to its end, or
/// gives one element and is dropped.
struct StridedSlice {
    Coordinates starts;
    Coordinates ends;
    BiStrides strides;
    int32_t begin_mask = 0;
    int32_t end_mask = 0;
    int32_t shrink_axis_mask = 0;
};

struct Pad {
    PaddingList padding;
    PixelValue value{};
    PaddingMode mode = PaddingMode::CONSTANT;
};

/// Reduces the listed dimensions together, or all of them if there is no list. A negative one counts from the input's
/// rank. An index counts through the reduced dimensions, the lowest fastest.
struct Reduce {
    ReductionOperation op;
    std::optional<Coordinates> axes{};
    bool keep_dims = false;
};

/// exp(beta * x) over its sum along a dimension, or the logarithm of that.
struct Softmax {
    float beta = 1;
    int axis = 0;
    bool is_log = false;
};

/// activation(alpha * A * B + beta * C), on the inputs A, B and optionally C. A matrix is (columns, rows), and further
/// dimensions are batches. Those broadcast, and so does all of C.
struct Gemm {
    float alpha = 1;
    float beta = 0;
    bool transposes_a = false;
    bool transposes_b = false;
    ActivationLayerInfo activation{};
};

/// Takes feature maps, weights and optionally biases. Weights are laid out as the maps are, with a filter for each
/// output channel in dimension 3. Each group of filters reads its own share of the input's channels.
struct Convolution {
    PadStrideInfo placement{};
    Size2D dilation{1, 1};
    size_t groups = 1;
    ActivationLayerInfo activation{};
};

/// The weights are one filter with the output's channels. Channel c * multiplier + m reads the input's channel c.
struct DepthwiseConvolution {
    PadStrideInfo placement{};
    Size2D dilation{1, 1};
    size_t multiplier = 1;
    ActivationLayerInfo activation{};
};

struct Pool {
    PoolingLayerInfo info;
};

} // namespace op

using Operation =
    std::variant<op::Elementwise, op::Multiply, op::Select, op::Activation, op::Clip, op::Quantize, op::Dequantize,
                 op::Permute, op::Reshape, op::Fill, op::Concatenate, op::Slice, op::StridedSlice, op::Pad, op::Reduce,
                 op::Softmax, op::Gemm, op::ConvertColor, op::ImageToTensor, op::Scale, op::Warp, op::Orient,
                 op::GaussianBlur, op::BoxBlur, op::Sobel, op::SeparableFilter, op::Filter2D, op::RankFilter,
                 op::WeightedSum, op::TableLookup, op::Histogram, op::Integral, op::MarkEdges, op::TraceEdges,
                 op::LabelComponents, op::MeasureComponents, op::HammingMatch, op::Convolution,
                 op::DepthwiseConvolution, op::Pool>;

constexpr ElementwiseOp elementwise_op(ComparisonOperation op) {
    using Op = ElementwiseOp;
    return std::array{Op::Equal, Op::NotEqual, Op::Greater, Op::GreaterEq, Op::Less, Op::LessEq}.at(
        static_cast<size_t>(op));
}

constexpr ElementwiseOp elementwise_op(ElementWiseUnary op) {
    using Op = ElementwiseOp;
    return std::array{Op::Rsqrt, Op::Exp, Op::Neg, Op::Log, Op::Abs, Op::Sin, Op::Round, Op::LogicalNot}.at(
        static_cast<size_t>(op));
}

/// A number in place of one of an elementwise operation's inputs.
struct Scalar {
    /// Among all the operands, tensors and numbers alike.
    size_t position;
    PixelValue value;
};

/// The tensors that an operation is applied to.
struct Call {
    /// Error messages start with this.
    std::string function;
    std::vector<const ITensorInfo *> inputs;
    const ITensorInfo *output;
    /// In order of position.
    std::vector<Scalar> scalars{};
};

/// The id in an ITensorPack of a call's input.
constexpr int input_id(size_t index) {
    return static_cast<int>(index) + (index <= ACL_SRC_6 ? ACL_SRC_0 : ACL_SRC_VEC);
}

/// Checks a call, and returns what its output must be. Throws an error that names the function and the argument.
MUNTIN_API TensorInfo infer_output(const Operation &operation, const Call &call);

/// infer_output(), which then fills in whatever `output`, the call's output, leaves open.
MUNTIN_API void describe_output(const Operation &operation, const Call &call, ITensorInfo *output);

} // namespace arm_compute
