// Answers written out by hand, so that they hold the references to account too.
#include "tests/support/Values.h"
#include "tests/validation/EachTarget.h"
#include "tests/validation/shared/Reference.h"

#include <bit>
#include <numbers>

namespace arm_compute::test {
namespace {

using std::vector;
constexpr auto saturate = ConvertPolicy::SATURATE;
constexpr float infinity = std::numeric_limits<float>::infinity();

template <typename Out, typename In>
vector<Out> cast(const vector<In> &values, ConvertPolicy policy = saturate) {
    return result_of<AnyCast, Out>(std::tuple(values), policy);
}

class KnownAnswers : public EachTarget {};

TEST_P(KnownAnswers, CastsToHalfRoundOnceToNearestEven) {
    const auto tiny = cast<half>(
        vector{std::bit_cast<float>(0x33000000), std::bit_cast<float>(0x33000001), std::bit_cast<float>(0x33C00000)});
    EXPECT_EQ((vector<int>{tiny[0].bits(), tiny[1].bits(), tiny[2].bits()}), (vector{0, 1, 2}));
    EXPECT_EQ(cast<float>(cast<half>(vector<float>{2049, 2049.5, 2051, 65519, 65520})),
              (vector<float>{2048, 2050, 2052, 65504, infinity}));
    EXPECT_EQ(cast<float>(cast<half>(vector{2049 + 0x1p-30})), vector<float>{2050});
}

TEST_P(KnownAnswers, EveryHalfAndEveryBoundaryBetweenTwo) {
    vector<half> halves;
    vector<float> probes;
    for (uint16_t bits = 0; bits < 0x7C00; ++bits) {
        halves.push_back(half::from_bits(bits));
        const float tie = (float(halves.back()) + std::min(float(half::from_bits(bits + 1)), 65536.f)) / 2;
        probes.insert(probes.end(), {std::nextafter(tie, 0.f), tie, std::nextafter(tie, infinity)});
    }
    const vector<float> widened = cast<float>(halves);
    const vector<half> narrowed = cast<half>(probes);
    for (size_t bits = 0; bits < halves.size(); ++bits) {
        ASSERT_EQ(widened[bits], float(halves[bits]));
        ASSERT_EQ(narrowed[3 * bits].bits(), bits);
        ASSERT_EQ(narrowed[3 * bits + 1].bits(), bits + bits % 2);
        ASSERT_EQ(narrowed[3 * bits + 2].bits(), bits + 1);
    }
}

TEST_P(KnownAnswers, CastsToIntegers) {
    EXPECT_EQ(cast<int16_t>(vector<float>{infinity, -infinity, 3e9, NAN, 1.7f}, ConvertPolicy::WRAP),
              (vector<int16_t>{32767, -32768, 32767, 0, 1}));
    EXPECT_EQ(cast<uint8_t>(vector<int16_t>{-1, 300}), (vector<uint8_t>{0, 255}));
    EXPECT_EQ(cast<uint8_t>(vector<int16_t>{-1, 300}, ConvertPolicy::WRAP), (vector<uint8_t>{255, 44}));
}

TEST_P(KnownAnswers, PopulationCountCountsStoredBits) {
    EXPECT_EQ((result_of<AnyPopulationCount, uint8_t>(std::tuple(vector<int8_t>{-3}))), vector<uint8_t>{7});
    EXPECT_EQ((result_of<AnyPopulationCount, uint8_t>(std::tuple(vector<int16_t>{-3}))), vector<uint8_t>{15});
    EXPECT_EQ((result_of<AnyPopulationCount, uint8_t>(std::tuple(vector<int32_t>{-3}))), vector<uint8_t>{31});
}

TEST_P(KnownAnswers, Bytes) {
    using Bytes = vector<uint8_t>;
    const std::tuple inputs(Bytes{200, 0, 2, 0}, Bytes{100, 7, 4, 0});
    EXPECT_EQ((result_of<AnyLogicalAnd, uint8_t>(inputs)), (Bytes{1, 0, 1, 0}));
    EXPECT_EQ((result_of<AnyLogicalOr, uint8_t>(inputs)), (Bytes{1, 1, 1, 0}));
    EXPECT_EQ((result_of<AnyAbsoluteDifference, uint8_t>(inputs)), (Bytes{100, 7, 2, 0}));
    EXPECT_EQ((result_of<AnyArithmeticAddition, uint8_t>(inputs, saturate)), (Bytes{255, 7, 6, 0}));
    EXPECT_EQ((result_of<AnyArithmeticAddition, uint8_t>(inputs, ConvertPolicy::WRAP)), (Bytes{44, 7, 6, 0}));
    EXPECT_EQ((result_of<AnyArithmeticSubtraction, uint8_t>(inputs, saturate)), (Bytes{100, 0, 0, 0}));
    EXPECT_EQ(
        (result_of<AnyPixelWiseMultiplication, uint8_t>(inputs, 1.f / 255, saturate, RoundingPolicy::TO_NEAREST_UP)),
        (Bytes{78, 0, 0, 0}));
    EXPECT_EQ((result_of<AnyPixelWiseMultiplication, int16_t>(inputs, 0.5f, saturate, RoundingPolicy::TO_ZERO)),
              (vector<int16_t>{10000, 0, 4, 0}));
}

TEST_P(KnownAnswers, NanPassesThroughAnActivation) {
    const auto sums =
        result_of<AnyArithmeticAddition, float>(std::tuple(vector<float>{NAN, -5, 9}, vector<float>{1}), saturate,
                                                ActivationLayerInfo(ActivationFunction::BOUNDED_RELU, 6));
    EXPECT_TRUE(std::isnan(sums[0]));
    EXPECT_EQ(sums[1], 0);
    EXPECT_EQ(sums[2], 6);
}

template <typename Function, typename T>
vector<T> unary(const vector<T> &values, auto... options) {
    return result_of<Function, T>(std::tuple(values), options...);
}

template <typename Function, typename T>
vector<T> binary(const vector<T> &a, const vector<T> &b) {
    return result_of<Function, T>(std::tuple(a, b));
}

/// To the digits that `wanted` is written with.
void expect_near(const vector<float> &got, const vector<float> &wanted, float relative) {
    for (size_t i = 0; i < wanted.size(); ++i) {
        if (got[i] == wanted[i] || may_be_flushed(wanted[i], DataType::F32)) continue;
        EXPECT_NEAR(got[i], wanted[i], std::abs(wanted[i]) * relative) << "at " << i;
    }
}

TEST_P(KnownAnswers, MathOverTheWholeRange) {
    expect_near(unary<AnySigmoidLayer, float>({-17.5, -80, -1e30, 1e30}), {2.511e-8, 1.805e-35, 0, 1}, 3e-4);
    expect_near(unary<AnyExpLayer, float>({-105, -95, 88.5, 89}), {0, 5.521e-42, 2.723e38, infinity}, 3e-4);
    expect_near(unary<AnySinLayer, float>({0.5, 1e6, 0x1p40}), {0.4794255, -0.3499935, -0.4057050}, 3e-7);
    EXPECT_EQ(cast<float>(unary<AnyTanhLayer>(cast<half>(vector<float>{5.75, 11.5, -60000}))),
              (vector<float>{1, 1, -1}));
    const vector<float> gelu = unary<AnyActivationLayer, float>({-20, 25}, ActivationFunction::GELU);
    EXPECT_EQ(gelu, (vector<float>{0, 25}));
    EXPECT_TRUE(std::signbit(gelu[0]));
    EXPECT_EQ((binary<AnyElementwiseFmod, float>({3e9, 0x1p100, 2.25}, {7, 3, infinity})), (vector<float>{4, 1, 2.25}));
    EXPECT_EQ((unary<AnyFloor, float>({3e9})), vector<float>{3e9});
    if (!may_be_flushed(-1e-40, DataType::F32)) {
        EXPECT_EQ((unary<AnySignLayer, float>({-1e-40})), vector<float>{-1});
    }
}

template <typename T>
void expect_round_numbers() {
    EXPECT_EQ((unary<AnyExpLayer, T>({0})), vector<T>{1});
    EXPECT_EQ((unary<AnyLogLayer, T>({1})), vector<T>{0});
    EXPECT_EQ((unary<AnyCosLayer, T>({0, std::numbers::pi_v<T>})), (vector<T>{1, -1}));
    EXPECT_EQ((unary<AnySinLayer, T>({std::numbers::pi_v<T> / 2})), vector<T>{1});
    EXPECT_EQ((unary<AnySigmoidLayer, T>({0})), vector<T>{0.5});
    EXPECT_EQ((unary<AnyRsqrtLayer, T>({1, 4})), (vector<T>{1, 0.5}));
    EXPECT_EQ((binary<AnyElementwisePower, T>({-2, 2, 7, 1}, {2, -10, 0, 1e30})), (vector<T>{4, 0x1p-10, 1, 1}));
    const T nan = std::numeric_limits<T>::signaling_NaN();
    EXPECT_EQ((binary<AnyElementwisePower, T>({nan, 1}, {0, nan})), (vector<T>{1, 1}));
}

TEST_P(KnownAnswers, RoundNumbersComeOutExactly) {
    expect_round_numbers<float>();
    expect_round_numbers<double>();
}

TEST_P(KnownAnswers, NanWinsAMinimumFromEitherSide) {
    const vector<float> values{NAN, 7, 1};
    for (const auto &least :
         {binary<AnyElementwiseMin, float>(values, {4}), binary<AnyElementwiseMin, float>({4}, values)}) {
        EXPECT_TRUE(std::isnan(least[0]));
        EXPECT_EQ(vector(least.begin() + 1, least.end()), (vector<float>{4, 1}));
    }
}

TEST_P(KnownAnswers, IntegersNeverTrap) {
    EXPECT_EQ((binary<AnyElementwiseDivision, int32_t>({-7, 5, INT32_MIN}, {2, 0, -1})), (vector{-3, 0, INT32_MIN}));
    EXPECT_EQ((binary<AnyElementwiseMod, int32_t>({-7, 5, INT32_MIN}, {2, 0, -1})), (vector{-1, 0, 0}));
    EXPECT_EQ((binary<AnyElementwiseFloorMod, int32_t>({-7, 7}, {2, -2})), (vector{1, -1}));
    EXPECT_EQ((binary<AnyElementwisePower, int32_t>({3, 1, -1}, {-2, -9, -3})), (vector{0, 1, -1}));
    EXPECT_EQ((binary<AnyElementwisePower, int64_t>({2, 3}, {65, 64})), (vector<int64_t>{0, 8733086111712066817}));
}

TEST_P(KnownAnswers, ANumberStandsOnEitherSide) {
    const Tensor values = tensor_of<int16_t>({0, 5, 10});
    const auto run = [](auto function, DataType type, auto... inputs) {
        Tensor output = allocated(TensorShape(3), type);
        function.configure(inputs..., &output);
        function.run();
        return output;
    };
    EXPECT_EQ(values_of<int16_t>(run(AnyElementwiseSub(), DataType::S16, &values, 3)), (vector<int16_t>{-3, 2, 7}));
    EXPECT_EQ(values_of<int16_t>(run(AnyElementwiseSub(), DataType::S16, 0, &values)), (vector<int16_t>{0, -5, -10}));
    const Tensor mask = run(AnyGreater(), DataType::U8, &values, 4.0);
    EXPECT_EQ(values_of<uint8_t>(mask), (vector<uint8_t>{0, 255, 255}));
    EXPECT_EQ(values_of<int16_t>(run(AnySelect(), DataType::S16, &mask, -1, &values)), (vector<int16_t>{0, -1, -1}));
    EXPECT_EQ(values_of<float>(run(AnySelect(), DataType::F32, &mask, 0.5, 2)), (vector<float>{2, 0.5, 0.5}));
    EXPECT_EQ(values_of<uint8_t>(run(AnyElementwiseDivision(), DataType::U8, &mask, 2)),
              (vector<uint8_t>{0, 127, 127}));
}

TEST_P(KnownAnswers, AMaskOfOneDimensionPicksRowsInSelectAndColumnsInWhere) {
    const Tensor mask = tensor_of<uint8_t>({1, 0});
    const Tensor yes = tensor_of<int>({1, 2, 3, 4}, {2, 2});
    const auto run = [&](auto function) {
        Tensor output = allocated({2, 2}, DataType::S32);
        function.configure(&mask, &yes, 0, &output);
        function.run();
        return values_of<int>(output);
    };
    EXPECT_EQ(run(AnySelect()), (vector{1, 2, 0, 0}));
    EXPECT_EQ(run(AnyWhere()), (vector{1, 0, 3, 0}));
}

TEST_P(KnownAnswers, ClipKeepsEveryDigitOfItsBounds) {
    EXPECT_EQ((unary<AnyClip, int64_t>({0, INT64_MAX}, 1.5, INT64_MAX - 1)), (vector<int64_t>{2, INT64_MAX - 1}));
    EXPECT_EQ((unary<AnyClip, uint8_t>({0, 255}, -1, 300)), (vector<uint8_t>{0, 255}));
    EXPECT_EQ((unary<AnyClip, float>({0, 9}, 5, 3)), (vector<float>{3, 3}));
}

TEST_P(KnownAnswers, ActivationsWithoutParametersDefaultToOne) {
    expect_near(unary<AnyActivationLayer, float>({0.5}, ActivationFunction::TANH), {0.4621172}, 3e-7);
    expect_near(unary<AnyActivationLayer, float>({1}, ActivationFunction::SWISH), {0.7310586}, 3e-7);
}

TEST_P(KnownAnswers, HalvesAreSummedInMorePrecision) {
    EXPECT_EQ(cast<float>(unary<AnyReduce>(vector(4096, half(1)), ReductionOperation::SUM)), vector<float>{4096});
}

MUNTIN_FOR_EACH_TARGET(KnownAnswers);

} // namespace
} // namespace arm_compute::test
