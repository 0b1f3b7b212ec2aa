// What every function promises about errors and memory.
#include "arm_compute/core/NEON/kernels/NELogicalKernel.h"
#include "arm_compute/core/NEON/kernels/NETransposeKernel.h"
#include "arm_compute/runtime/NEON/functions/NEArithmeticAddition.h"
#include "arm_compute/runtime/SubTensor.h"
#include "tests/support/Errors.h"
#include "tests/support/Values.h"

#include <gtest/gtest.h>

#include <thread>

namespace arm_compute::test {
namespace {

using Bytes = std::vector<uint8_t>;
constexpr auto wrap = ConvertPolicy::WRAP;

TEST(Functions, ConfigureThrowsWhatValidateReturns) {
    const auto expect_refusal = [](const TensorInfo &a, const TensorInfo &b, const TensorInfo &out,
                                   const std::string &problem) {
        std::array<Tensor, 3> tensors;
        tensors[0].allocator()->init(a);
        tensors[1].allocator()->init(b);
        tensors[2].allocator()->init(out);
        EXPECT_EQ(NEArithmeticAddition::validate(&a, &b, &out, wrap).error_description(),
                  "NEArithmeticAddition: " + problem);
        EXPECT_EQ(error_of([&] { NEArithmeticAddition().configure(tensors.data(), &tensors[1], &tensors[2], wrap); }),
                  "NEArithmeticAddition: " + problem);
    };
    const TensorInfo bytes(3, 2, Format::U8);
    TensorInfo folded;
    folded.init({3, 2}, Format::U8, {1, 2}, 0, 5);
    expect_refusal(bytes, {3, 2, Format::F32}, {}, "input2 must be U8 like input1, got F32");
    expect_refusal(bytes, {2, 2, Format::U8}, {}, "input2 must broadcast with shape (3, 2), got (2, 2)");
    expect_refusal({}, bytes, {}, "input1 must have a shape and a type, got () of UNKNOWN");
    expect_refusal(bytes, bytes, {3, 1, Format::U8}, "output must have shape (3, 2), got (3)");
    expect_refusal(bytes, bytes, {3, 2, Format::S16}, "output must be U8, got S16");
    expect_refusal(bytes, bytes, folded,
                   "output must have strides that keep its elements apart, got (1, 2) for shape (3, 2)");
    const TensorInfo tall({1, 2000000000}, Format::U8);
    const TensorInfo deep({sizeof(size_t) == 8 ? 30000 : 1, 1, 2000000000}, Format::U8);
    EXPECT_NE(
        NELogicalAnd::validate(&tall, &deep, &bytes).error_description().find("NELogicalAnd: output would have shape"),
        std::string::npos);
    EXPECT_EQ(NETranspose::validate(&bytes, nullptr).error_description(), "NETranspose: output must not be null");
    EXPECT_EQ(NEPixelWiseMultiplication::validate(&bytes, &bytes, &bytes, 0.3f, wrap, RoundingPolicy::TO_ZERO)
                  .error_description(),
              "NEPixelWiseMultiplication: scale must be 1/255, or 2^-n for n from 0 to 15, for U8, got 0.3");
}

TEST(Functions, RunNeedsConfigurationMemoryAndTheSameShapes) {
    NELogicalNot invert;
    EXPECT_EQ(error_of([&] { invert.run(); }), "NELogicalNot: is not configured; call configure() first");
    const Tensor input = allocated({200}, DataType::U8);
    Tensor output;
    invert.configure(&input, &output);
    EXPECT_EQ(invert.steps().size(), 1U);
    EXPECT_EQ(error_of([&] { invert.run(); }),
              "NELogicalNot: output has no memory; allocate or import it before run()");
    output = allocated({100}, DataType::U8);
    EXPECT_EQ(error_of([&] { invert.run(); }), "NELogicalNot: output must have the configured shape (200), got (100)");
}

TEST(Functions, BuffersAndPaddingMayChangeAfterConfigure) {
    Tensor input;
    Tensor output;
    input.allocator()->init(TensorInfo(2, 2, Format::U8));
    NETranspose transpose;
    transpose.configure(&input, &output);
    output.info()->extend_padding({0, 1, 0, 0});
    output.allocator()->allocate();
    for (Bytes frame : {Bytes{1, 2, 3, 4}, Bytes{5, 6, 7, 8}}) {
        ASSERT_TRUE(input.allocator()->import_memory(frame.data()));
        transpose.run();
        EXPECT_EQ(values_of<uint8_t>(output), (Bytes{frame[0], frame[2], 0, frame[1], frame[3], 0}));
    }
}

TEST(Functions, GapsKeepTheirBytes) {
    Tensor rows = tensor_of<uint8_t>({1, 2, 3, 9, 9, 9, 9, 9, 4, 5, 6});
    rows.allocator()->info().init({3, 2}, Format::U8, {1, 8}, 0, 11);
    const Tensor one = tensor_of<uint8_t>({1});
    NEArithmeticAddition add;
    add.configure(&rows, &one, &rows, wrap);
    add.run();
    EXPECT_EQ(values_of<uint8_t>(rows), (Bytes{2, 3, 4, 9, 9, 9, 9, 9, 5, 6, 7}));
}

TEST(Functions, PartialOverlapIsAnErrorButNeighboursAreNot) {
    for (const int length : {4, 400}) {
        Tensor x = tensor_of(Bytes(length + 1, 1));
        const SubTensor earlier(&x, {length}, {0});
        SubTensor later(&x, {length}, {1});
        NEArithmeticAddition add;
        add.configure(&later, &earlier, &later, wrap);
        EXPECT_EQ(error_of([&] { add.run(); }),
                  "NEArithmeticAddition: input2 must be exactly the output or not overlap it");
        EXPECT_EQ(values_of<uint8_t>(x), Bytes(length + 1, 1));
    }
    Tensor image = tensor_of<uint8_t>({1, 2, 0, 0, 3, 4, 0, 0}, {4, 2});
    SubTensor left(&image, {2, 2}, {0, 0});
    SubTensor right(&image, {2, 2}, {2, 0});
    NETranspose transpose;
    transpose.configure(&left, &right);
    transpose.run();
    EXPECT_EQ(values_of<uint8_t>(image), (Bytes{1, 2, 1, 3, 3, 4, 2, 4}));
    transpose.configure(&left, &left);
    EXPECT_EQ(error_of([&] { transpose.run(); }), "NETranspose: input must not overlap the output");
}

TEST(Functions, BroadcastPastTwoToThe31Elements) {
    const bool has_memory =
        sizeof(size_t) == 8 && std::getenv("MUNTIN_TEST_LARGE") != nullptr; // NOLINT(concurrency-mt-unsafe)
    if (!has_memory) GTEST_SKIP() << "needs 2 GB; set MUNTIN_TEST_LARGE=1";
    constexpr size_t side = 46341;
    Bytes ramp(side);
    for (size_t i = 0; i < side; ++i) ramp[i] = i % 251;
    const Tensor row = tensor_of(ramp);
    const Tensor column = tensor_of(ramp, {1, side});
    Tensor sum;
    NEArithmeticAddition add;
    add.configure(&row, &column, &sum, wrap);
    sum.allocator()->allocate();
    add.run();
    std::vector<Bytes> expected(251, ramp);
    for (size_t y = 0; y < expected.size(); ++y) {
        for (uint8_t &value : expected[y]) value += y;
    }
    for (size_t y = 0; y < side; ++y)
        ASSERT_EQ(std::memcmp(sum.buffer() + y * side, expected[y % 251].data(), side), 0) << y;
}

TEST(Functions, ThreadsConfigureAndRunAtOnce) {
    Scheduler::get().set_num_threads(3);
    std::vector<std::jthread> cameras;
    cameras.reserve(6);
    for (uint8_t id = 0; id < 6; ++id) {
        cameras.emplace_back([id] {
            Tensor total = allocated({700, 500}, DataType::U8);
            const Tensor step = tensor_of<uint8_t>({id});
            NEArithmeticAddition add;
            add.configure(&total, &step, &total, wrap);
            for (int frame = 0; frame < 20; ++frame) add.run();
            EXPECT_TRUE(values_of<uint8_t>(total) == Bytes(size_t{700} * 500, 20 * id));
        });
    }
}

TEST(PublicKernels, RunOnAnyPartOfTheirWindow) {
    const Tensor a = tensor_of<uint8_t>({1, 0, 3, 4, 5, 0}, {3, 2});
    const Tensor b = tensor_of<uint8_t>({7, 7, 0});
    Tensor both;
    NELogicalKernel logical;
    EXPECT_FALSE(NELogicalKernel::validate(a.info(), b.info(), both.info(), LogicalOperation::Not));
    EXPECT_TRUE(NELogicalKernel::validate(a.info(), nullptr, both.info(), LogicalOperation::Not));
    logical.configure(a.info(), b.info(), both.info(), LogicalOperation::And);
    both.allocator()->allocate();
    ITensorPack pack{{ACL_SRC_0, &a}, {ACL_SRC_1, &b}, {ACL_DST, &both}};
    const Window second_row = logical.window().split_window(Window::DimY, 1, 2);
    Scheduler::get().schedule_op(&logical, Window::DimY, second_row, pack);
    EXPECT_EQ(values_of<uint8_t>(both), (Bytes{0, 0, 0, 1, 1, 0}));
    EXPECT_EQ(logical.input_window(ACL_SRC_1, *b.info(), second_row), calculate_max_window(*b.info()));
    EXPECT_THROW(logical.run_op(pack, calculate_max_window(TensorShape(3, 3)), {}), std::runtime_error);

    Tensor turned;
    NETransposeKernel transpose;
    transpose.configure(a.info(), turned.info());
    turned.allocator()->allocate();
    pack.add_tensor(ACL_DST, &turned);
    Scheduler::get().schedule_op(&transpose, Window::DimY, transpose.window(), pack);
    EXPECT_EQ(values_of<uint8_t>(turned), (Bytes{1, 4, 0, 5, 3, 0}));
    EXPECT_EQ(transpose.input_window(ACL_SRC, *a.info(), transpose.window().split_window(1, 2, 3)).x(),
              Window::Dimension(2, 3));
}

} // namespace
} // namespace arm_compute::test
