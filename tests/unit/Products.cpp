#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "tests/support/Errors.h"
#include "tests/support/TestTensor.h"
#include "tests/support/Values.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

TEST(Gemm, AddsToItsOutputInPlace) {
    const Tensor a = tensor_of(std::vector(size_t{700} * 9, 0.5f), {700, 9});
    const Tensor b = tensor_of(std::vector(size_t{700} * 33, 4.f), {33, 700});
    Tensor d = tensor_of(std::vector(size_t{33} * 9, 100.f), {33, 9});
    NEGEMM gemm;
    gemm.configure(&a, &b, &d, &d, 2, -3);
    gemm.run();
    EXPECT_EQ(values_of<float>(d), std::vector(size_t{33} * 9, 2500.f));
    Tensor square = allocated({4, 4}, DataType::F32);
    NEMatMul product;
    product.configure(&square, &square, &square);
    EXPECT_EQ(error_of([&] { product.run(); }), "NEMatMul: input1 must not overlap the output");
}

TEST(Gemm, ThreadsDoNotChangeTheBits) {
    Random random(1);
    const auto noise = [&](size_t columns, size_t rows) {
        std::vector<float> values(columns * rows);
        std::ranges::generate(values, [&] { return std::uniform_real_distribution(-1.f, 1.f)(random); });
        return tensor_of(values, {columns, rows});
    };
    for (const auto &[rows, columns] : {std::pair<size_t, size_t>(123, 67), {1, 1030}, {1030, 2}}) {
        const Tensor a = noise(330, rows), b = noise(columns, 330);
        Tensor output = noise(columns, rows);
        NEMatMul product;
        product.configure(&a, &b, &output);
        Scheduler::get().set_num_threads(1);
        product.run();
        const std::vector<float> alone = values_of<float>(output);
        Scheduler::get().set_num_threads(4);
        product.run();
        EXPECT_TRUE(values_of<float>(output) == alone) << rows;
    }
    Scheduler::get().set_num_threads(0);
}

} // namespace
} // namespace arm_compute::test
