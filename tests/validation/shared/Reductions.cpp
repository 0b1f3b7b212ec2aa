// Reductions and softmax, on every type and on random shapes, strides and axes.
#include "arm_compute/core/Helpers.h"
#include "arm_compute/runtime/Scheduler.h"
#include "src/core/Text.h"
#include "tests/support/Values.h"
#include "tests/validation/EachTarget.h"
#include "tests/validation/shared/Real.h"
#include "tests/validation/shared/Reference.h"

#include <bitset>

namespace arm_compute::test {
namespace {

using enum DataType;
using enum ReductionOperation;
using Dimensions = std::bitset<MAX_DIMS>;

constexpr std::array types{U8, S8, U16, S16, U32, S32, U64, S64, F16, F32, F64, QASYMM8, QASYMM8_SIGNED};
constexpr std::array operations{ARG_IDX_MAX, ARG_IDX_MIN, MEAN_SUM, PROD, SUM_SQUARE, SUM, MIN, MAX};

bool gives_index(ReductionOperation op) { return op == ARG_IDX_MIN || op == ARG_IDX_MAX; }
bool chooses(ReductionOperation op) { return gives_index(op) || op == MIN || op == MAX; }

TensorShape only(TensorShape shape, Dimensions kept) {
    for (size_t d = 0; d < MAX_DIMS; ++d) shape.set(d, kept[d] ? shape[d] : 1);
    return shape;
}

/// The positions that are reduced to one output, in order.
std::vector<Coordinates> line_of(const TensorShape &shape, Dimensions reduced, const Coordinates &output) {
    std::vector<Coordinates> line;
    for_each_position(only(shape, reduced), [&](Coordinates position) {
        for (size_t d = 0; d < MAX_DIMS; ++d) position.set(d, position[d] + output[d]);
        line.push_back(position);
    });
    return line;
}

/// An integer's bits, extended to 64.
uint64_t wide_at(const TestTensor &tensor, const Coordinates &position) {
    const Number number = Number::read(tensor.info()->data_type(), tensor.buffer() + tensor.offset_of(position));
    return number.is_negative ? -number.magnitude : number.magnitude;
}

size_t first_extreme(const TestTensor &input, const std::vector<Coordinates> &line, bool seeks_least) {
    const DataType type = input.info()->data_type();
    const auto is_less = [&](const Coordinates &a, const Coordinates &b) {
        if (type == U64) return wide_at(input, a) < wide_at(input, b);
        return type == S64 ? static_cast<int64_t>(wide_at(input, a)) < static_cast<int64_t>(wide_at(input, b))
                           : real_at(input, a) < real_at(input, b);
    };
    size_t best = 0;
    for (size_t i = 0; i < line.size(); ++i) {
        if (std::isnan(real_at(input, line[i]))) return i;
        if (seeks_least ? is_less(line[i], line[best]) : is_less(line[best], line[i])) best = i;
    }
    return best;
}

bool is_right(ReductionOperation op, const TestTensor &input, const std::vector<Coordinates> &line,
              const TestTensor &output, const Coordinates &at) {
    const DataType type = input.info()->data_type();
    const bool is_integer = type_sets::integers.contains(type);
    if (chooses(op)) {
        const size_t best = first_extreme(input, line, op == MIN || op == ARG_IDX_MIN);
        if (gives_index(op)) return wide_at(output, at) == best;
        return is_integer ? wide_at(output, at) == wide_at(input, line[best])
                          : distance(output, at, real_at(input, line[best]), 1e-30) <= 0.501;
    }
    long double total = op == PROD ? 1 : 0;
    long double magnitude = 0;
    uint64_t wrapped = op == PROD ? 1 : 0;
    for (const Coordinates &position : line) {
        const long double x = real_at(input, position);
        const uint64_t bits = is_integer ? wide_at(input, position) : 0;
        total = op == PROD ? total * x : total + (op == SUM_SQUARE ? x * x : x);
        wrapped = op == PROD ? wrapped * bits : wrapped + (op == SUM_SQUARE ? bits * bits : bits);
        magnitude += op == SUM_SQUARE ? x * x : std::abs(x);
    }
    const auto count = static_cast<long double>(line.size());
    if (is_integer && op == MEAN_SUM)
        return std::abs(real_at(output, at) - std::trunc(total / count)) <=
               (data_size_from_type(type) == 8 ? magnitude / count * 1e-14 + 1 : 0);
    if (is_integer) return (wide_at(output, at) ^ wrapped) << (64 - 8 * output.info()->element_size()) == 0;
    if (op == PROD) magnitude = std::abs(total) * (type == F16 ? 1 : 1 + count / 16);
    const long double divisor = op == MEAN_SUM ? count : 1;
    return distance(output, at, total / divisor, magnitude / divisor) <=
           (is_data_type_quantized(type) || type == F16 ? 0.55 : 8);
}

class Reductions : public EachTarget {
protected:
    void check(ReductionOperation op, DataType type, const TensorShape &shape, Dimensions reduced) {
        // A long product of these leaves F32's range.
        if (op == PROD && is_data_type_quantized(type) && only(shape, reduced).total_size() > 12) return;
        TestTensor input(random_info(shape, type, random), random);
        if (op == PROD) {
            fill_evenly(input, 0.995, 1.005, random);
        } else if (!chooses(op) || random() % 2 == 0 || may_be_flushed(1e-40, type)) {
            fill_evenly(input, -0.25, 0.5, random);
        }
        const bool widens = type_sets::integers.contains(type) && !chooses(op) && op != MEAN_SUM && random() % 2 == 0;
        const DataType result = gives_index(op) ? std::array{U32, S32, S64}.at(random() % 3) : widens ? S64 : type;
        TestTensor output(random_info(only(shape, ~reduced), result, random), random);
        Coordinates axes;
        for (size_t d = 0; d < MAX_DIMS; ++d) {
            if (reduced[d]) axes.set(axes.num_dimensions(), static_cast<int>(d));
        }
        std::vector<uint8_t> untouched = output.bytes();
        run_operation(op::Reduce{op, axes, true}, {&input}, output);

        size_t wrong = 0;
        for_each_position(output.info()->tensor_shape(), [&](const Coordinates &position) {
            wrong += is_right(op, input, line_of(shape, reduced, position), output, position) ? 0 : 1;
            std::copy_n(output.ptr_to_element(position), output.info()->element_size(),
                        &untouched[output.offset_of(position)]);
        });
        EXPECT_TRUE(wrong == 0 && output.bytes() == untouched)
            << text(wrong, " wrong: op ", static_cast<int>(op), " of ", type, " ", shape, " with strides ",
                    input.info()->strides_in_bytes(), " over ", axes);
    }

    void check_softmax(DataType type, const TensorShape &shape, size_t axis, float beta, bool is_log) {
        TestTensor input(random_info(shape, type, random), random);
        fill_evenly(input, 90, 100, random);
        TensorInfo info = random_info(shape, type, random);
        if (is_data_type_quantized(type)) info.set_quantization_info({is_log ? 1.f / 16 : 1.f / 256, is_log ? 120 : 0});
        TestTensor output(info, random);
        run_operation(op::Softmax{beta, static_cast<int>(axis), is_log}, {&input}, output);
        double worst = 0;
        for_each_position(only(shape, ~Dimensions(1 << axis)), [&](const Coordinates &start) {
            const std::vector<Coordinates> line = line_of(shape, 1 << axis, start);
            const auto exponent = [&](const Coordinates &position) {
                return beta * (real_at(input, position) - real_at(input, start));
            };
            long double sum = 0;
            for (const Coordinates &position : line) sum += std::exp(exponent(position));
            for (const Coordinates &position : line) {
                const long double exact =
                    is_log ? exponent(position) - std::log(sum) : std::exp(exponent(position)) / sum;
                worst = std::max(worst, distance(output, position, exact, std::abs(exact) + (is_log ? 1 : 0)));
            }
        });
        EXPECT_LE(worst, type == F32 || type == F64 ? 24 : 0.51)
            << text(type, " ", shape, " with strides ", input.info()->strides_in_bytes(), " along ", axis);
    }
};

TEST_P(Reductions, EveryOpAndTypeEitherWay) {
    for (const DataType type : types) {
        for (const ReductionOperation op : operations) {
            check(op, type, {139, 3}, 0b01);
            check(op, type, {139, 3}, 0b10);
            check(op, type, {3, 139}, 0b01);
            check(op, type, {3, 139}, 0b10);
        }
    }
}

TEST_P(Reductions, RandomShapesStridesAndAxes) {
    for (int trial = 0; trial < 200; ++trial)
        check(operations.at(random() % operations.size()), types.at(random() % types.size()),
              random_shape(random, 1500), 1 + random() % 63);
}

TEST_P(Reductions, PastTheLimitsOfEachBlock) {
    for (const auto &[op, type] : {std::pair(SUM, U8), {ARG_IDX_MAX, U8}, {SUM, F32}, {ARG_IDX_MIN, F32}}) {
        check(op, type, TensorShape(17000), 0b01);
        check(op, type, {130, 270}, 0b10);
        check(op, type, {1100, 9}, 0b10);
        check(op, type, {3, 6000}, 0b10);
    }
}

TEST_P(Reductions, InChunks) {
    check(ARG_IDX_MIN, S64, {300, 230}, 0b11);
    check(MEAN_SUM, F32, {3, 220, 200}, 0b110);
}

TEST_P(Reductions, NarrowLanesDoNotOverflowNorLongSumsStall) {
    for (const TensorShape &shape : {TensorShape(1 << 18), TensorShape(128, 1 << 11)}) {
        const int axis = static_cast<int>(shape.num_dimensions()) - 1;
        const Tensor bytes = tensor_of(std::vector<uint8_t>(1 << 18, 255), shape);
        const Tensor tenths = tensor_of(std::vector(1 << 18, 0.1f), shape);
        Tensor count = allocated(only(shape, axis), U64);
        Tensor mean = allocated(only(shape, axis), F32);
        run_operation(op::Reduce{SUM, Coordinates(axis)}, {&bytes}, count);
        run_operation(op::Reduce{MEAN_SUM, Coordinates(axis)}, {&tenths}, mean);
        EXPECT_EQ(values_of<uint64_t>(count).back(), 255 * shape[axis]);
        EXPECT_NEAR(values_of<float>(mean).back(), 0.1f, 2e-7);
    }
}

TEST_P(Reductions, HaveTheSameBitsOnAnyNumberOfThreads) {
    TestTensor input(TensorInfo({1030, 140}, 1, F32), random);
    fill_evenly(input, -1, 1, random);
    for (const Operation &operation : {Operation(op::Reduce{SUM}),
                                       {op::Reduce{SUM, Coordinates(0)}},
                                       {op::Reduce{SUM, Coordinates(1)}},
                                       {op::Softmax{1, 0}},
                                       {op::Softmax{1, 1}}}) {
        std::vector<std::vector<uint8_t>> results;
        for (const unsigned int threads : {1, 3}) {
            Scheduler::get().set_num_threads(threads);
            Tensor output;
            describe_output(operation, {"test", {input.info()}, output.info()}, output.info());
            output.allocator()->allocate();
            run_operation(operation, {&input}, output);
            results.push_back(values_of<uint8_t>(output));
        }
        EXPECT_TRUE(results[0] == results[1]);
    }
}

TEST_P(Reductions, Softmax) {
    constexpr std::array softmax_types{F16, F32, F32, F64, QASYMM8, QASYMM8_SIGNED};
    for (int trial = 0; trial < 60; ++trial) {
        const TensorShape shape = random_shape(random, 800);
        check_softmax(softmax_types.at(trial % softmax_types.size()), shape, random() % shape.num_dimensions(),
                      std::array{1.f, 0.5f, -1.f}.at(random() % 3), random() % 2 == 0);
    }
    check_softmax(F32, {2, 4500}, 1, 1, false);
    check_softmax(F32, {1100, 3}, 1, 1, true);
}

TEST_P(Reductions, SoftmaxInPlaceWithMaskedAndUndefinedValues) {
    for (const size_t length : {4, 70}) {
        std::vector values(2 * length, -HUGE_VALF);
        values[1] = values[length - 1] = values[length] = 1e30f;
        values.back() = NAN;
        Tensor tensor = tensor_of(values, {length, 2});
        run_operation(op::Softmax{}, {&tensor}, tensor);
        values = values_of<float>(tensor);
        for (size_t i = 0; i < length; ++i) {
            EXPECT_EQ(values[i], i == 1 || i == length - 1 ? 0.5 : 0);
            EXPECT_TRUE(std::isnan(values[length + i]));
        }
    }
}

MUNTIN_FOR_EACH_TARGET(Reductions);

} // namespace
} // namespace arm_compute::test
