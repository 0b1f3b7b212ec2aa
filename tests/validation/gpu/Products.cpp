// GEMM and MatMul on a device's own tensors.
#include "tests/support/Errors.h"
#include "tests/validation/gpu/OnDevice.h"

namespace arm_compute::test {
namespace {

using enum DataType;
using std::vector;

class Blas : public EachTarget {};

/// CLBlast pads large matrices, and takes other kernels.
TEST_P(Blas, Large) {
    const DeviceTensor a = uploaded(tensor_of(vector(size_t{1100} * 1001, 0.5f), {1100, 1001}));
    const DeviceTensor b = uploaded(tensor_of(vector(size_t{1100} * 1003, 4.f), {1003, 1100}));
    DeviceTensor output = uploaded(tensor_of(vector(size_t{1003} * 1001, NAN), {1003, 1001}));
    functions::MatMul<Gpu> product;
    product.configure(&a, &b, &output);
    product.run();
    EXPECT_TRUE(downloaded<float>(output) == vector(size_t{1003} * 1001, 2200.f));
}

/// Sizes that need no padding, with batches that broadcast or start within their buffer.
TEST_P(Blas, LargeBatches) {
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

TEST_P(Blas, KnownAnswers) {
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

TEST_P(Blas, Refusals) {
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

MUNTIN_FOR_EACH_TARGET(Blas);

} // namespace
} // namespace arm_compute::test
