// GEMM and MatMul, against sums in more precision.
#include "src/core/Text.h"
#include "tests/support/Errors.h"
#include "tests/validation/gpu/OnDevice.h"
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

/// CLBlast pads large matrices, and takes other kernels.
TEST_P(Products, Large) {
    const DeviceTensor a = uploaded(tensor_of(vector(size_t{1100} * 1001, 0.5f), {1100, 1001}));
    const DeviceTensor b = uploaded(tensor_of(vector(size_t{1100} * 1003, 4.f), {1003, 1100}));
    DeviceTensor output = uploaded(tensor_of(vector(size_t{1003} * 1001, NAN), {1003, 1001}));
    functions::MatMul<Gpu> product;
    product.configure(&a, &b, &output);
    product.run();
    EXPECT_TRUE(downloaded<float>(output) == vector(size_t{1003} * 1001, 2200.f));
}

/// Sizes that need no padding, with batches that broadcast or start within their buffer.
TEST_P(Products, LargeBatches) {
    constexpr size_t side = 1024;
    vector<float> planes;
    for (const float value : {1.f, 2.f, 3.f}) planes.insert(planes.end(), side * side, value);
    DeviceTensor all = uploaded(tensor_of(planes, {side, side, 3}));
    const DeviceTensor ones = uploaded(tensor_of(vector(2 * side * side, 1.f), {side, side, 2}));
    DeviceTensor output = zeros(*ones.info());
    for (const int batches : {1, 2}) {
        const gpu::SubTensor<IDeviceTensor> b(&all, {side, side, batches}, {0, 0, batches - 1});
        functions::MatMul<Gpu> product;
        product.configure(&ones, &b, &output);
        product.run();
        const vector<float> values = downloaded<float>(output);
        EXPECT_EQ(std::pair(values.front(), values.back()),
                  batches == 1 ? std::pair(1024.f, 1024.f) : std::pair(2048.f, 3072.f));
    }
}

TEST_P(Products, KnownAnswers) {
    const DeviceTensor a = uploaded(tensor_of<float>({1, 2, 3, 4, 5, 6}, {3, 2}));
    DeviceTensor b = uploaded(tensor_of<float>({1, 0, 0, 1, 1, 1}, {2, 3}));
    DeviceTensor d = uploaded(tensor_of<float>({100, 200, 300, 400}, {2, 2}));
    functions::Gemm<Gpu> gemm;
    gemm.configure(&a, &b, &d, &d, 2, 1);
    gemm.run();
    EXPECT_EQ(downloaded<float>(d), (vector<float>{108, 210, 320, 422}));

    GEMMInfo accumulating;
    accumulating.set_accumulate(true);
    gemm.configure(&a, &b, nullptr, &d, -2, 0, accumulating);
    gemm.run();
    b.copy_from(tensor_of<float>({0, 0, 0, 0, 0, 1}, {2, 3}));
    gemm.run();
    EXPECT_EQ(downloaded<float>(d), (vector<float>{100, 194, 300, 388}));

    functions::MatMul<Gpu> square;
    square.configure(&a, &a, &d, MatMulInfo().adj_rhs(true));
    square.run();
    EXPECT_EQ(downloaded<float>(d), (vector<float>{14, 32, 32, 77}));
    square.configure(&d, &d, &d);
    EXPECT_EQ(error_of([&] { square.run(); }), "GpuMatMul: input1 must not overlap the output");
}

TEST_P(Products, Refusals) {
    const TensorInfo a({3, 2}, 1, F32);
    const TensorInfo b({2, 3}, 1, F32);
    const TensorInfo open;
    const auto verdict = [&](const TensorInfo &second, const TensorInfo *third, const GEMMInfo &info = {}) {
        return functions::Gemm<Gpu>::validate(&a, &second, third, &open, 1, 1, info).error_description();
    };
    EXPECT_EQ(verdict(b, nullptr), "");
    EXPECT_EQ(verdict(a, nullptr),
              "GpuGEMM: input2 must have an extent of 3 in dimension 1 to follow input1's (3, 2), got (3, 2)");
    EXPECT_EQ(verdict(b, &a), "GpuGEMM: input3 must broadcast to shape (2, 2), got (3, 2)");
    EXPECT_EQ(verdict({{2, 3}, 1, F16}, nullptr), "GpuGEMM: input2 must be F32 like input1, got F16");
    EXPECT_EQ(verdict(b, nullptr, {true, false, false}), "GpuGEMM: gemm_info must not ask for a reshaped matrix");
}

MUNTIN_FOR_EACH_TARGET(Products);

} // namespace
} // namespace arm_compute::test
