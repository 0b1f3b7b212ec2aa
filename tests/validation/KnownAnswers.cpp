// Answers written out by hand, so that they hold the references to account too.
#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "tests/support/Values.h"
#include "tests/validation/EachIsa.h"

#include <bit>

namespace arm_compute::test {
namespace {

using std::vector;
constexpr auto saturate = ConvertPolicy::SATURATE;
constexpr float infinity = std::numeric_limits<float>::infinity();

/// A function's output, read as `Out`, for inputs given as lists.
template <typename Function, typename Out, typename... In>
vector<Out> result_of(const std::tuple<vector<In>...> &lists, auto... options) {
    Tensor output;
    output.info()->set_data_type(data_type_of<Out>());
    const auto run = [&](const auto &...inputs) {
        Function function;
        function.configure(&inputs..., &output, options...);
        output.allocator()->allocate();
        function.run();
    };
    std::apply([&](const auto &...list) { run(tensor_of(list)...); }, lists);
    return values_of<Out>(output);
}

template <typename Out, typename In>
vector<Out> cast(const vector<In> &values, ConvertPolicy policy = saturate) {
    return result_of<NECast, Out>(std::tuple(values), policy);
}

class KnownAnswers : public EachIsa {};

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
    EXPECT_EQ((result_of<NEPopulationCount, uint8_t>(std::tuple(vector<int8_t>{-3}))), vector<uint8_t>{7});
    EXPECT_EQ((result_of<NEPopulationCount, uint8_t>(std::tuple(vector<int16_t>{-3}))), vector<uint8_t>{15});
    EXPECT_EQ((result_of<NEPopulationCount, uint8_t>(std::tuple(vector<int32_t>{-3}))), vector<uint8_t>{31});
}

TEST_P(KnownAnswers, Bytes) {
    using Bytes = vector<uint8_t>;
    const std::tuple inputs(Bytes{200, 0, 2, 0}, Bytes{100, 7, 4, 0});
    EXPECT_EQ((result_of<NELogicalAnd, uint8_t>(inputs)), (Bytes{1, 0, 1, 0}));
    EXPECT_EQ((result_of<NELogicalOr, uint8_t>(inputs)), (Bytes{1, 1, 1, 0}));
    EXPECT_EQ((result_of<NEAbsoluteDifference, uint8_t>(inputs)), (Bytes{100, 7, 2, 0}));
    EXPECT_EQ((result_of<NEArithmeticAddition, uint8_t>(inputs, saturate)), (Bytes{255, 7, 6, 0}));
    EXPECT_EQ((result_of<NEArithmeticAddition, uint8_t>(inputs, ConvertPolicy::WRAP)), (Bytes{44, 7, 6, 0}));
    EXPECT_EQ((result_of<NEArithmeticSubtraction, uint8_t>(inputs, saturate)), (Bytes{100, 0, 0, 0}));
    EXPECT_EQ(
        (result_of<NEPixelWiseMultiplication, uint8_t>(inputs, 1.f / 255, saturate, RoundingPolicy::TO_NEAREST_UP)),
        (Bytes{78, 0, 0, 0}));
    EXPECT_EQ((result_of<NEPixelWiseMultiplication, int16_t>(inputs, 0.5f, saturate, RoundingPolicy::TO_ZERO)),
              (vector<int16_t>{10000, 0, 4, 0}));
}

TEST_P(KnownAnswers, NanPassesThroughAnActivation) {
    const auto sums =
        result_of<NEArithmeticAddition, float>(std::tuple(vector<float>{NAN, -5, 9}, vector<float>{1}), saturate,
                                               ActivationLayerInfo(ActivationFunction::BOUNDED_RELU, 6));
    EXPECT_TRUE(std::isnan(sums[0]));
    EXPECT_EQ(sums[1], 0);
    EXPECT_EQ(sums[2], 6);
}

MUNTIN_FOR_EACH_ISA(KnownAnswers);

} // namespace
} // namespace arm_compute::test
