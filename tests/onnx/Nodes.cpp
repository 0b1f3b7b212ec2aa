// Runs ONNX's node tests for the ops that Muntin has. Usage: onnx_tests FOLDER, such as
// /usr/share/libonnx-testdata/data/node. ONNX counts axes from the outermost.
#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "tests/onnx/Node.h"
#include "tests/validation/Target.h"

#include <gtest/gtest.h>

#include <map>

namespace arm_compute::test {
namespace {

using Translation = std::function<void(const Node &node, Tensor &output)>;

int dimension_of(const Value &value, double axis) {
    return static_cast<int>(axis < 0 ? -1 - axis : value.rank - 1 - axis);
}

void run_on_inputs(const Operation &operation, const Node &node, size_t count, Tensor &output) {
    std::vector<Value> values;
    std::vector<const ITensor *> inputs;
    inputs.reserve(count);
    for (size_t i = 0; i < count; ++i) inputs.push_back(values.emplace_back(node.input(i)).tensor.get());
    run_operation(operation, inputs, output);
}

/// For an op on the first input, whose others are parameters.
Translation unary(const std::function<Operation(const Node &)> &describe) {
    return [=](const Node &node, Tensor &output) { run_on_inputs(describe(node), node, 1, output); };
}

Translation elementwise(ElementwiseOp op) {
    return [=](const Node &node, Tensor &output) {
        if (node.input_count() != row_of(op).arity) throw OutOfScope{"other numbers of inputs"};
        if (op == ElementwiseOp::Pow &&
            node.input(0).tensor->info()->data_type() != node.input(1).tensor->info()->data_type())
            throw OutOfScope{"mixed types"};
        if (node.number("detect_negative") == 0 || node.number("detect_positive") == 0)
            throw OutOfScope{"infinities of one sign"};
        run_on_inputs(op::Elementwise{node.number("fmod") == 1 ? ElementwiseOp::Fmod : op, {}, 1}, node,
                      node.input_count(), output);
    };
}

Translation activation(ActivationFunction function, double alpha = 0) {
    return unary([=](const Node &node) {
        return op::Activation{{function, static_cast<float>(node.number("alpha").value_or(alpha))}};
    });
}

Translation reduction(ReductionOperation op) {
    return unary([=](const Node &node) {
        if (node.number("select_last_index") == 1) throw OutOfScope{"the last of equal extremes"};
        std::vector<int> axes = node.input_count() > 1 ? node.input(1).as<int>() : node.list("axes");
        if (op == ReductionOperation::ARG_IDX_MAX || op == ReductionOperation::ARG_IDX_MIN)
            axes = {static_cast<int>(node.number("axis").value_or(0))};
        Coordinates dimensions;
        for (const int axis : axes) dimensions.set(dimensions.num_dimensions(), dimension_of(node.input(0), axis));
        return op::Reduce{op, axes.empty() ? std::nullopt : std::optional(dimensions), node.number("keepdims") != 0};
    });
}

Translation softmax(bool is_log) {
    return unary([=](const Node &node) {
        return op::Softmax{1, dimension_of(node.input(0), node.number("axis").value_or(-1)), is_log};
    });
}

Operation clip(const Node &node) {
    const auto bound = [&](size_t index, double none) {
        return node.optional_input(index) ? node.input(index).as<double>()[0] : none;
    };
    return op::Clip{bound(1, -HUGE_VAL), bound(2, HUGE_VAL)};
}

Operation transpose(const Node &node) {
    const Value input = node.input(0);
    const std::vector<int> order = node.list("perm");
    op::Permute permute;
    for (int axis = 0; axis < input.rank; ++axis)
        permute.order.set(dimension_of(input, axis), order.empty() ? axis : dimension_of(input, order[axis]));
    return permute;
}

Operation slice(const Node &node) {
    op::StridedSlice result{{0, 0, 0, 0, 0, 0}, {0, 0, 0, 0, 0, 0}, {1, 1, 1, 1, 1, 1}, 0, -1};
    const std::vector<int> starts = node.input(1).as<int>();
    for (size_t i = 0; i < starts.size(); ++i) {
        const int d = dimension_of(node.input(0),
                                   node.optional_input(3) ? node.input(3).as<double>()[i] : static_cast<double>(i));
        result.starts[d] = starts[i];
        result.ends[d] = node.input(2).as<int>()[i];
        result.strides[d] = node.optional_input(4) ? node.input(4).as<int>()[i] : 1;
        result.end_mask &= ~(1 << d);
    }
    return result;
}

Operation pad(const Node &node) {
    if (node.text("mode") == "edge") throw OutOfScope{"padding that repeats the edge"};
    const std::vector<uint32_t> widths = node.input(1).as<uint32_t>();
    op::Pad result{{},
                   node.optional_input(2) ? node.input(2).as<double>()[0] : 0,
                   node.text("mode") == "reflect" ? PaddingMode::REFLECT : PaddingMode::CONSTANT};
    for (size_t axis = widths.size() / 2; axis-- > 0;)
        result.padding.emplace_back(widths[axis], widths[axis + widths.size() / 2]);
    return result;
}

void concatenate(const Node &node, Tensor &output) {
    run_on_inputs(op::Concatenate{static_cast<size_t>(dimension_of(node.input(0), node.number("axis").value_or(0)))},
                  node, node.input_count(), output);
}

void mark_quantized(const Node &node, Tensor &tensor) {
    const std::vector<float> scales = node.input(1).as<float>();
    if (scales.size() > 1) throw OutOfScope{"an offset for each channel"};
    tensor.info()->set_data_type(DataType::QASYMM8).set_quantization_info({scales[0], node.input(2).as<int>()[0]});
}

void quantize(const Node &node, Tensor &output) {
    mark_quantized(node, output);
    run_on_inputs(op::Quantize{}, node, 1, output);
}

void dequantize(const Node &node, Tensor &output) {
    const Value input = node.input(0);
    mark_quantized(node, *input.tensor);
    run_operation(op::Dequantize{}, {input.tensor.get()}, output);
}

std::map<std::string, Translation> translations() {
    using enum ElementwiseOp;
    using enum ReductionOperation;
    using enum ActivationFunction;
    std::map<std::string, Translation> result{
        {"Relu", activation(RELU)},
        {"LeakyRelu", activation(LEAKY_RELU, 0.01)},
        {"Elu", activation(ELU, 1)},
        {"Clip", unary(clip)},
        {"ReduceSum", reduction(SUM)},
        {"ReduceMean", reduction(MEAN_SUM)},
        {"ReduceProd", reduction(PROD)},
        {"ReduceSumSquare", reduction(SUM_SQUARE)},
        {"ReduceMin", reduction(MIN)},
        {"ReduceMax", reduction(MAX)},
        {"ArgMin", reduction(ARG_IDX_MIN)},
        {"ArgMax", reduction(ARG_IDX_MAX)},
        {"Softmax", softmax(false)},
        {"LogSoftmax", softmax(true)},
        {"Transpose", unary(transpose)},
        {"Slice", unary(slice)},
        {"Pad", unary(pad)},
        {"Concat", concatenate},
        {"QuantizeLinear", quantize},
        {"DequantizeLinear", dequantize},
    };
    for (const char *name : {"Reshape", "Flatten", "Identity"})
        result[name] = unary([](const Node & /*node*/) { return op::Reshape{}; });
    const std::map<std::string, ElementwiseOp> ops{
        {"Abs", Abs},
        {"Neg", Neg},
        {"Sign", Sign},
        {"Reciprocal", Reciprocal},
        {"Sqrt", Sqrt},
        {"Exp", Exp},
        {"Log", Log},
        {"Sin", Sin},
        {"Cos", Cos},
        {"Tanh", Tanh},
        {"Sigmoid", Sigmoid},
        {"Softplus", Softplus},
        {"HardSwish", HardSwish},
        {"Floor", Floor},
        {"Ceil", Ceil},
        {"Round", Round},
        {"IsNaN", IsNan},
        {"IsInf", IsInf},
        {"Add", Add},
        {"Sub", Sub},
        {"Mul", Mul},
        {"Div", Div},
        {"Mod", FloorMod},
        {"Pow", Pow},
        {"Min", Min},
        {"Max", Max},
        {"PRelu", PRelu},
        {"Equal", Equal},
        {"Less", Less},
        {"LessOrEqual", LessEq},
        {"Greater", Greater},
        {"GreaterOrEqual", GreaterEq},
        {"And", LogicalAnd},
        {"Or", LogicalOr},
        {"Xor", BitXor},
        {"Not", LogicalNot},
        {"Where", Select},
        {"Cast", Cast},
    };
    for (const auto &[name, op] : ops) result[name] = elementwise(op);
    return result;
}

class NodeTest : public testing::Test {
public:
    NodeTest(Node node, Translation translation) : _node(std::move(node)), _translation(std::move(translation)) {}

    void TestBody() override try {
        const Value wanted = _node.expected();
        const Value got{std::make_shared<Tensor>(), wanted.rank};
        got.tensor->allocator()->init(*wanted.tensor->info());
        got.tensor->allocator()->allocate();
        _translation(_node, *got.tensor);
        const std::vector<double> results = got.as<double>();
        const std::vector<double> answers = wanted.as<double>();
        // The tolerance is that of ONNX's own runner.
        const double relative = is_data_type_float(wanted.tensor->info()->data_type()) ? 1e-3 : 0;
        for (size_t i = 0; i < answers.size(); ++i) {
            if (results[i] == answers[i] || (std::isnan(results[i]) && std::isnan(answers[i]))) continue;
            ASSERT_NEAR(results[i], answers[i], 1e-7 + relative * std::abs(answers[i])) << "at " << i;
        }
    } catch (const OutOfScope &beyond) {
        GTEST_SKIP() << "Muntin does not offer " << beyond.reason;
    }

private:
    Node _node;
    Translation _translation;
};

} // namespace
} // namespace arm_compute::test

int main(int argc, char **argv) try {
    using namespace arm_compute::test;
    testing::InitGoogleTest(&argc, argv);
    if (argc != 2) throw std::runtime_error("usage: onnx_tests FOLDER");
    const std::map<std::string, Translation> known = translations();
    for (const auto &entry : std::filesystem::directory_iterator(argv[1])) {
        const Node node(entry.path());
        const auto found = known.find(node.op_type());
        if (found == known.end()) continue;
        testing::RegisterTest(node.op_type().c_str(), entry.path().filename().c_str(), nullptr, nullptr, __FILE__,
                              __LINE__, [node, found]() -> NodeTest * { return new NodeTest(node, found->second); });
    }
    if (testing::UnitTest::GetInstance()->total_test_suite_count() != static_cast<int>(known.size()))
        throw std::runtime_error("some op has no test in that folder");
    return RUN_ALL_TESTS();
} catch (const std::exception &error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
