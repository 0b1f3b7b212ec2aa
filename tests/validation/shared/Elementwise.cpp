// Every row of the elementwise table, on every type, against the scalar reference.
#include "src/core/Text.h"
#include "tests/support/Values.h"
#include "tests/validation/EachTarget.h"
#include "tests/validation/shared/Reference.h"

#include <cstring>
#include <deque>

namespace arm_compute::test {
namespace {

using enum DataType;
constexpr std::array number_types{U8, S8, U16, S16, U32, S32, U64, S64, F16, F32, F64};

struct Case {
    std::string name;
    Operation operation;
    std::vector<DataType> inputs;
    DataType output;
};

void add_table_cases(std::vector<Case> &cases, const ElementwiseRow &row, DataType type) {
    const std::vector inputs(row.arity, type);
    if (row.signature == Signature::Masked) {
        cases.push_back({row.name, op::Elementwise{row.op}, {U8, type, type}, type});
    } else if (row.signature == Signature::Chosen) {
        for (const DataType output : number_types) cases.push_back({row.name, op::Elementwise{row.op}, inputs, output});
    } else if (row.has_function() && !row.takes_complex() && !row.gives_complex()) {
        cases.push_back({row.name, op::Elementwise{row.op}, inputs, row.gives_bytes() ? U8 : type});
    }
}

void add_multiply_cases(std::vector<Case> &cases, const std::vector<DataType> &inputs, DataType output) {
    for (const ConvertPolicy policy : {ConvertPolicy::WRAP, ConvertPolicy::SATURATE}) {
        for (const float scale : {1.f, 0x1p-3f, 0x1p-15f, 1.f / 255}) {
            const bool is_255 = scale == 1.f / 255;
            if (!is_data_type_float(output) && data_size_from_type(output) > (is_255 ? 2U : 4U)) continue;
            const op::Multiply multiply{scale, policy,
                                        is_255 ? RoundingPolicy::TO_NEAREST_UP : RoundingPolicy::TO_ZERO};
            cases.push_back(
                {text("multiply by ", scale, " policy ", static_cast<int>(policy)), multiply, inputs, output});
        }
    }
}

std::vector<Case> all_cases() {
    std::vector<Case> cases;
    for (const DataType type : number_types) {
        for (const ElementwiseRow &row : elementwise_table) {
            if (row.types.contains(type)) add_table_cases(cases, row, type);
        }
        add_multiply_cases(cases, {type, type}, type);
        const ActivationLayerInfo clamp(ActivationFunction::LU_BOUNDED_RELU, 100, -3);
        cases.push_back({"subtract and clamp", op::Elementwise{ElementwiseOp::SubSat, clamp}, {type, type}, type});
        cases.push_back({"absdiff and ReLU6",
                         op::Elementwise{ElementwiseOp::AbsDiff, {ActivationFunction::BOUNDED_RELU, 6}},
                         {type, type},
                         type});
    }
    for (const auto &inputs : {std::vector{U8, U8}, {U8, S16}, {S16, U8}}) add_multiply_cases(cases, inputs, S16);
    return cases;
}

/// Compares the output's whole buffer, so that a write to a gap shows too.
testing::AssertionResult check(const Case &test, const std::vector<TestTensor *> &inputs, TestTensor &output) {
    Call call{test.name, {}, output.info()};
    ITensorPack pack{{ACL_DST, &output}};
    std::vector<std::vector<uint8_t>> before;
    std::string context = text(test.name, " to ", test.output, " ", output.info()->tensor_shape(), " strides ",
                               output.info()->strides_in_bytes());
    for (const TestTensor *input : inputs) {
        pack.add_const_tensor(input_id(call.inputs.size()), input);
        call.inputs.push_back(input->info());
        before.push_back(input->bytes());
        context += text("; from ", input->info()->data_type(), " ", input->info()->tensor_shape(), " strides ",
                        input->info()->strides_in_bytes());
    }
    std::vector<uint8_t> expected = output.bytes();
    run_on_target(test.operation, call, pack);

    std::string problem;
    std::vector<Number> operands;
    const size_t size = data_size_from_type(test.output);
    for_each_position(output.info()->tensor_shape(), [&](const Coordinates &position) {
        for (size_t channel = 0; channel < output.info()->num_channels() && problem.empty(); ++channel) {
            operands.clear();
            for (size_t i = 0; i < inputs.size(); ++i) {
                operands.push_back(Number::read(
                    test.inputs[i],
                    &before[i][inputs[i]->offset_of(position) + channel * data_size_from_type(test.inputs[i])]));
            }
            const size_t offset = output.offset_of(position) + channel * size;
            const Number got = Number::read(test.output, output.buffer() + offset);
            const Number wanted = reference(test.operation, operands, test.output);
            std::memcpy(&expected[offset], output.buffer() + offset, size);
            if (agrees(test.operation, got, wanted, operands)) continue;
            problem = text("at ", position, std::hex, " bits ", operands.front().bits(), " and ",
                           operands.back().bits(), " gave ", got.bits(), ", not ", wanted.bits());
        }
    });
    if (problem.empty() && output.bytes() != expected) problem = "a gap was written";
    return problem.empty() ? testing::AssertionSuccess() : testing::AssertionFailure() << context << ": " << problem;
}

class Elementwise : public EachTarget {
protected:
    struct Layout {
        TensorShape shape;
        Spacing spacing = Spacing::Dense;
    };

    /// The first layout is the output's. In place, the output is the first input too.
    testing::AssertionResult run(const Case &test, const std::vector<Layout> &layouts, bool in_place = false,
                                 size_t channels = 1) {
        std::deque<TestTensor> tensors;
        const auto make = [&](size_t index, DataType type) {
            const Layout &layout = layouts[std::min(index, layouts.size() - 1)];
            return &tensors.emplace_back(spaced_info(layout.shape, type, channels, layout.spacing, random), random);
        };
        TestTensor *output = make(0, test.output);
        std::vector<TestTensor *> inputs;
        inputs.reserve(test.inputs.size());
        for (const DataType type : test.inputs)
            inputs.push_back(inputs.empty() && in_place && type == test.output ? output
                                                                               : make(inputs.size() + 1, type));
        return check(test, inputs, *output);
    }

    /// One of each arrangement of sizes, with one stage and with several.
    static std::vector<Case> sample_cases() {
        return {{"add", op::Elementwise{ElementwiseOp::Add}, {F32, F32}, F32},
                {"or", op::Elementwise{ElementwiseOp::LogicalOr}, {U8, U8}, U8},
                {"subtract", op::Elementwise{ElementwiseOp::Sub}, {S64, S64}, S64},
                {"cast", op::Elementwise{ElementwiseOp::Cast}, {F32}, U8},
                {"where", op::Elementwise{ElementwiseOp::Select}, {U8, F32, F32}, F32},
                {"multiply",
                 op::Multiply{1, ConvertPolicy::SATURATE, RoundingPolicy::TO_ZERO, ActivationFunction::RELU},
                 {S16, U8},
                 S16}};
    }
};

TEST_P(Elementwise, EveryOpAndType) {
    for (const Case &test : all_cases()) {
        EXPECT_TRUE(run(test, {{TensorShape(701)}}));
        EXPECT_TRUE(run(test, {{TensorShape(5, 3), Spacing::RowGaps}}, true));
    }
}

/// Rare values send a whole group of lanes down a longer path, which must not change the others.
TEST_P(Elementwise, ResultsDoNotDependOnNeighbours) {
    constexpr size_t length = 300;
    for (const Case &test : all_cases()) {
        if (!std::holds_alternative<op::Elementwise>(test.operation) || !is_data_type_float(test.inputs[0]) ||
            test.output != test.inputs[0])
            continue;
        std::deque<TestTensor> inputs;
        for (const DataType type : test.inputs) inputs.emplace_back(TensorInfo(TensorShape(length), 1, type), random);
        // Every lane of a row of the second output has the same operands.
        std::array<Tensor, 2> outputs{allocated(TensorShape(length), test.output),
                                      allocated(TensorShape(128, length), test.output)};
        for (Tensor &output : outputs) {
            const auto size = static_cast<int64_t>(output.info()->element_size());
            std::deque<Tensor> views;
            Call call{test.name, {}, output.info()};
            ITensorPack pack{{ACL_DST, &output}};
            for (TestTensor &input : inputs) {
                TensorInfo info = *input.info();
                if (&output == &outputs[1])
                    info.init(output.info()->tensor_shape(), 1, test.output, Strides(0, size), 0, info.total_size());
                views.emplace_back().allocator()->init(info);
                views.back().allocator()->import_memory(input.buffer()).throw_if_error();
                pack.add_const_tensor(input_id(call.inputs.size()), &views.back());
                call.inputs.push_back(views.back().info());
            }
            run_on_target(test.operation, call, pack);
        }
        for (size_t i = 0; i < length; ++i) {
            const Number mixed = Number::read(test.output, outputs[0].ptr_to_element(Coordinates(i)));
            const Number alone = Number::read(test.output, outputs[1].ptr_to_element(Coordinates(0, i)));
            ASSERT_TRUE(mixed.bits() == alone.bits() || (std::isnan(mixed.real) && std::isnan(alone.real)))
                << test.name << " at " << i;
        }
    }
}

TEST_P(Elementwise, EveryLengthToPastTwoGroups) {
    for (const Case &test : sample_cases()) {
        for (size_t length = 1; length <= 260; ++length)
            ASSERT_TRUE(run(test, {{TensorShape(length)}}, length % 3 == 0));
    }
}

TEST_P(Elementwise, EverySpacing) {
    for (const Case &test : sample_cases()) {
        for (const Spacing spacing : all_spacings) {
            for (const TensorShape &shape : {TensorShape(3, 150), TensorShape(131, 37)}) {
                ASSERT_TRUE(run(test, {{shape, spacing}, {shape}}));
                ASSERT_TRUE(run(test, {{shape}, {shape, spacing}}));
                ASSERT_TRUE(run(test, {{shape, spacing}}, true));
            }
        }
    }
}

TEST_P(Elementwise, EitherInputBroadcastsAlongAnyDimensions) {
    for (const Case &test : sample_cases()) {
        if (test.inputs.size() != 2) continue;
        for (const TensorShape &shape : {TensorShape(3, 400, 2), TensorShape(133, 3, 2)}) {
            for (unsigned int kept = 0; kept < 7; ++kept) {
                const TensorShape part((kept & 1) != 0 ? shape[0] : 1, (kept & 2) != 0 ? shape[1] : 1,
                                       (kept & 4) != 0 ? shape[2] : 1);
                ASSERT_TRUE(run(test, {{shape}, {shape}, {part}}, kept % 2 == 0));
                ASSERT_TRUE(run(test, {{shape}, {part}, {shape}}));
            }
        }
    }
}

TEST_P(Elementwise, RandomShapesStridesAndBroadcasts) {
    const std::vector<Case> cases = all_cases();
    for (int trial = 0; trial < 300; ++trial) {
        const Case &test = cases[random() % cases.size()];
        std::vector<Layout> layouts(test.inputs.size() + 1, {random_shape(random, 1500)});
        for (Layout &layout : layouts)
            layout.spacing = all_spacings.at(random() % 2 == 0 ? 0 : random() % all_spacings.size());
        const bool in_place = random() % 4 == 0;
        for (size_t d = 0; d < MAX_DIMS && test.inputs.size() > 1; ++d) {
            if (random() % 3 == 0) layouts[1 + random() % test.inputs.size()].shape.set(d, 1);
        }
        ASSERT_TRUE(run(test, layouts, in_place, random() % 5 == 0 ? 3 : 1));
    }
}

TEST_P(Elementwise, LargeEnoughForThreads) {
    const Case test{"add", op::Elementwise{ElementwiseOp::AddSat}, {S64, S64}, S64};
    for (const TensorShape &shape : {TensorShape(60001), TensorShape(301, 101, 2)}) {
        ASSERT_TRUE(run(test, {{shape, Spacing::RowGaps}, {shape}, {TensorShape(shape[0])}}, true));
    }
}

MUNTIN_FOR_EACH_TARGET(Elementwise);

} // namespace
} // namespace arm_compute::test
