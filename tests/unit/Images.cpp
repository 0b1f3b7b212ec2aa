// What image functions promise apart from their pixels.
#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "tests/support/Allocations.h"
#include "tests/support/Values.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

using enum DataType;

TEST(Images, ANewFrameAndRegionAllocateNothing) {
    const size_t at_start = count_allocations();
    const std::vector<uint8_t> memory(640 * 480 * 3 / 2);
    if (count_allocations() == at_start) GTEST_SKIP() << "the sanitizer has its own operator new";
    Frame frame({640, 480, Format::NV12});
    Tensor tensor = allocated({64, 64, 3}, F32);
    Tensor smooth = allocated({640, 480}, U8);
    NEImageToTensor to_tensor;
    NEGaussianBlur blur;
    to_tensor.configure(&frame, &tensor);
    blur.configure(frame.plane(0), &smooth, 5);
    const auto next_frame = [&](float degrees) {
        frame.import_buffer(memory.data());
        to_tensor.set_region({10, 10, 200, 100, degrees});
        to_tensor.run();
        blur.run();
    };
    Scheduler::get().set_num_threads(1);
    next_frame(0);
    const size_t before = count_allocations();
    next_frame(30);
    EXPECT_EQ(count_allocations(), before);
    Scheduler::get().set_num_threads(0);
}

TEST(Images, RefusalsNameTheCause) {
    const TensorInfo gray(8, 8, Format::U8);
    const TensorInfo open;
    const TensorInfo two_planes({4, 4, 2}, 1, F32);
    const FrameInfo nv12{8, 8, Format::NV12};
    EXPECT_EQ(NEBoxBlur::validate(&gray, &open, 257).error_description(),
              "NEBoxBlur: size must be odd and from 1 to 255, got 257");
    EXPECT_EQ(NEErode::validate(&gray, &open, 3, {BorderMode::CONSTANT, 300}).error_description(),
              "NEErode: the border's value must be a number that U8 can hold, got 300");
    EXPECT_EQ(NEScale::validate(&gray, &open, {InterpolationPolicy::AREA, BorderMode::REPLICATE}).error_description(),
              "NEScale: output must have a shape, to give its size");
    EXPECT_EQ(NEConvertColor::validate(nv12, {8, 8, Format::YUYV422}).error_description(),
              "NEConvertColor: input or output must be RGB or gray, got YUV for both");
    EXPECT_EQ(NEImageToTensor::validate(nv12, &two_planes).error_description(),
              "NEImageToTensor: output must have 3 channels in its layout, or 1 for a gray frame, and then a batch; "
              "got shape (4, 4, 2)");
}

} // namespace
} // namespace arm_compute::test
