#pragma once

#include "tests/support/TestTensor.h"
#include "tests/validation/Target.h"

#include <gtest/gtest.h>

namespace arm_compute::test {

/// Runs a test once on each of the program's targets.
class EachTarget : public testing::TestWithParam<size_t> {
protected:
    void SetUp() override {
        target() = enter_target(GetParam());
        if (!target().absence.empty()) GTEST_SKIP() << target().absence;
    }

    /// Seeded; --gtest_random_seed=N tries other values.
    Random random{static_cast<uint64_t>(GTEST_FLAG_GET(random_seed)) + 1};
};

/// Up to six dimensions and about `elements` elements.
inline TensorShape random_shape(Random &random, size_t elements) {
    TensorShape shape(1);
    for (size_t d = 0, rank = 1 + random() % MAX_DIMS; d < rank; ++d) {
        const size_t most = std::min<size_t>(elements / shape.total_size(), random() % 2 == 0 ? 5 : 300);
        shape.set(d, 1 + random() % std::max<size_t>(most, 1));
    }
    return shape;
}

} // namespace arm_compute::test

#define MUNTIN_FOR_EACH_TARGET(Suite)                                                                                  \
    INSTANTIATE_TEST_SUITE_P(On, Suite, testing::Range(size_t{0}, target_names().size()),                              \
                             [](const auto &index) { return target_names()[index.param]; })
