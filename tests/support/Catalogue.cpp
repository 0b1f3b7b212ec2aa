#include "tests/support/Catalogue.h"

namespace arm_compute::test {

using enum DataType;

std::vector<Family> all_families() {
    return {{"integers", {{U8}, {S8}, {U16}, {S16}, {U32}, {S32}, {U64}, {S64}}},
            {"floats", {{F16}, {F32}, {F64}}},
            {"quantised", {{QASYMM8}, {QASYMM8_SIGNED}, {QSYMM8}, {QSYMM16}, {QASYMM16}}},
            {"complex", {{F32, 2}, {F64, 2}}}};
}

std::vector<Entry> all_entries() {
    using enum ElementwiseOp;
    using enum ReductionOperation;
    std::vector<Entry> entries;
    for (const ElementwiseRow &row : elementwise_table) {
        const bool knows_complex = row.takes_complex() || row.op == Add || row.op == Sub || row.op == Neg;
        if (row.has_function())
            entries.push_back({row.function, row.name, row.meaning, op::Elementwise{row.op}, row.arity, knows_complex});
    }
    const op::Multiply product{1, ConvertPolicy::WRAP, RoundingPolicy::TO_ZERO};
    entries.insert(
        entries.end(),
        {{"ArithmeticAddition", "", "a + b, by an overflow policy", op::Elementwise{AddSat}, 2},
         {"ArithmeticSubtraction", "", "a - b, by an overflow policy", op::Elementwise{SubSat}, 2},
         {"PixelWiseMultiplication", "", "a * b * scale", product, 2},
         {"Select", "", "x or y, by a mask", op::Select{}, 3},
         {"Where", "where", "x or y, by a mask", op::Elementwise{Select}, 3},
         {"Clip", "clip", "x between two bounds", op::Clip{0, 1}},
         {"ActivationLayer", "relu", "The ReLUs that clip, ABS, SQUARE", op::Activation{ActivationFunction::RELU}},
         {"ActivationLayer", "elu", "The other activations", op::Activation{ActivationFunction::ELU}},
         {"Cast", "astype", "x in any other type", op::cast(ConvertPolicy::SATURATE), 1, false, F32},
         {"QuantizationLayer", "quantize", "x in a quantised type", op::Quantize{}, 1, false, QASYMM8},
         {"DequantizationLayer", "dequantize", "x as floats", op::Dequantize{}},
         {"Transpose", "transpose", "Dimensions 0 and 1 swapped", op::transpose, 1, true},
         {"Permute", "transpose", "The dimensions in another order", op::Permute{{2, 0, 1}}, 1, true},
         {"ReshapeLayer", "", "The same elements in another shape", op::Reshape{}, 1, true},
         {"Copy", "", "The same elements at other strides", op::copy, 1, true},
         {"Fill", "", "One value everywhere", op::Fill{1}, 0, true},
         {"ConcatenateLayer", "concatenate", "The inputs one after another", op::Concatenate{0}, 2, true},
         {"Slice", "", "A box", op::Slice{{1}, {3}}, 1, true},
         {"StridedSlice", "", "A box, in steps", op::StridedSlice{{1}, {4}, {2}}, 1, true},
         {"PadLayer", "pad", "x with a border", op::Pad{{{1, 1}}}, 1, true},
         {"Reduce", "sum", "SUM", op::Reduce{SUM}},
         {"Reduce", "mean", "MEAN_SUM", op::Reduce{MEAN_SUM}},
         {"Reduce", "prod", "PROD", op::Reduce{PROD}},
         {"Reduce", "sum_of_squares", "SUM_SQUARE", op::Reduce{SUM_SQUARE}},
         {"Reduce", "min", "MIN", op::Reduce{MIN}},
         {"Reduce", "max", "MAX", op::Reduce{MAX}},
         {"Reduce", "argmin", "ARG_IDX_MIN", op::Reduce{ARG_IDX_MIN}},
         {"Reduce", "argmax", "ARG_IDX_MAX", op::Reduce{ARG_IDX_MAX}},
         {"SoftmaxLayer", "softmax", "exp(x) over its sum", op::Softmax{}},
         {"LogSoftmaxLayer", "log_softmax", "The logarithm of that", op::Softmax{.is_log = true}},
         {"GEMM", "", "alpha * A * B + beta * C", op::Gemm{.beta = 1}, 3},
         {"Threshold", "threshold", "255 above a level", op::Elementwise{Greater}, 2},
         {"WeightedSum", "weighted_sum", "a * alpha + b * beta + gamma", op::WeightedSum{1, 1}, 2},
         {"Rotate", "rotate", "Quarter turns and a mirror", op::Orient{1}, 1, true},
         {"Flip", "flip", "Mirrors", op::Orient{0, true}, 1, true},
         {"Scale", "resize", "Another size", op::Scale{{InterpolationPolicy::BILINEAR, BorderMode::REPLICATE}}},
         {"WarpAffine", "warp_affine", "Pixels moved by a matrix", op::Warp{{1, 0, 0, 0, 1, 0, 0, 0, 1}}},
         {"WarpPerspective", "warp_perspective", "The same, with perspective", op::Warp{{1, 0, 0, 0, 1, 0, 1, 0, 1}}},
         {"GaussianBlur", "gaussian_blur", "A Gaussian blur", op::GaussianBlur{3}},
         {"BoxBlur", "box_blur", "The mean of a window", op::BoxBlur{3}},
         {"Sobel", "sobel", "Derivatives", op::Sobel{1, 0}},
         {"SeparableFilter", "separable_filter", "A row and a column of weights", op::SeparableFilter{{1}, {1}}},
         {"Filter2D", "filter2d", "A matrix of weights", op::Filter2D{{1}, 1}},
         {"MedianBlur", "median_blur", "The median of a window", op::RankFilter{op::RankFilter::Rank::Median, 3}},
         {"Erode", "erode", "The least of a window", op::RankFilter{op::RankFilter::Rank::Least, 3}},
         {"Dilate", "dilate", "The greatest of a window", op::RankFilter{op::RankFilter::Rank::Greatest, 3}},
         {"TableLookup", "lookup", "table[x]", op::TableLookup{}},
         {"Histogram", "histogram", "The count of each value", op::Histogram{}},
         {"IntegralImage", "integral", "Sums from the corner", op::Integral{}},
         {"Canny", "canny", "Edges", op::MarkEdges{1, 2}},
         {"ConnectedComponents", "connected_components", "Labels and boxes", op::LabelComponents{}},
         {"HammingMatch", "hamming_match", "The two nearest descriptors", op::HammingMatch{}, 2},
         {"MatMul", "matmul", "A * B, in batches", op::Gemm{}, 2},
         {"ConvolutionLayer", "", "Filters over all channels", op::Convolution{}, 2},
         {"DepthwiseConvolutionLayer", "", "A filter for each channel", op::DepthwiseConvolution{}, 2},
         {"PoolingLayer", "", "The maximum or mean of windows", op::Pool{{PoolingType::MAX, DataLayout::NCHW}}}});
    return entries;
}

bool runs_on_gpus(const Entry &entry) {
    constexpr std::array on_the_cpu_alone{"Histogram",
                                          "IntegralImage",
                                          "Canny",
                                          "ConnectedComponents",
                                          "HammingMatch",
                                          "ConvolutionLayer",
                                          "DepthwiseConvolutionLayer",
                                          "PoolingLayer"};
    return std::ranges::count(on_the_cpu_alone, entry.function) == 0;
}

bool configure_if_valid(const Entry &entry, const Element &element,
                        const std::function<void(const Call &)> &configure) {
    const TensorInfo input(TensorShape(4, 4), element.channels, element.type, QuantizationInfo(0.5f));
    const TensorInfo mask(TensorShape(4, 4), 1, U8);
    const bool needs_shape = entry.inputs == 0 || std::holds_alternative<op::Reshape>(entry.operation) ||
                             std::holds_alternative<op::Scale>(entry.operation) ||
                             std::holds_alternative<op::Warp>(entry.operation);
    TensorInfo output = needs_shape ? input : TensorInfo();
    if (entry.output != UNKNOWN) output.set_data_type(entry.output);
    if (is_data_type_quantized(entry.output)) output.set_quantization_info(QuantizationInfo(0.5f));
    Call call{entry.function, {entry.inputs, &input}, &output};
    if (entry.inputs == 3 && !std::holds_alternative<op::Gemm>(entry.operation)) call.inputs[0] = &mask;
    if (!status_of([&] { describe_output(entry.operation, call, &output); })) return false;
    configure(call);
    return true;
}

} // namespace arm_compute::test
