#pragma once

#include "arm_compute/runtime/Scheduler.h"
#include "src/core/Isa.h"
#include "tests/support/TestTensor.h"

#include <gtest/gtest.h>

namespace arm_compute::test {

/// Runs a test once for each instruction set up to the active one, on three threads.
class EachIsa : public testing::TestWithParam<int> {
protected:
    void SetUp() override {
        set_active_isa(static_cast<Isa>(GetParam()));
        Scheduler::get().set_num_threads(3);
    }
    void TearDown() override { set_active_isa(_before); }

    /// Seeded; --gtest_random_seed=N tries other values.
    Random random{static_cast<uint64_t>(GTEST_FLAG_GET(random_seed)) + 1};

private:
    Isa _before = active_isa();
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

#define MUNTIN_FOR_EACH_ISA(Suite)                                                                                     \
    INSTANTIATE_TEST_SUITE_P(Isa, Suite, testing::Range(0, static_cast<int>(active_isa()) + 1),                        \
                             [](const auto &level) { return isa_name(static_cast<Isa>(level.param)); })
