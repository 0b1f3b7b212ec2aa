// Quantised tensors, each with its own scale and offset, and the activations on every type.
#include "src/core/Text.h"
#include "tests/support/Values.h"
#include "tests/validation/EachTarget.h"
#include "tests/validation/shared/Real.h"
#include "tests/validation/shared/Reference.h"

namespace arm_compute::test {
namespace {

using enum DataType;

/// Half a step for rounding, and the rest for fixed point or for F32's own error in 16 bits.
constexpr double most_steps = 0.65;

class Quantized : public EachTarget {
protected:
    using Expected = std::function<long double(long double, long double)>;

    /// The second input, if there is one, broadcasts.
    void check(const std::string &name, const Operation &operation, size_t arity, DataType in, DataType out,
               const Expected &expected) {
        const TensorShape shape(70, 5);
        TestTensor a(random_info(shape, in, random), random);
        TestTensor b(random_info(random() % 3 == 0 ? TensorShape(1, 5) : shape, in, random), random);
        TestTensor output(random_info(shape, out, random), random);
        fill_evenly(a, -8, 8, random);
        run_operation(operation, arity == 2 ? std::vector<const ITensor *>{&a, &b} : std::vector<const ITensor *>{&a},
                      output);
        double worst = 0;
        for_each_position(shape, [&](const Coordinates &position) {
            const long double exact = expected(real_at(a, position), real_at(b, position));
            // LINEAR may cancel, and so is only as good as its terms.
            worst = std::max(worst, distance(output, position, exact, std::abs(exact) + 0.1));
        });
        EXPECT_LE(worst, is_data_type_quantized(out) ? most_steps
                         : out == F16                ? 0.51
                                                     : 16)
            << text(name, " from ", in, " to ", out);
    }
};

TEST_P(Quantized, EveryOpOnFloatsTakesThemToo) {
    for (const ElementwiseRow &row : elementwise_table) {
        if (!row.has_function() || row.signature != Signature::Same || !row.types.contains(F32)) continue;
        for (const DataType type : quantized_types)
            check(row.name, op::Elementwise{row.op}, row.arity, type, type,
                  std::bind_front(static_cast<long double (*)(ElementwiseOp, long double, long double)>(real_result),
                                  row.op));
    }
}

TEST_P(Quantized, SumsAndProductsAtManyScales) {
    const ActivationLayerInfo relu6(ActivationFunction::BOUNDED_RELU, 6);
    for (int trial = 0; trial < 20; ++trial) {
        const DataType type = quantized_types.at(trial % 2);
        check("add", op::Elementwise{ElementwiseOp::AddSat}, 2, type, type, std::plus());
        check("subtract", op::Elementwise{ElementwiseOp::SubSat, relu6}, 2, type, type,
              [&](auto a, auto b) { return real_result(relu6, a - b); });
        check("multiply", op::Multiply{0.25f, ConvertPolicy::SATURATE, RoundingPolicy::TO_ZERO}, 2, type, type,
              [](auto a, auto b) { return a * b / 4; });
    }
}

TEST_P(Quantized, EveryActivationOnEveryType) {
    for (int function = 0; function <= static_cast<int>(ActivationFunction::GELU); ++function) {
        const ActivationLayerInfo activation(static_cast<ActivationFunction>(function), 1.5, -0.75);
        for (const DataType type : {QASYMM8, QASYMM8_SIGNED, QSYMM16, F16, F32, F64}) {
            check(text("activation ", function), op::Activation{activation}, 1, type, type,
                  [&](auto x, auto /*unused*/) { return real_result(activation, x); });
            if (type == F16) continue; // the difference is rounded first
            check(text("fused activation ", function), op::Elementwise{ElementwiseOp::Neg, activation}, 1, type, type,
                  [&](auto x, auto /*unused*/) { return real_result(activation, -x); });
        }
    }
}

TEST_P(Quantized, BetweenEveryTwoTypes) {
    const auto same = [](auto x, auto /*unused*/) { return x; };
    for (const DataType type : quantized_types) {
        for (const DataType other : quantized_types) check("requantise", op::Quantize{}, 1, other, type, same);
        for (const DataType real : {F16, F32, F64}) {
            check("quantise", op::Quantize{}, 1, real, type, same);
            check("dequantise", op::Dequantize{}, 1, type, real, same);
        }
        check("clip", op::Clip{-1, 2.5}, 1, type, type,
              [](long double x, auto /*unused*/) { return std::clamp(x, -1.L, 2.5L); });
    }
}

TEST_P(Quantized, ComparisonsAndSelectLookAtTheRealValues) {
    for (const DataType type : quantized_types) {
        const TensorShape shape(300);
        TestTensor a(random_info(shape, type, random), random);
        TestTensor b(random_info(shape, type, random), random);
        TestTensor mask(TensorInfo(shape, 1, U8), random);
        TestTensor larger(random_info(shape, type, random), random);
        run_operation(op::Elementwise{ElementwiseOp::Greater}, {&a, &b}, mask);
        run_operation(op::Select{}, {&mask, &a, &b}, larger);
        for_each_position(shape, [&](const Coordinates &position) {
            ASSERT_EQ(real_at(mask, position), real_at(a, position) > real_at(b, position) ? 255 : 0);
            ASSERT_LE(distance(larger, position, std::max(real_at(a, position), real_at(b, position)), 0), most_steps);
        });
    }
}

TEST_P(Quantized, RoundsTiesToEvenAndSaturates) {
    const Tensor values = tensor_of<float>({0.5, 2.5, -0.7, 200, NAN, 1e30, -HUGE_VALF});
    Tensor bytes = allocated(TensorShape(7), QASYMM8_SIGNED, {1, 0});
    run_operation(op::Quantize{}, {&values}, bytes);
    EXPECT_EQ(values_of<int8_t>(bytes), (std::vector<int8_t>{0, 2, -1, 127, 0, 127, -128}));
    Tensor words = allocated(TensorShape(7), QASYMM16, {1, 3});
    run_operation(op::Quantize{}, {&values}, words);
    EXPECT_EQ(values_of<uint16_t>(words), (std::vector<uint16_t>{3, 5, 2, 203, 3, 65535, 0}));
}

TEST_P(Quantized, AScaleForEachChannelFollowsTheLayout) {
    for (const DataLayout layout : {DataLayout::NCHW, DataLayout::NHWC}) {
        Tensor values = tensor_of<float>({8, 8, 8, 8}, {2, 1, 2});
        Tensor bytes = allocated({2, 1, 2}, QSYMM8_PER_CHANNEL, {std::vector<float>{2, 4}});
        Tensor back = allocated({2, 1, 2}, F32);
        for (Tensor *tensor : {&values, &bytes}) tensor->info()->set_data_layout(layout);
        run_operation(op::Quantize{}, {&values}, bytes);
        run_operation(op::Dequantize{}, {&bytes}, back);
        EXPECT_EQ(values_of<int8_t>(bytes),
                  (layout == DataLayout::NCHW ? std::vector<int8_t>{4, 4, 2, 2} : std::vector<int8_t>{4, 2, 4, 2}));
        EXPECT_EQ(values_of<float>(back), values_of<float>(values));
    }
}

TEST_P(Quantized, ANumberIsARealValue) {
    Tensor bytes = allocated(TensorShape(1), QASYMM8, {0.5, 10});
    *bytes.buffer() = 14;
    AnyElementwiseSub subtract;
    subtract.configure(7.5, &bytes, &bytes);
    subtract.run();
    EXPECT_EQ(*bytes.buffer(), 21);
}

MUNTIN_FOR_EACH_TARGET(Quantized);

} // namespace
} // namespace arm_compute::test
