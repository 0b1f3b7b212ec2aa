#include "tests/support/Errors.h"
#include "tests/support/Values.h"
#include "utils/Utils.h"

#include <gtest/gtest.h>

#include <set>

namespace arm_compute::test {
namespace {

/// Reports each step, and fails as its argument says.
class Steps : public utils::Example {
    bool do_setup(int /*argc*/, char **argv) override {
        _argument = argv[1];
        std::cerr << "setup ";
        return _argument != "decline";
    }
    void do_run() override {
        if (_argument == "throw") throw_error("no luck");
        std::cerr << "run ";
    }
    void do_teardown() override { std::cerr << "teardown "; }

    std::string _argument;
};

TEST(ExampleHelpers, StepsRunUntilOneFails) {
    const auto run = [](std::string argument) {
        std::string name = "app";
        std::array argv{name.data(), argument.data()};
        testing::internal::CaptureStderr();
        const int status = utils::run_example<Steps>(2, argv.data());
        return testing::internal::GetCapturedStderr() + std::to_string(status);
    };
    EXPECT_EQ(run(""), "setup run teardown 0");
    EXPECT_EQ(run("decline"), "setup 1");
    EXPECT_EQ(run("throw"), "setup app: no luck\n1");
}

TEST(ExampleHelpers, RandomValuesSpanTheBounds) {
    Tensor integers = allocated(1000, DataType::S8);
    utils::fill_random_tensor(integers, -2.5, 2);
    const auto drawn = values_of<int8_t>(integers);
    EXPECT_EQ(std::set<int>(drawn.begin(), drawn.end()), (std::set{-2, -1, 0, 1, 2}));
    utils::fill_random_tensor(integers, -2.5, 2);
    EXPECT_NE(values_of<int8_t>(integers), drawn);

    Tensor floats = allocated({50, 20}, DataType::F32);
    utils::fill_random_tensor(floats, -1, 1);
    const auto [least, most] = std::ranges::minmax(values_of<float>(floats));
    EXPECT_NEAR(least, -0.95, 0.05);
    EXPECT_NEAR(most, 0.95, 0.05);
}

TEST(ExampleHelpers, BoundsMustSuitTheType) {
    const auto refusal = [](DataType type, double lowest, double highest) {
        Tensor tensor = allocated(4, type);
        return error_of([&] { utils::fill_random_tensor(tensor, lowest, highest); });
    };
    EXPECT_EQ(refusal(DataType::U8, -1, 1), "fill_random_tensor: the bounds must be in order and enclose only values "
                                            "that U8 can hold, got -1 and 1");
    EXPECT_EQ(refusal(DataType::U8, 0, 255), "no error");
    EXPECT_NE(refusal(DataType::U8, 0, 256), "no error");
    EXPECT_NE(refusal(DataType::S64, 0, 0x1p63), "no error");
    EXPECT_NE(refusal(DataType::F16, 0, 1e5), "no error");
    EXPECT_NE(refusal(DataType::F32, 1, 0), "no error");
}

TEST(ExampleHelpers, ProductHasTheRowsOfAAndTheColumnsOfB) {
    Tensor product;
    utils::init_sgemm_output(product, allocated({4, 2}, DataType::F32), allocated({3, 4}, DataType::F32),
                             DataType::F16);
    EXPECT_EQ(product.info()->tensor_shape(), TensorShape(3, 2));
    EXPECT_EQ(product.info()->data_type(), DataType::F16);
}

} // namespace
} // namespace arm_compute::test
