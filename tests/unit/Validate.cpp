#include "arm_compute/core/Validate.h"
#include "arm_compute/core/NEON/kernels/NETransposeKernel.h"

#include <gtest/gtest.h>

namespace arm_compute {
namespace {

Status check(const ITensorInfo *a, const ITensorInfo *b) {
    ARM_COMPUTE_RETURN_ERROR_ON_NULLPTR(a, b);
    ARM_COMPUTE_RETURN_ERROR_ON_DATA_TYPE_CHANNEL_NOT_IN(a, 1, DataType::U8, DataType::F32);
    ARM_COMPUTE_RETURN_ERROR_ON_MISMATCHING_SHAPES(a, b);
    ARM_COMPUTE_RETURN_ERROR_ON_MISMATCHING_DATA_TYPES(a, b);
    return {};
}

Status check(const IKernel &kernel, const Window &part) {
    ARM_COMPUTE_RETURN_ERROR_ON_UNCONFIGURED_KERNEL(&kernel);
    ARM_COMPUTE_RETURN_ERROR_ON_INVALID_SUBWINDOW(kernel.window(), part);
    return {};
}

TEST(Validate, NamesTheFunctionAndTheArgument) {
    const TensorInfo bytes(2, 3, Format::U8);
    const TensorInfo shorts(2, 3, Format::S16);
    const TensorInfo pixels(3, 3, Format::RGB888);
    EXPECT_TRUE(check(&bytes, &bytes));
    EXPECT_EQ(check(&bytes, nullptr).error_description(), "check: b must not be null");
    EXPECT_EQ(check(&shorts, &bytes).error_description(), "check: a must be U8 or F32, got S16");
    EXPECT_EQ(check(&pixels, &bytes).error_description(), "check: a must have 1 channel(s), got 3");
    EXPECT_EQ(check(&bytes, &pixels).error_description(), "check: b must have the shape of a, (2, 3), got (3, 3)");
    EXPECT_EQ(check(&bytes, &shorts).error_description(), "check: b must have the type of a, U8, got S16");
}

TEST(Validate, ChecksKernelsAndWindows) {
    NETransposeKernel kernel;
    EXPECT_EQ(check(kernel, {}).error_description(), "check: the kernel is not configured; call configure() first");
    const TensorInfo input(2, 3, Format::U8);
    TensorInfo output;
    kernel.configure(&input, &output);
    EXPECT_TRUE(check(kernel, {}));
    EXPECT_EQ(check(kernel, calculate_max_window(input)).error_description(),
              "check: part must be whole steps of [0, 2) step 1 in dimension 1, got [0, 3) step 1");
}

} // namespace
} // namespace arm_compute
