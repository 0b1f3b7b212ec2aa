// Pipelines and formulas, against their functions run one by one.
#include "arm_compute/runtime/GPU/Function.h"
#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "tests/support/Errors.h"
#include "tests/support/Values.h"
#include "tests/validation/EachTarget.h"
#include "tests/validation/shared/Graphs.h"
#include "tests/validation/shared/Real.h"

#include <deque>
#include <numeric>

namespace arm_compute::test {
namespace {

using enum DataType;
using std::vector;

/// Tensors and functions on the target.
class Bench {
public:
    ITensor *tensor(const TensorInfo &info, bool has_memory = true) {
        const auto described = [&](auto &own) -> ITensor * {
            own.allocator()->init(info);
            if (has_memory) own.allocator()->allocate();
            return &own;
        };
        return target().gpu != nullptr ? described(_on_device.emplace_back()) : described(_on_host.emplace_back());
    }

    ITensor *copy_of(const ITensor &values) {
        ITensor *copy = tensor(*values.info());
        copy->copy_from(values);
        return copy;
    }

    void add(const Operation &operation, const Call &call, const ITensorPack &pack) {
        if (target().gpu != nullptr) {
            _gpu_functions.emplace_back("step").bind({*target().gpu, operation, call}, pack);
            functions.push_back(&_gpu_functions.back());
        } else {
            _cpu_functions.emplace_back("step").bind({operation, call}, pack);
            functions.push_back(&_cpu_functions.back());
        }
    }

    vector<IFunction *> functions;

private:
    std::deque<Tensor> _on_host;
    std::deque<DeviceTensor> _on_device;
    std::deque<NEFunction> _cpu_functions;
    std::deque<gpu::Function> _gpu_functions;
};

Tensor on_host(const ITensor &tensor) {
    Tensor copy;
    copy.allocator()->init({tensor.info()->tensor_shape(), tensor.info()->num_channels(), tensor.info()->data_type(),
                            tensor.info()->quantization_info()});
    copy.allocator()->allocate();
    copy.copy_from(tensor);
    return copy;
}

/// Which NaN an op on two gives is the compiler's choice.
bool have_same_bits(const Tensor &a, const Tensor &b) {
    return visit_type(a.info()->data_type(), [&]<typename T>(T) {
        const auto *x = reinterpret_cast<const T *>(a.buffer()), *y = reinterpret_cast<const T *>(b.buffer());
        for (size_t i = 0; i < a.info()->total_size() / sizeof(T); ++i) {
            if (std::memcmp(a.buffer() + i * sizeof(T), b.buffer() + i * sizeof(T), sizeof(T)) != 0 &&
                !(std::isnan(static_cast<double>(x[i])) && std::isnan(static_cast<double>(y[i]))))
                return false;
        }
        return true;
    });
}

struct Current {
    static constexpr const char *formula_name = "AnyElementwise";
    static gpu::Scheduler *scheduler() { return target().gpu; }
};

class Fusion : public EachTarget {
protected:
    void SetUp() override {
        EachTarget::SetUp();
        function = {}; // for the target that is now entered
    }
    void TearDown() override { Scheduler::get().set_num_threads(0); }

    template <typename T>
    Expression of(const vector<T> &values, const TensorShape &shape = {}) {
        return expr(bench.copy_of(shape.total_size() != 0 ? tensor_of(values, shape) : tensor_of(values)));
    }

    template <typename T>
    vector<T> value_of(const Expression &formula, const TensorShape &shape = TensorShape(1)) {
        ITensor *output = bench.tensor({shape, 1, data_type_of<T>()});
        function.configure(formula, output);
        function.run();
        return values_of<T>(on_host(*output));
    }

    Bench bench;
    FormulaOn<Current> function;
};

TEST_P(Fusion, RandomGraphsHaveTheBitsOfTheirSteps) {
    const bool is_gpu = target().gpu != nullptr;
    const char *more = std::getenv("MUNTIN_TEST_GRAPHS"); // NOLINT(concurrency-mt-unsafe): nothing sets any now
    for (int trial = 0; trial < (more != nullptr ? std::stoi(more) : is_gpu ? 5 : 60); ++trial) {
        const RandomGraph graph(random, 2 + random() % (trial % 8 == 7 ? 30 : 8), trial % 3 != 0,
                                trial % 2 == 0 ? 30 : 400);
        std::array<Bench, 2> benches;
        std::array<vector<ITensor *>, 2> tensors;
        for (const RandomGraph::Node &node : graph.nodes) {
            for (const size_t i : {0, 1}) tensors[i].push_back(benches[i].tensor(node.info, i == 0 || node.has_memory));
            if (!node.is_input) continue;
            TestTensor values(node.info, random);
            if (node.info.data_type() == F32) fill_evenly(values, -9, 99, random);
            for (const size_t i : {0, 1}) tensors[i].back()->copy_from(values);
        }
        for (const RandomGraph::Edge &edge : graph.edges) {
            for (const size_t i : {0, 1}) {
                ITensorPack pack{{ACL_DST, tensors[i][edge.output]}};
                for (size_t k = 0; k < edge.inputs.size(); ++k)
                    pack.add_const_tensor(input_id(k), tensors[i][edge.inputs[k]]);
                if (!is_gpu ||
                    status_of([&] { gpu::Operator::check(*target().gpu, edge.operation, graph.call_of(edge)); }))
                    benches[i].add(edge.operation, graph.call_of(edge), pack);
            }
        }
        if (benches[0].functions.size() != graph.edges.size()) continue; // one of them runs only on the CPU

        Pipeline pipeline(benches[1].functions);
        for (int run = 0; run < 2; ++run) {
            Scheduler::get().set_num_threads(1 + random() % 4);
            for (IFunction *step : benches[0].functions) step->run();
            pipeline.run();
        }
        for (size_t i = 0; i < graph.nodes.size(); ++i) {
            if (!graph.nodes[i].has_memory) continue;
            ASSERT_TRUE(have_same_bits(on_host(*tensors[0][i]), on_host(*tensors[1][i])))
                << "trial " << trial << ", tensor " << i << "\n"
                << pipeline.describe();
        }
    }
}

TEST_P(Fusion, KeepsEveryRounding) {
    EXPECT_EQ(value_of<float>(cast(cast(of<float>({2049}), F16), F32) - 2048), vector{0.f});
    EXPECT_EQ(value_of<uint8_t>(subtract_sat(add_sat(of<uint8_t>({200}), 100), 100)), vector<uint8_t>{155});
    const Expression a = of<float>({1 + 0x1p-12f}), b = of<float>({1 + 0x1p-12f});
    EXPECT_EQ(value_of<float>(a * a - b * b), vector{0.f});
}

TEST_P(Fusion, AWayFromByteToByteKeepsItsBits) {
    vector<uint8_t> bytes(256);
    std::iota(bytes.begin(), bytes.end(), 0);
    const Expression x = of(bytes), other = of(vector<uint8_t>(256, 0));
    for (const auto &[gain, offset] :
         {std::pair(0.125f, 10.f), {1.2f, -30.f}, {-0.7f, 200.5f}, {3.3f, 1.f}, {0.317f, 0.f}}) {
        vector<uint8_t> expected(256);
        for (size_t i = 0; i < bytes.size(); ++i)
            expected[i] = saturate_cast<uint8_t>(static_cast<float>(i) * gain + offset);
        EXPECT_EQ(value_of<uint8_t>(cast(x * gain + offset, U8) | other, TensorShape(256)), expected) << gain;
    }
    vector<int8_t> roots(256);
    for (size_t i = 0; i < roots.size(); ++i)
        roots[i] = static_cast<int8_t>(-static_cast<int>(std::sqrt(static_cast<double>(i) + 0.5)));
    EXPECT_EQ(value_of<int8_t>(-sqrt(x + 0.5f), TensorShape(256)), roots);
}

TEST_P(Fusion, FormulasBroadcastAndMixTypes) {
    const Expression row = of<uint8_t>({200, 100, 0}), column = of<int8_t>({-100, 100}, {1, 2});
    EXPECT_EQ(value_of<int16_t>(where(row > 150, row + column, -1), {3, 2}),
              (vector<int16_t>{100, -1, -1, 300, -1, -1}));
    EXPECT_EQ(value_of<uint8_t>(clip(sqrt(row * 0.25f), 0, 6) * 50, TensorShape(3)), (vector<uint8_t>{255, 250, 0}));
    EXPECT_EQ(value_of<float>(abs(complex(of<float>({3}), 4) * complex(of<float>({0}), 2))), vector{10.f});
    EXPECT_EQ(error_of([&] { value_of<uint8_t>(row + 300); }),
              "AnyElementwise: add: input2 must be a number that U8 can hold, got 300");
}

TEST_P(Fusion, AFormulaWritesSeveralOutputsInPlaceAndFollowsItsVariables) {
    ITensor *a = bench.copy_of(tensor_of(vector(300, 5.f))), *b = bench.copy_of(tensor_of(vector(300, 2.f)));
    ITensor *old = bench.tensor({TensorShape(300), 1, QASYMM8, {0.5f, 1}});
    Variable gain(2.f);
    function.configure({{(expr(a) + expr(b)) * gain, a}, {(expr(a) + expr(b)) - expr(a) * 2, b}, {expr(a), old}});
    function.run();
    gain.set(-1);
    function.run();
    EXPECT_EQ(values_of<float>(on_host(*a)), vector(300, -11.f));
    EXPECT_EQ(values_of<float>(on_host(*b)), vector(300, -17.f));
    EXPECT_EQ(values_of<uint8_t>(on_host(*old)), vector<uint8_t>(300, 29));
    EXPECT_EQ(function.describe().find("Group 2"), std::string::npos);
}

TEST_P(Fusion, ALongFormulaOfManyTensorsIsCutUp) {
    Expression sum = 0;
    for (int i = 1; i <= 40; ++i) sum = sum + of(vector(200, i)) * 2;
    EXPECT_EQ(value_of<int>(sum, TensorShape(200)), vector(200, 1640));
}

MUNTIN_FOR_EACH_TARGET(Fusion);

} // namespace
} // namespace arm_compute::test
