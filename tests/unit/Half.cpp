#include "arm_compute/core/Half.h"

#include <Eigen/Core>
#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <sstream>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace arm_compute {
namespace {

static_assert(sizeof(half) == 2);
static_assert(alignof(half) == 2 && std::is_trivially_copyable_v<half>);

#ifdef __x86_64__
bool has_hardware() { return __builtin_cpu_supports("f16c") != 0; }
[[gnu::target("f16c")]] float hardware_widen(uint16_t bits) { return _cvtsh_ss(bits); }
[[gnu::target("f16c")]] uint16_t hardware_narrow(float value) {
    return _mm_extract_epi16(_mm_cvtps_ph(_mm_set_ss(value), 0), 0);
}
#else
bool has_hardware() { return true; }
float hardware_widen(uint16_t bits) { return half::from_bits(bits); }
uint16_t hardware_narrow(float value) { return half(value).bits(); }
#endif

/// Calls check(bits, tie) with the midpoint between each finite half, of either sign, and the next one out.
template <typename Check>
void for_each_boundary(Check check) {
    for (uint16_t bits = 0; bits < 0x7C00; ++bits) {
        const float tie = (float(half::from_bits(bits)) + std::min(float(half::from_bits(bits + 1)), 65536.f)) / 2;
        check(bits, tie);
        check(bits | 0x8000, -tie);
    }
}

TEST(Half, SoftwareAgreesWithHardware) {
    if (!has_hardware()) GTEST_SKIP() << "this CPU has no F16C";
    for (uint32_t bits = 0; bits <= 0xFFFF; ++bits) {
        ASSERT_EQ(std::bit_cast<uint32_t>(detail::software_half_to_float(bits)),
                  std::bit_cast<uint32_t>(hardware_widen(bits)));
        const auto coarse = std::bit_cast<float>(bits << 16 | bits); // every exponent, NaNs too
        ASSERT_EQ(detail::software_float_to_half(coarse), hardware_narrow(coarse));
    }
    for_each_boundary([](int /*bits*/, float tie) {
        for (const float value : {std::nextafter(tie, 0.f), tie, std::nextafter(tie, 2 * tie)})
            ASSERT_EQ(detail::software_float_to_half(value), hardware_narrow(value));
    });
}

TEST(Half, DoublesRoundOnceToNearestEven) {
    for_each_boundary([](int bits, double tie) {
        ASSERT_EQ(half(std::nextafter(tie, 0.)).bits(), bits);
        ASSERT_EQ(half(tie).bits(), bits + bits % 2);
        ASSERT_EQ(half(std::nextafter(tie, 2 * tie)).bits(), bits + 1);
    });
    EXPECT_EQ(half(1e300).bits(), 0x7C00);
    EXPECT_EQ(half(-1e-300).bits(), 0x8000);
    EXPECT_TRUE(std::isnan(float(half(std::nan("")))));
}

TEST(Half, ConvertsWithIntegersAndBool) {
    EXPECT_EQ(half(true), 1);
    EXPECT_EQ(half(int8_t{-128}), -128);
    EXPECT_EQ(half(uint16_t{2051}), 2052);
    EXPECT_EQ(half(INT64_MIN).bits(), 0xFC00);
    EXPECT_EQ(static_cast<uint8_t>(half(300)), 255);
    EXPECT_EQ(static_cast<uint32_t>(half(-2.5)), 0U);
    EXPECT_EQ(static_cast<int16_t>(half(-2.5)), -2);
    EXPECT_EQ(static_cast<int64_t>(std::numeric_limits<half>::infinity()), INT64_MAX);
    EXPECT_EQ(static_cast<int32_t>(std::numeric_limits<half>::quiet_NaN()), 0);
    EXPECT_TRUE(static_cast<bool>(half(0.25)));
    EXPECT_FALSE(static_cast<bool>(-half{}));
}

TEST(Half, ComputesComparesAndPrints) {
    static_assert(std::is_same_v<decltype(half() * half()), half>);
    EXPECT_EQ(half(2048) + half(1), 2048);
    EXPECT_EQ((half(1) / half(3)).bits(), 0x3555);
    half value(3);
    value *= 2;
    value -= half(0.5);
    EXPECT_EQ(value, 5.5f);
    EXPECT_LT(-value, value);
    EXPECT_NE(std::numeric_limits<half>::quiet_NaN(), std::numeric_limits<half>::quiet_NaN());
    EXPECT_EQ(std::numeric_limits<half>::max(), 65504);
    EXPECT_EQ(std::numeric_limits<half>::epsilon(), 0x1p-10f);
    EXPECT_EQ((std::ostringstream() << value).str(), "5.5");
}

template <typename Other>
void expect_round_trips() {
    for (uint32_t bits = 0; bits <= 0xFFFF; ++bits) {
        if ((bits & 0x7FFF) > 0x7C00) continue;
        const auto other = static_cast<Other>(half::from_bits(bits));
        ASSERT_EQ(detail::copy_bits<uint16_t>(other), bits);
        ASSERT_EQ(half(other).bits(), bits);
    }
}

TEST(Half, ConvertsWithOtherHalves) {
    expect_round_trips<Eigen::half>();
#if defined(__x86_64__) && defined(__FLT16_MAX__)
    expect_round_trips<_Float16>();
#endif
#ifdef __ARM_FP16_FORMAT_IEEE
    expect_round_trips<__fp16>();
#endif
}

} // namespace
} // namespace arm_compute
