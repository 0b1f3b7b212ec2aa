// ResNet-18 and MobileNetV2 on one 224 x 224 image, with made-up weights and batch normalisation folded into them.
#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "tests/benchmark/Race.h"

#include <cstdio>
#include <deque>

using namespace arm_compute;
using namespace arm_compute::test;

namespace {

constexpr DataLayout layout = DataLayout::NHWC;

class Network {
public:
    /// Each value is one over the count that is summed, so that activations keep their size.
    const Tensor *constant(const TensorShape &shape, size_t count) {
        Tensor &tensor = _constants.emplace_back(filled(shape, DataType::F32));
        tensor.info()->set_data_layout(layout);
        std::fill_n(reinterpret_cast<float *>(tensor.buffer()), shape.total_size(), 1.f / static_cast<float>(count));
        return &tensor;
    }

    const Tensor *convolve(const Tensor *x, size_t filters, unsigned int size, unsigned int stride,
                           const ActivationLayerInfo &activation = {}) {
        const size_t channels = x->info()->dimension(0);
        add<NEConvolutionLayer>().configure(x, constant({channels, size, size, filters}, channels * size * size),
                                            constant(TensorShape(filters), 100), &_results.emplace_back(),
                                            {stride, stride, size / 2, size / 2}, {}, {1, 1}, activation);
        return &_results.back();
    }

    const Tensor *depthwise(const Tensor *x, unsigned int stride, const ActivationLayerInfo &activation) {
        const size_t channels = x->info()->dimension(0);
        add<NEDepthwiseConvolutionLayer>().configure(x, constant({channels, 3, 3}, 9),
                                                     constant(TensorShape(channels), 100), &_results.emplace_back(),
                                                     {stride, stride, 1, 1}, 1, activation);
        return &_results.back();
    }

    const Tensor *pool(const Tensor *x, const PoolingLayerInfo &info) {
        add<NEPoolingLayer>().configure(x, &_results.emplace_back(), info);
        return &_results.back();
    }

    const Tensor *sum(const Tensor *a, const Tensor *b, const ActivationLayerInfo &activation = {}) {
        add<NEArithmeticAddition>().configure(a, b, &_results.emplace_back(), ConvertPolicy::SATURATE, activation);
        return &_results.back();
    }

    void classify(const Tensor *x) {
        x = pool(x, {PoolingType::AVG, layout});
        const size_t channels = x->info()->dimension(0);
        add<NEFullyConnectedLayer>().configure(x, constant({channels, 1000}, channels),
                                               constant(TensorShape(1000), 100), &_results.emplace_back());
        _results.back().allocator()->allocate();
    }

    std::vector<IFunction *> functions;

private:
    template <typename Function>
    Function &add() {
        functions.push_back(_owned.emplace_back(std::make_unique<Function>()).get());
        return static_cast<Function &>(*functions.back());
    }

    std::deque<Tensor> _constants, _results;
    std::vector<std::unique_ptr<IFunction>> _owned;
};

void resnet18(Network &net) {
    const ActivationLayerInfo relu = ActivationFunction::RELU;
    const Tensor *x = net.pool(net.convolve(net.constant({3, 224, 224}, 1), 64, 7, 2, relu),
                               {PoolingType::MAX, 3, layout, {2, 2, 1, 1}});
    for (const size_t channels : {64, 64, 128, 128, 256, 256, 512, 512}) {
        const unsigned int stride = channels != x->info()->dimension(0) ? 2 : 1;
        const Tensor *shortcut = stride == 2 ? net.convolve(x, channels, 1, 2) : x;
        x = net.sum(net.convolve(net.convolve(x, channels, 3, stride, relu), channels, 3, 1), shortcut, relu);
    }
    net.classify(x);
}

void mobilenet_v2(Network &net) {
    const ActivationLayerInfo relu6(ActivationFunction::BOUNDED_RELU, 6);
    const Tensor *x =
        net.convolve(net.depthwise(net.convolve(net.constant({3, 224, 224}, 1), 32, 3, 2, relu6), 1, relu6), 16, 1, 1);
    for (const auto &[channels, blocks, stride] :
         {std::array{24U, 2U, 2U}, {32U, 3U, 2U}, {64U, 4U, 2U}, {96U, 3U, 1U}, {160U, 3U, 2U}, {320U, 1U, 1U}}) {
        for (unsigned int block = 0; block < blocks; ++block) {
            const Tensor *wide = net.convolve(x, 6 * x->info()->dimension(0), 1, 1, relu6);
            const Tensor *narrow = net.convolve(net.depthwise(wide, block == 0 ? stride : 1, relu6), channels, 1, 1);
            x = block == 0 ? narrow : net.sum(narrow, x);
        }
    }
    net.classify(net.convolve(x, 1280, 1, 1, relu6));
}

void add_network(const std::string &name, void (*build)(Network &), unsigned int threads, bool describes) {
    add_race(name + "/" + std::to_string(threads), [=](benchmark::State &state) {
        NEScheduler::get().set_num_threads(threads);
        Network network;
        build(network);
        Pipeline pipeline(network.functions);
        pipeline.run();
        pipeline.set_profiling(describes);
        for ([[maybe_unused]] const auto &round : state) state.SetIterationTime(seconds_of([&] { pipeline.run(); }));
        state.counters["memory"] = static_cast<double>(pipeline.arena_bytes() + threads * pipeline.scratch_bytes());
        if (describes) std::fputs(pipeline.describe().c_str(), stdout);
    });
}

} // namespace

/// With --describe last, it prints each layer's time.
int main(int argc, char **argv) {
    const bool describes = argv[argc - 1] == std::string_view("--describe");
    for (const unsigned int threads : {1, 2}) {
        add_network("resnet18", resnet18, threads, describes);
        add_network("mobilenet_v2", mobilenet_v2, threads, describes);
    }
    return run_races(describes ? argc - 1 : argc, argv);
}
