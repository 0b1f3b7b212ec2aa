// GEMM and MatMul, against sums in more precision.
#include "src/core/Text.h"
#include "tests/support/Errors.h"
#include "tests/validation/EachTarget.h"
#include "tests/validation/shared/Real.h"

namespace arm_compute::test {
namespace {

using enum DataType;
using std::vector;

class Products : public EachTarget {
protected:
    /// An extent of 1 in `a_batches` or `b_batches` broadcasts.
    void check(const op::Gemm &gemm, size_t rows, size_t columns, size_t depth, const TensorShape &a_batches,
               const TensorShape &b_batches) {
        const auto matrices = [](size_t width, size_t height, bool is_transposed, const TensorShape &batches) {
            return TensorShape(is_transposed ? height : width, is_transposed ? width : height, batches[0], batches[1]);
        };
        const TensorShape shape = matrices(columns, rows, false, TensorShape::broadcast_shape(a_batches, b_batches));
        TestTensor a(random_info(matrices(depth, rows, gemm.transposes_a, a_batches), F32, random), random);
        TestTensor b(random_info(matrices(columns, depth, gemm.transposes_b, b_batches), F32, random), random);
        TestTensor c(random_info(random() % 2 == 0 ? shape : TensorShape(columns), F32, random), random);
        TestTensor output(random_info(shape, F32, random), random); // rich in NaN, which must not be read
        fill_evenly(a, -1, 1, random);
        fill_evenly(b, -1, 1, random);
        if (gemm.beta != 0) fill_evenly(c, -1, 1, random);
        vector<uint8_t> untouched = output.bytes();
        run_operation(gemm, {&a, &b, &c}, output);

        double worst = 0;
        for_each_position(shape, [&](const Coordinates &at) {
            const auto value = [&](const TestTensor &of, int x, int y, bool is_transposed) {
                return real_at(of, {is_transposed ? y : x, is_transposed ? x : y, at[2], at[3]});
            };
            long double sum = 0;
            for (int k = 0; std::cmp_less(k, depth); ++k)
                sum += value(a, k, at.y(), gemm.transposes_a) * value(b, at.x(), k, gemm.transposes_b);
            sum = gemm.alpha * sum + (gemm.beta != 0 ? gemm.beta * real_at(c, at) : 0);
            worst =
                std::max(worst, distance(output, at, gemm.activation.enabled() ? std::max(sum, 0.L) : sum, depth + 1));
            std::copy_n(output.ptr_to_element(at), sizeof(float), &untouched[output.offset_of(at)]);
        });
        EXPECT_TRUE(worst <= 2 && output.bytes() == untouched)
            << text(worst, " for ", shape, " by ", depth, " with strides ", a.info()->strides_in_bytes(),
                    b.info()->strides_in_bytes(), output.info()->strides_in_bytes());
    }
};

TEST_P(Products, RandomSizesStridesAndBatches) {
    const auto size = [&] { return random() % 4 == 0 ? 1 : 1 + random() % 40; };
    const auto coin = [&] { return random() % 2 == 0; };
    for (int trial = 0; trial < 120; ++trial) {
        const op::Gemm gemm{coin() ? 1 : -0.5f, coin() ? 0 : 0.75f, coin(), coin(),
                            coin() ? ActivationFunction::RELU : ActivationLayerInfo()};
        const auto batches = [&] {
            return trial % 2 == 0 ? TensorShape(1) : TensorShape(coin() ? 3 : 1, coin() ? 2 : 1);
        };
        const std::array sizes{size(), size(), size()};
        const std::array both{batches(), batches()};
        check(gemm, sizes[0], sizes[1], sizes[2], both[0], both[1]);
    }
}

/// The CPU's blocks, its ways with few rows or columns, and its threads.
TEST_P(Products, LongSides) {
    for (const auto &[rows, columns, depth] :
         {std::array<size_t, 3>{1, 600, 70}, {3, 45, 330}, {600, 2, 41}, {1, 9, 4200}, {7, 210, 330}, {130, 19, 33}}) {
        for (const bool transposes_a : {false, true}) {
            for (const bool transposes_b : {false, true})
                check({2, transposes_a ? 0 : 0.5f, transposes_a, transposes_b, ActivationFunction::RELU}, rows, columns,
                      depth, TensorShape(1), TensorShape(1));
        }
    }
}

MUNTIN_FOR_EACH_TARGET(Products);

} // namespace
} // namespace arm_compute::test
