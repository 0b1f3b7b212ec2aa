// Each refusal names the function, the argument, and what was expected and given.
#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "tests/support/Errors.h"
#include "tests/support/Values.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

using enum DataType;

const TensorInfo bytes({4, 3}, 1, U8);
const TensorInfo floats({4, 3}, 1, F32);
const TensorInfo undescribed;

#define EXPECT_REFUSAL(status, message) EXPECT_EQ((status).error_description(), message)

TEST(Messages, Elementwise) {
    EXPECT_REFUSAL(
        NEExpLayer::validate(&bytes, &undescribed),
        "NEExpLayer: input must be QSYMM8, QASYMM8, QASYMM8_SIGNED, QSYMM16, QASYMM16, F16, F32 or F64, got U8");
    EXPECT_REFUSAL(NEElementwiseAdd::validate(&bytes, 300, &undescribed),
                   "NEElementwiseAdd: input2 must be a number that U8 can hold, got 300");
    EXPECT_REFUSAL(NEElementwiseAdd::validate(1, 2, &floats),
                   "NEElementwiseAdd: an input must be a tensor, got only numbers");
    EXPECT_REFUSAL(NEConjLayer::validate(&floats, &undescribed), "NEConjLayer: input must have 2 channel(s), got 1");
    EXPECT_REFUSAL(NEWhere::validate(&floats, &floats, 0, &undescribed), "NEWhere: input1 must be U8, got F32");
    EXPECT_REFUSAL(NEClip::validate(&floats, &undescribed, NAN, 1), "NEClip: a bound must be a number, got NaN");
    EXPECT_REFUSAL(
        NEActivationLayer::validate(&bytes, nullptr, ActivationFunction::GELU),
        "NEActivationLayer: activation must be a ReLU that clips, ABS, SQUARE or IDENTITY for U8, got one for floats");
    EXPECT_REFUSAL(NEDepthConvertLayer::validate(&bytes, &floats, ConvertPolicy::WRAP, 1),
                   "NEDepthConvertLayer: shift must be 0, got 1");
}

TEST(Messages, Quantization) {
    const auto quantized = [](const QuantizationInfo &quantization) {
        return TensorInfo({4, 3}, 1, QASYMM8, quantization);
    };
    const std::array infos{quantized({}), quantized({0.f}), quantized({1.f, 20000})};
    EXPECT_REFUSAL(NEQuantizationLayer::validate(&floats, infos.data()),
                   "NEQuantizationLayer: output must have one quantisation scale, got 0");
    EXPECT_REFUSAL(NEQuantizationLayer::validate(&floats, &infos[1]),
                   "NEQuantizationLayer: output must have a positive, normal quantisation scale, got 0");
    EXPECT_REFUSAL(NEDequantizationLayer::validate(&infos[2], &undescribed),
                   "NEDequantizationLayer: input must have a quantisation offset from -16384 to 16384, got 20000");

    Tensor input = allocated({4}, QASYMM8, {0.5f});
    Tensor output = allocated({4}, F32);
    NEDequantizationLayer dequantize;
    dequantize.configure(&input, &output);
    input.info()->set_quantization_info({0.25f});
    EXPECT_EQ(error_of([&] { dequantize.run(); }), "NEDequantizationLayer: input must have the configured "
                                                   "quantisation, scale 0.5 and offset 0, got scale 0.25 and offset 0");
}

TEST(Messages, Layout) {
    const TensorInfo five({5}, 1, U8);
    EXPECT_REFUSAL(NEPermute::validate(&bytes, &undescribed, {1, 1}),
                   "NEPermute: perm must hold each dimension below its length once, got (1, 1)");
    EXPECT_REFUSAL(NEReshapeLayer::validate(&bytes, &five),
                   "NEReshapeLayer: output must have a shape of 12 elements, got (5)");
    EXPECT_REFUSAL(NEConcatenateLayer::validate({&bytes, &five}, &undescribed, 1),
                   "NEConcatenateLayer: input2 must have shape (4) to follow input1, got (5)");
    EXPECT_REFUSAL(NESlice::validate(&bytes, &undescribed, {4}, {5}),
                   "NESlice: starts must lie within shape (4, 3), got (4)");
    EXPECT_REFUSAL(NEStridedSlice::validate(&bytes, &undescribed, {0}, {4}, {0}),
                   "NEStridedSlice: strides must not hold 0, got (0)");
    EXPECT_REFUSAL(NEPadLayer::validate(&bytes, &undescribed, {{4, 0}}, {}, PaddingMode::REFLECT),
                   "NEPadLayer: padding must be at most 3 to mirror dimension 0, got 4");
    EXPECT_REFUSAL(NEFill::validate(&undescribed, 1), "NEFill: tensor must have a shape and a type, got () of UNKNOWN");
}

TEST(Messages, Reductions) {
    EXPECT_REFUSAL(NEReduceMean::validate(&floats, {0, -2}, false, &undescribed),
                   "NEReduceMean: reduction_axis must list each dimension once, got (0, -2)");
    EXPECT_REFUSAL(NEArgMinMaxLayer::validate(&floats, 0, &undescribed, ReductionOperation::SUM),
                   "NEArgMinMaxLayer: op must be ARG_IDX_MIN or ARG_IDX_MAX, got another reduction");
    EXPECT_REFUSAL(NESoftmaxLayer::validate(&floats, &undescribed, 1, -3),
                   "NESoftmaxLayer: axis must be from -2 to 5, got -3");
    EXPECT_REFUSAL(NESoftmaxLayer::validate(&floats, &undescribed, HUGE_VALF),
                   "NESoftmaxLayer: beta must be finite, got inf");
}

} // namespace
} // namespace arm_compute::test
