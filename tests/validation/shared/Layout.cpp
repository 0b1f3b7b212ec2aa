// The functions that move elements, on random shapes, strides and element sizes.
#include "arm_compute/core/Helpers.h"
#include "arm_compute/runtime/NEON/NEOperator.h"
#include "src/core/Text.h"
#include "tests/validation/EachTarget.h"
#include "tests/validation/shared/Real.h"

#include <cstring>
#include <deque>
#include <numeric>

namespace arm_compute::test {
namespace {

class Layout : public EachTarget {
protected:
    static constexpr int trials = 60;

    /// The first trial is large enough for threads.
    TensorShape start(int trial) {
        _type = std::array{DataType::U8, DataType::S16, DataType::F32, DataType::F64}.at(random() % 4);
        _channels = random() % 4 == 0 ? 3 : 1;
        _tensors.clear();
        return trial == 0 ? TensorShape(151, 50, 9) : random_shape(random, 1200);
    }

    TestTensor &make(const TensorShape &shape) {
        const Spacing spacing = random() % 2 == 0 ? Spacing::Dense : all_spacings.at(random() % all_spacings.size());
        return _tensors.emplace_back(spaced_info(shape, _type, _channels, spacing, random), random);
    }

    static const uint8_t *element(const TestTensor &tensor, const Coordinates &position) {
        return tensor.buffer() + tensor.offset_of(position);
    }

    /// Compares the whole buffer, so that a write to a gap shows too.
    void check(const Operation &operation, const std::vector<const ITensor *> &inputs, const TensorShape &shape,
               const std::function<const uint8_t *(Coordinates)> &source_of) {
        TestTensor &output = make(shape);
        std::vector<uint8_t> expected = output.bytes();
        for_each_position(shape, [&](const Coordinates &position) {
            std::memcpy(&expected[output.offset_of(position)], source_of(position), output.info()->element_size());
        });
        run_operation(operation, inputs, output);
        ASSERT_TRUE(output.bytes() == expected) << text(shape, " with strides ", output.info()->strides_in_bytes());
    }

    std::vector<uint8_t> sevens() const {
        return visit_type(_type, [&]<typename T>(T) {
            const std::vector values(_channels, static_cast<T>(7));
            const auto *bytes = reinterpret_cast<const uint8_t *>(values.data());
            return std::vector(bytes, bytes + values.size() * sizeof(T));
        });
    }

private:
    DataType _type{};
    size_t _channels = 1;
    std::deque<TestTensor> _tensors;
};

TEST_P(Layout, Permute) {
    for (int trial = 0; trial < trials; ++trial) {
        TensorShape shape = start(trial);
        const TestTensor &input = make(shape);
        PermutationVector order(0, 1, 2, 3, 4, 5);
        std::shuffle(order.begin(), order.begin() + static_cast<int>(1 + random() % MAX_DIMS), random);
        permute(shape, order);
        check(op::Permute{order}, {&input}, shape, [&](const Coordinates &position) {
            Coordinates from;
            for (size_t d = 0; d < MAX_DIMS; ++d) from.set(static_cast<size_t>(order[d]), position[d]);
            return element(input, from);
        });
    }
}

TEST_P(Layout, Reshape) {
    for (int trial = 0; trial < trials; ++trial) {
        const TensorShape before = start(trial);
        const TestTensor &input = make(before);
        TensorShape after(1);
        for (size_t rest = before.total_size(), factor = 2; rest > 1; ++factor) {
            for (; rest % factor == 0; rest /= factor) {
                const size_t d = random() % 4;
                after.set(d, after[d] * factor);
            }
        }
        check(op::Reshape{}, {&input}, after, [&](const Coordinates &position) {
            return element(input, index2coords(before, coords2index(after, position)));
        });
    }
}

TEST_P(Layout, Fill) {
    for (int trial = 0; trial < trials; ++trial) {
        const TensorShape shape = start(trial);
        const std::vector<uint8_t> value = sevens();
        check(op::Fill{7}, {}, shape, [&](const Coordinates & /*position*/) { return value.data(); });
    }
}

TEST_P(Layout, Concatenate) {
    for (int trial = 0; trial < trials; ++trial) {
        TensorShape shape = start(trial);
        const size_t axis = random() % 4;
        std::vector<const ITensor *> inputs;
        std::vector<std::pair<const TestTensor *, int>> origins;
        for (size_t count = 1 + random() % (trial % 8 == 1 ? 40 : 4); count > 0; --count) {
            const TestTensor &input = make(shape.set(axis, 1 + random() % (trial % 2 == 0 && axis == 0 ? 70 : 3)));
            inputs.push_back(&input);
            for (size_t i = 0; i < shape[axis]; ++i) origins.emplace_back(&input, i);
        }
        check(op::Concatenate{axis}, inputs, shape.set(axis, origins.size()), [&](Coordinates position) {
            const auto [input, index] = origins[position[axis]];
            position[axis] = index;
            return element(*input, position);
        });
    }
}

TEST_P(Layout, ConcatenateRequantises) {
    TestTensor a(random_info({50, 3}, DataType::QASYMM8, random), random);
    TestTensor b(random_info({90, 3}, DataType::QASYMM8, random), random);
    TestTensor output(random_info({140, 3}, DataType::QASYMM8, random), random);
    run_operation(op::Concatenate{0}, {&a, &b}, output);
    for_each_position({140, 3}, [&](const Coordinates &at) {
        ASSERT_LE(distance(output, at, at.x() < 50 ? real_at(a, at) : real_at(b, {at.x() - 50, at.y()}), 0), 0.501);
    });
}

TEST_P(Layout, StridedSlice) {
    for (int trial = 0; trial < trials; ++trial) {
        const TensorShape before = start(trial);
        const TestTensor &input = make(before);
        op::StridedSlice slice;
        TensorShape after(1);
        Coordinates origin;
        std::vector<size_t> kept;
        for (size_t d = 0; d < before.num_dimensions(); ++d) {
            const auto extent = static_cast<int>(before[d]);
            const int step = std::array{1, 1, 1, -1, 2, -3}.at(random() % 6);
            const int edge = step > 0 ? 0 : extent - 1;
            const int first = trial == 0 || random() % 3 == 0 ? edge : static_cast<int>(random() % extent);
            const int most = (step > 0 ? extent - 1 - first : first) / std::abs(step) + 1;
            const int count = trial == 0 ? most : 1 + static_cast<int>(random() % most);
            const int end = first + (count - 1) * step + (step > 0 ? 1 : -1);
            origin.set(d, first);
            slice.strides.set(d, step);
            slice.starts.set(d, random() % 2 == 0 ? first : first - extent);
            slice.ends.set(d, end < 0 ? -extent - 9 : end < extent && random() % 2 == 0 ? end - extent : end);
            if (count == most && random() % 2 == 0) slice.end_mask |= 1 << d;
            if (first == edge && random() % 2 == 0) slice.begin_mask |= 1 << d;
            if (count == 1 && random() % 2 == 0) {
                slice.shrink_axis_mask |= 1 << d;
            } else {
                after.set(kept.size(), count);
                kept.push_back(d);
            }
        }
        check(slice, {&input}, after, [&](const Coordinates &position) {
            Coordinates from = origin;
            for (size_t i = 0; i < kept.size(); ++i) from[kept[i]] += position[i] * slice.strides[kept[i]];
            return element(input, from);
        });
    }
}

TEST_P(Layout, SliceTakesANegativeEndForTheWholeRest) {
    start(1);
    const TestTensor &input = make({9, 8, 2});
    check(op::Slice{{2, 3}, {5, -4}}, {&input}, {3, 5, 2},
          [&](const Coordinates &at) { return element(input, {at.x() + 2, at.y() + 3, at.z()}); });
}

TEST_P(Layout, Pad) {
    for (int trial = 0; trial < trials; ++trial) {
        const TensorShape before = start(trial);
        const TestTensor &input = make(before);
        op::Pad pad{{}, 7, static_cast<PaddingMode>(random() % 3)};
        const int edge = pad.mode == PaddingMode::REFLECT ? 1 : 0;
        TensorShape after = before;
        for (size_t d = 0, rank = random() % 5; d < rank; ++d) {
            const size_t choices =
                std::min<size_t>(pad.mode == PaddingMode::CONSTANT ? 3 : before[d] + 1 - edge, d == 0 ? 40 : 3);
            pad.padding.emplace_back(random() % choices, random() % choices);
            after.set(d, before[d] + pad.padding[d].first + pad.padding[d].second);
        }
        const std::vector<uint8_t> value = sevens();
        check(pad, {&input}, after, [&](Coordinates position) {
            for (size_t d = 0; d < pad.padding.size(); ++d) {
                const int at = position[d] - static_cast<int>(pad.padding[d].first);
                const auto extent = static_cast<int>(before[d]);
                if (pad.mode == PaddingMode::CONSTANT && (at < 0 || at >= extent)) return value.data();
                position[d] = at < 0 ? -at - 1 + edge : at >= extent ? 2 * extent - 1 - at - edge : at;
            }
            return element(input, position);
        });
    }
}

TEST(LayoutWindows, SayWhatEachPartReads) {
    const TensorInfo input({10, 4}, 1, DataType::U8);
    const auto read = [&](const Operation &operation, size_t inputs, int id, int start, int end) {
        TensorInfo output;
        const Call call{"test", std::vector<const ITensorInfo *>(inputs, &input), &output};
        describe_output(operation, call, &output);
        const NEOperator op(operation, call);
        Window part = op.kernel()->window();
        part.set(0, {start, end});
        const Window window = op.kernel()->input_window(id, input, part);
        return std::pair(window.x().start(), window.x().end());
    };
    EXPECT_EQ(read(op::StridedSlice{Coordinates(9), Coordinates(0), Coordinates(-2)}, 1, 0, 1, 3), std::pair(5, 8));
    EXPECT_EQ(read(op::Pad{{{3, 0}}, {}, PaddingMode::REFLECT}, 1, 0, 0, 4), std::pair(0, 4));
    EXPECT_EQ(read(op::Concatenate{0}, 2, 1, 8, 12), std::pair(0, 2));
    EXPECT_EQ(read(op::Concatenate{0}, 2, 1, 0, 5), std::pair(0, 0));
}

MUNTIN_FOR_EACH_TARGET(Layout);

} // namespace
} // namespace arm_compute::test
