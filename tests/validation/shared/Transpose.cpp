#include "arm_compute/runtime/Scheduler.h"
#include "src/core/Text.h"
#include "tests/validation/EachTarget.h"

#include <cstring>

namespace arm_compute::test {
namespace {

constexpr std::array types{DataType::U8, DataType::F16, DataType::F32, DataType::S64};

class Transpose : public EachTarget {
protected:
    /// Compares the output's whole buffer, so that a write to a gap shows too.
    testing::AssertionResult run(const TensorShape &shape, DataType type, Spacing from = Spacing::Dense,
                                 Spacing to = Spacing::Dense, size_t channels = 1) {
        TensorShape turned = shape;
        turned.set(0, shape[1]).set(1, shape[0]);
        const TestTensor input(spaced_info(shape, type, channels, from, random), random);
        TestTensor output(spaced_info(turned, type, channels, to, random), random);
        std::vector<uint8_t> expected = output.bytes();
        for_each_position(shape, [&](Coordinates position) {
            const uint8_t *element = input.ptr_to_element(position);
            std::swap(position[0], position[1]);
            std::memcpy(&expected[output.offset_of(position)], element, input.info()->element_size());
        });

        AnyTranspose transpose;
        transpose.configure(&input, &output);
        transpose.run();
        if (output.bytes() == expected) return testing::AssertionSuccess();
        return testing::AssertionFailure()
               << text(channels, " x ", type, " ", shape, " from strides ", input.info()->strides_in_bytes(), " to ",
                       output.info()->strides_in_bytes());
    }
};

TEST_P(Transpose, SizesAroundEveryBlock) {
    for (const DataType type : types) {
        for (const int width : {1, 2, 3, 4, 8, 15, 16, 17, 65, 130}) {
            for (const int height : {1, 2, 3, 4, 7, 16, 31, 33, 64, 67})
                ASSERT_TRUE(run(TensorShape(width, height), type));
        }
    }
}

TEST_P(Transpose, ManyTilesAndStridesThatShareCacheSets) {
    for (const DataType type : types) {
        const size_t page = 2048 / data_size_from_type(type);
        for (const TensorShape &shape :
             {TensorShape(301, 263), TensorShape(page, page / 8 + 3), TensorShape(page / 8 + 3, page)})
            ASSERT_TRUE(run(shape, type));
    }
}

TEST_P(Transpose, EverySpacingAndBatches) {
    for (const DataType type : types) {
        for (const Spacing spacing : all_spacings) {
            ASSERT_TRUE(run(TensorShape(35, 66, 2), type, spacing));
            ASSERT_TRUE(run(TensorShape(35, 66, 2), type, Spacing::Dense, spacing));
        }
    }
}

TEST_P(Transpose, RandomShapesStridesAndElementSizes) {
    const auto spacing = [&] { return all_spacings.at(random() % all_spacings.size()); };
    for (int trial = 0; trial < 200; ++trial) {
        const TensorShape shape = random_shape(random, 3000);
        const DataType type = types.at(random() % types.size());
        const Spacing from = spacing();
        const Spacing to = spacing();
        ASSERT_TRUE(run(shape, type, from, to, 1 + random() % 5));
    }
}

TEST_P(Transpose, LargeEnoughToPrefetch) {
    Scheduler::get().set_num_threads(1);
    ASSERT_TRUE(run(TensorShape(403, 331), DataType::F32));
}

MUNTIN_FOR_EACH_TARGET(Transpose);

} // namespace
} // namespace arm_compute::test
