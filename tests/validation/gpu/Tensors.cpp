// Memory on a device: mapping, copying, views, and what run() refuses.
#include "tests/support/Errors.h"
#include "tests/validation/gpu/OnDevice.h"

#include <thread>

namespace arm_compute::test {
namespace {

using enum DataType;
using std::vector;
using View = gpu::SubTensor<IDeviceTensor>;

class DeviceTensors : public EachTarget {};

TEST_P(DeviceTensors, StartAsZerosAndAreReachedBetweenMapAndUnmap) {
    DeviceTensor tensor = zeros({TensorShape(3), 1, S32});
    EXPECT_EQ(tensor.buffer(), nullptr);
    tensor.map(false);
    tensor.map();
    EXPECT_EQ(values_of<int>(tensor), (vector{0, 0, 0}));
    tensor.unmap();
    reinterpret_cast<int *>(tensor.buffer())[1] = 5;
    tensor.unmap();
    EXPECT_EQ(tensor.buffer(), nullptr);
    EXPECT_EQ(error_of([&] { tensor.unmap(); }), "unmap: the tensor is not mapped");

    GpuNegLayer negate;
    negate.configure(&tensor, &tensor);
    negate.run();
    tensor.map();
    EXPECT_EQ(values_of<int>(tensor), (vector{0, -5, 0}));
}

TEST_P(DeviceTensors, CopyToAndFromTheHostAtAnyStrides) {
    for (const TensorShape &shape : {TensorShape(40, 5), TensorShape(3, 4, 20)}) {
        for (const Spacing there : all_spacings) {
            for (const Spacing here : all_spacings) {
                const TestTensor source(spaced_info(shape, S32, 1, here, random), random);
                DeviceTensor first = zeros(spaced_info(shape, S32, 1, there, random));
                DeviceTensor second = zeros(spaced_info(shape, S32, 1, here, random));
                first.copy_from(source);
                second.copy_from(first);
                TestTensor back(*source.info(), random);
                std::vector<uint8_t> expected = back.bytes();
                for_each_position(shape, [&](const Coordinates &at) {
                    std::copy_n(source.ptr_to_element(at), 4, &expected[back.offset_of(at)]);
                });
                back.copy_from(second);
                ASSERT_TRUE(back.bytes() == expected);
            }
        }
    }
}

TEST_P(DeviceTensors, RegionsOfOneImageLieSideBySide) {
    DeviceTensor image = uploaded(tensor_of<int>({1, 2, 3, 4, 5, 6, 7, 8}, {4, 2}));
    View left(&image, {2, 2}, {0, 0});
    View middle(&image, {2, 2}, {1, 0});
    View right(&image, {2, 2}, {2, 0});
    GpuTranspose transpose;
    transpose.configure(&left, &right);
    transpose.run();
    EXPECT_EQ(downloaded<int>(image), (vector{1, 2, 1, 5, 5, 6, 2, 6}));
    EXPECT_EQ(downloaded<int>(middle), (vector{2, 1, 6, 2}));
    GpuNegLayer negate;
    negate.configure(&left, &middle);
    EXPECT_EQ(error_of([&] { negate.run(); }), "GpuNegLayer: input must be exactly the output or not overlap it");
}

TEST_P(DeviceTensors, CopyingOneRegionLeavesAnotherThreadItsOwn) {
    DeviceTensor image = uploaded(tensor_of<int>({1, 2, 3, 4, 5, 6, 7, 8}, {4, 2}));
    View left(&image, {2, 2}, {0, 0});
    View right(&image, {2, 2}, {2, 0});
    GpuNegLayer negate;
    negate.configure(&right, &right);
    std::thread copier([&] {
        for (int i = 0; i < 100; ++i) left.copy_from(tensor_of(downloaded<int>(left), {2, 2}));
    });
    const std::string error = error_of([&] {
        for (int i = 0; i < 101; ++i) negate.run();
    });
    copier.join();
    EXPECT_EQ(error, "no error");
    EXPECT_EQ(downloaded<int>(image), (vector{1, 2, -3, -4, 5, 6, -7, -8}));
}

TEST_P(DeviceTensors, MemoryAndPaddingMayComeAfterConfigure) {
    DeviceTensor input;
    DeviceTensor output;
    input.allocator()->init({{2, 2}, 1, S32});
    GpuReduce sum;
    sum.configure(&input, &output, ReductionOperation::SUM, Coordinates(0));
    EXPECT_EQ(error_of([&] { sum.run(); }), "GpuReduce: output has no memory; allocate or import it before run()");
    input.info()->auto_padding();
    input.allocator()->allocate();
    output.allocator()->allocate();
    input.copy_from(tensor_of<int>({1, 2, 3, 4}, {2, 2}));
    sum.run();
    input.allocator()->free(); // while the sum may still be queued
    EXPECT_EQ(downloaded<int>(output), (vector{3, 7}));
}

TEST_P(DeviceTensors, ErrorsNameTheCause) {
    DeviceTensor tensor = zeros({TensorShape(4), 1, S32});
    GpuNegLayer negate;
    EXPECT_EQ(error_of([&] { negate.run(); }), "GpuNegLayer: is not configured; call configure() first");
    negate.configure(&tensor, &tensor);
    tensor.map();
    EXPECT_EQ(error_of([&] { negate.run(); }), "GpuNegLayer: output is mapped; unmap() it before run()");
    tensor.unmap();

    Tensor on_host = allocated(TensorShape(4), S32);
    const Gpu::Operator op(op::copy, {"copy", {on_host.info()}, tensor.info()});
    EXPECT_EQ(error_of([&] { op.run({{ACL_DST, &tensor}, {ACL_SRC_0, &on_host}}); }),
              "copy: input must be a device's tensor, got the host's; copy_from() copies it");

    TensorInfo odd;
    odd.init(TensorShape(4), 1, S32, Strides(6), 0, 24);
    EXPECT_EQ(
        GpuNegLayer::validate(&odd, tensor.info()).error_description(),
        "GpuNegLayer: input must have an offset and strides that are multiples of its type's size, got 0 and (6)");
    tensor.allocator()->init({TensorShape(5), 1, S32});
    EXPECT_EQ(error_of([&] { tensor.map(); }),
              "Tensor: its description needs 20 bytes, but its memory has 16; allocate or import again");
}

TEST_P(DeviceTensors, ACompileFailureCarriesTheLog) {
    const std::shared_ptr<gpu::Driver> driver = target().gpu->driver();
    const std::string error =
        error_of([&] { driver->compile(driver->traits().prelude + "KERNEL void broken() { no_such_name = 1; }"); });
    EXPECT_NE(error.find("no_such_name"), std::string::npos) << error;
}

/// Their sums all pass through the one scratch memory.
TEST_P(DeviceTensors, ThreadsShareAnOperatorAndATuner) {
    gpu::Tuner tuner;
    target().gpu->set_tuner(&tuner);
    const TensorInfo values({500, 300}, 1, S32);
    const TensorInfo total(TensorShape(1), 1, S32);
    const Gpu::Operator sum(op::Reduce{ReductionOperation::SUM}, {"sum", {&values}, &total});
    const auto work = [&](int value) {
        DeviceTensor input = uploaded(tensor_of(vector(150000, value), {500, 300}));
        DeviceTensor output = zeros(total);
        for (int i = 0; i < 20; ++i) {
            sum.run({{ACL_DST, &output}, {ACL_SRC_0, &input}});
            EXPECT_EQ(downloaded<int>(output), vector{150000 * value});
        }
    };
    std::thread other(work, 2);
    work(3);
    other.join();
    target().gpu->set_tuner(nullptr);
}

TEST_P(DeviceTensors, PastTwoToThe31Elements) {
    if (secure_getenv("MUNTIN_TEST_LARGE") == nullptr) GTEST_SKIP() << "needs 2 GB; set MUNTIN_TEST_LARGE=1";
    constexpr size_t side = 46341;
    vector<uint8_t> line(side, 1);
    line.back() = 100;
    const DeviceTensor row = uploaded(tensor_of(line));
    const DeviceTensor column = uploaded(tensor_of(line, {1, side}));
    DeviceTensor table = zeros({{side, side}, 1, U8});
    DeviceTensor result = zeros({TensorShape(1), 1, U64});
    GpuElementwiseAdd add;
    add.configure(&row, &column, &table);
    add.run();
    for (const auto &[op, expected] : {std::pair(ReductionOperation::SUM, 2 * side * (side + 99)),
                                       {ReductionOperation::ARG_IDX_MAX, side * side - 1}}) {
        GpuReduce reduce;
        reduce.configure(&table, &result, op);
        reduce.run();
        EXPECT_EQ(downloaded<uint64_t>(result)[0], expected);
    }
}

MUNTIN_FOR_EACH_TARGET(DeviceTensors);

} // namespace
} // namespace arm_compute::test
