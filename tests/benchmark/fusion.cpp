// Formulas beside hand-written loops, pipelines beside their functions one by one, and the time that planning takes.
#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "tests/benchmark/Formulas.h"
#include "tests/benchmark/Race.h"

#include <deque>

using namespace arm_compute;
using namespace arm_compute::test;

namespace {

using enum DataType;

void add_formula(const char *name, auto formula) {
    add_race(std::string("formula/") + name, [=](benchmark::State &state) {
        NEScheduler::get().set_num_threads(1);
        const TensorShape shape(1920, 1080);
        Tensor a = filled(shape, F32), b = filled(shape, F32), c = filled(shape, F32), output = filled(shape, F32);
        NEElementwise function;
        function.configure(formula(expr(a), expr(b), expr(c)), &output);
        race(state, output.info()->total_size(), [&] { function.run(); },
             {[&] { run_by_hand(formula, a, b, c, output); }, [&] { run_by_hand<true>(formula, a, b, c, output); }});
    });
}

/// Functions in a row. Only the ends have memory, unless they are to run one by one.
class Chain {
public:
    Chain(const TensorShape &shape, void (*build)(Chain &), bool is_stored) {
        _tensors.push_back(filled(shape, U8));
        build(*this);
        for (size_t i = is_stored ? 1 : _tensors.size() - 1; i < _tensors.size(); ++i)
            _tensors[i].allocator()->allocate();
    }

    /// Adds a function of the last result, and perhaps of the source too.
    template <typename Function, bool TakesSource = false>
    void then(auto... parameters) {
        const Tensor *input = &_tensors.back();
        auto function = std::make_unique<Function>();
        if constexpr (TakesSource) {
            function->configure(input, &_tensors.front(), &_tensors.emplace_back(), parameters...);
        } else {
            function->configure(input, &_tensors.emplace_back(), parameters...);
        }
        functions.push_back(_owned.emplace_back(std::move(function)).get());
    }

    std::vector<IFunction *> functions;

private:
    std::deque<Tensor> _tensors;
    std::vector<std::unique_ptr<IFunction>> _owned;
};

void motion(Chain &chain) {
    chain.then<NEGaussianBlur>(5);
    chain.then<NEAbsoluteDifference, true>();
    chain.then<NEThreshold>(25);
    chain.then<NEDilate>(3);
}

void five_filters(Chain &chain) {
    chain.then<NEMedianBlur>(3);
    chain.then<NEGaussianBlur>(5);
    chain.then<NEErode>(3);
    chain.then<NEDilate>(5);
    chain.then<NEBoxBlur>(9);
}

void two_ops(Chain &chain) {
    chain.then<NEBitwiseNot>();
    chain.then<NEAbsoluteDifference, true>();
}

void hundred_ops(Chain &chain) {
    for (int i = 0; i < 25; ++i) motion(chain);
}

void hundred_quick_ops(Chain &chain) {
    for (int i = 0; i < 50; ++i) two_ops(chain);
}

void add_pipeline(const std::string &name, void (*build)(Chain &)) {
    for (const TensorShape &shape : {TensorShape(177, 100), {320, 180}, {640, 480}, {1920, 1080}, {3840, 2160}}) {
        for (const unsigned int threads : {1, 2}) {
            add_race("pipeline/" + name + "/" + std::to_string(shape.x()) + "/" + std::to_string(threads),
                     [=](benchmark::State &state) {
                         NEScheduler::get().set_num_threads(threads);
                         const Chain fused(shape, build, false), stored(shape, build, true);
                         Pipeline pipeline(fused.functions);
                         race(state, shape.total_size(), [&] { pipeline.run(); }, {[&] {
                                  for (IFunction *function : stored.functions) function->run();
                              }});
                         state.counters["scratch"] = static_cast<double>(pipeline.scratch_bytes());
                     });
        }
    }
}

void add_planning(const std::string &name, void (*build)(Chain &)) {
    add_race("planning/" + name, [=](benchmark::State &state) {
        const Chain chain({1920, 1080}, build, false);
        for ([[maybe_unused]] const auto &round : state)
            state.SetIterationTime(seconds_of([&] { Pipeline(chain.functions).prepare(); }));
    });
}

} // namespace

int main(int argc, char **argv) {
    for_each_formula([](const char *name, auto formula) { add_formula(name, formula); });
    add_pipeline("motion", motion);
    add_pipeline("five filters", five_filters);
    add_pipeline("two ops", two_ops);
    add_planning("100 filters and ops", hundred_ops);
    add_planning("100 elementwise ops", hundred_quick_ops);
    return run_races(argc, argv);
}
