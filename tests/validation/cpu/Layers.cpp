// Network layers, against plain loops in double precision.
#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "tests/support/Errors.h"
#include "tests/support/Values.h"
#include "tests/validation/EachTarget.h"
#include "tests/validation/shared/Real.h"

#include <deque>

namespace arm_compute::test {
namespace {

using enum DataType;
using std::vector;

class Layers : public EachTarget {
protected:
    void TearDown() override { Scheduler::get().set_num_threads(0); }

    int between(int low, int high) { return std::uniform_int_distribution(low, high)(random); }

    Coordinates place(int channel, int x, int y, int image) const {
        return layout == DataLayout::NHWC ? Coordinates(channel, x, y, image) : Coordinates(x, y, channel, image);
    }

    TestTensor &noise(const TensorShape &shape) {
        TestTensor &tensor = tensors.emplace_back(random_info(shape, F32, random).set_data_layout(layout), random);
        fill_evenly(tensor, -1, 1, random);
        return tensor;
    }
    TestTensor &maps(int channels, int width, int height, int images) {
        const Coordinates sides = place(channels, width, height, images);
        return noise({sides[0], sides[1], sides[2], sides[3]});
    }

    /// Chooses the layout, the threads and the windows.
    void choose(int trial, bool is_plain) {
        layout = trial % 3 == 2 ? DataLayout::NCHW : DataLayout::NHWC;
        Scheduler::get().set_num_threads(between(1, 3));
        size = is_plain ? Size2D(3, 3) : Size2D(between(1, 4), between(1, 3));
        const auto step = [&] { return is_plain ? 1U : between(1, 2); };
        dilation = {step(), step()};
        const auto pad = [&] { return static_cast<unsigned int>(between(0, 2)); };
        placement = {step(), step(), pad(), pad(), pad(), pad(), static_cast<DimensionRoundingType>(between(0, 1))};
    }

    /// Calls visit(x, y, tap_x, tap_y) for each tap of an output's window, padding included.
    void for_each_tap(int x, int y, auto visit) const {
        for (int j = 0; std::cmp_less(j, size.height); ++j) {
            for (int i = 0; std::cmp_less(i, size.width); ++i)
                visit(
                    static_cast<int>(size_t{placement.stride().first} * x + i * dilation.width - placement.pad_left()),
                    static_cast<int>(size_t{placement.stride().second} * y + j * dilation.height - placement.pad_top()),
                    i, j);
        }
    }

    /// `configure` takes the output. No byte around that may change.
    void check(IFunction &function, auto configure, auto expected) {
        Tensor probe;
        configure(&probe);
        TestTensor &output = noise(probe.info()->tensor_shape());
        configure(&output);
        vector<uint8_t> untouched = output.bytes();
        function.run();
        double worst = 0, largest = 0;
        for_each_position(output.info()->tensor_shape(), [&](const Coordinates &at) {
            const double wanted = layout == DataLayout::NHWC ? expected(at[0], at[1], at[2], at[3])
                                                             : expected(at[2], at[0], at[1], at[3]);
            const auto got = static_cast<double>(real_at(output, at));
            if (got != wanted) worst = std::max(worst, std::isnan(got - wanted) ? HUGE_VAL : std::abs(got - wanted));
            if (std::isfinite(wanted)) largest = std::max(largest, std::abs(wanted));
            std::copy_n(output.ptr_to_element(at), sizeof(float), &untouched[output.offset_of(at)]);
        });
        EXPECT_LE(worst, 1e-4 * largest);
        EXPECT_TRUE(output.bytes() == untouched);
        Scheduler::get().set_num_threads(4);
        function.run();
        EXPECT_TRUE(output.bytes() == untouched) << "threads changed the bits";
    }

    static float at(const TestTensor &tensor, const Coordinates &position) {
        return *reinterpret_cast<const float *>(tensor.buffer() + tensor.offset_of(position));
    }

    /// Returns its kernel's name.
    std::string check_convolution(int width, int height, int shared, int filters, int groups, int images) {
        const TestTensor &input = maps(shared * groups, width, height, images),
                         &biases = noise(TensorShape(filters * groups));
        const TestTensor &weights =
            maps(shared, static_cast<int>(size.width), static_cast<int>(size.height), filters * groups);
        const bool has_extras = between(0, 1) == 0;
        NEConvolutionLayer layer;
        const auto configure = [&](ITensor *output) {
            layer.configure(&input, &weights, has_extras ? &biases : nullptr, output, placement, {}, dilation,
                            has_extras ? ActivationLayerInfo(ActivationFunction::LEAKY_RELU, 0.5f)
                                       : ActivationLayerInfo(),
                            false, groups);
        };
        check(layer, configure, [&](int filter, int x, int y, int image) {
            double sum = has_extras ? at(biases, Coordinates(filter)) : 0;
            for_each_tap(x, y, [&](int u, int v, int i, int j) {
                for (int c = 0; c < shared && u >= 0 && v >= 0 && u < width && v < height; ++c)
                    sum += double{at(input, place(filter / filters * shared + c, u, v, image))} *
                           at(weights, place(c, i, j, filter));
            });
            return has_extras && sum < 0 ? sum / 2 : sum;
        });
        return dynamic_cast<ICPPKernel &>(*layer.steps()[0].kernel).name();
    }

    std::deque<TestTensor> tensors;
    DataLayout layout = DataLayout::NHWC;
    Size2D size, dilation;
    PadStrideInfo placement;
};

TEST_P(Layers, Convolution) {
    for (int trial = 0; trial < 40; ++trial) {
        SCOPED_TRACE(trial);
        choose(trial, false);
        if (trial % 5 == 0) size = {1, 1}, placement = {};
        check_convolution(between(7, 15), between(5, 12), between(1, 5), between(1, 19), between(1, 2), between(1, 2));
    }
    choose(0, false);
    size = {3, 3};
    check_convolution(5, 5, 40, 135, 1, 1); // several blocks of the depth, and of the filters
}

TEST_P(Layers, Winograd) {
    for (const auto &[width, height, inputs, outputs] :
         {std::array{23, 18, 17, 16}, {4, 4, 32, 32}, {10, 9, 16, 19}, {6, 6, 16, 256}}) {
        choose(width, true);
        placement = {1, 1, 1, static_cast<unsigned int>(width % 2 + 1), 1, 1, DimensionRoundingType::FLOOR};
        const std::string kernel = check_convolution(width, height, inputs, outputs, 1, 1);
        EXPECT_TRUE(width < 20 || kernel == "WinogradKernel") << kernel;
    }
}

TEST_P(Layers, DepthwiseConvolution) {
    for (int trial = 0; trial < 40; ++trial) {
        SCOPED_TRACE(trial);
        choose(trial, trial % 4 == 0);
        const int width = between(7, 15), height = between(5, 9), channels = between(1, 37),
                  times = trial % 5 == 0 ? 3 : 1;
        const TestTensor &input = maps(channels, width, height, between(1, 2)),
                         &biases = noise(TensorShape(channels * times));
        const TestTensor &weights =
            maps(channels * times, static_cast<int>(size.width), static_cast<int>(size.height), 1);
        NEDepthwiseConvolutionLayer layer;
        const auto configure = [&](ITensor *output) {
            layer.configure(&input, &weights, &biases, output, placement, times,
                            {ActivationFunction::BOUNDED_RELU, 1.5f}, dilation);
        };
        check(layer, configure, [&](int channel, int x, int y, int image) {
            double sum = at(biases, Coordinates(channel));
            for_each_tap(x, y, [&](int u, int v, int i, int j) {
                if (u >= 0 && v >= 0 && u < width && v < height)
                    sum +=
                        double{at(input, place(channel / times, u, v, image))} * at(weights, place(channel, i, j, 0));
            });
            return std::clamp(sum, 0., 1.5);
        });
    }
}

TEST_P(Layers, Pooling) {
    for (int trial = 0; trial < 60; ++trial) {
        SCOPED_TRACE(trial);
        choose(trial, false);
        dilation = {1, 1};
        const int width = between(4, 15), height = between(3, 9);
        const auto type = static_cast<PoolingType>(between(0, 2));
        PoolingLayerInfo info(type, size, layout, placement, between(0, 1) == 0);
        if (trial % 7 == 0) info = {type, layout}, size = Size2D(width, height), placement = {};
        const TestTensor &input = maps(between(1, 37), width, height, between(1, 2));
        NEPoolingLayer layer;
        check(
            layer, [&](ITensor *output) { layer.configure(&input, output, info); },
            [&](int channel, int x, int y, int image) {
                double most = -HUGE_VAL, sum = 0, count = 0;
                for_each_tap(x, y, [&](int u, int v, int /*i*/, int /*j*/) {
                    const bool is_inside = u >= 0 && v >= 0 && u < width && v < height;
                    const bool is_padding = std::cmp_less(u, width + placement.pad_right()) &&
                                            std::cmp_less(v, height + placement.pad_bottom());
                    count += is_inside || (is_padding && !info.exclude_padding) ? 1 : 0;
                    const double value = is_inside ? at(input, place(channel, u, v, image)) : 0;
                    if (is_inside) most = std::max(most, value);
                    sum += type == PoolingType::L2 ? value * value : value;
                });
                const double mean = sum / std::max(count, 1.);
                return type == PoolingType::MAX ? most : type == PoolingType::AVG ? mean : std::sqrt(mean);
            });
    }
}

TEST_P(Layers, BatchNormalization) {
    for (int trial = 1; trial < 3; ++trial) {
        choose(trial, true);
        TestTensor &input = maps(5, 7, 3, 2);
        const Tensor mean = tensor_of<float>({1, 2, 3, 4, 5}), variance = tensor_of<float>({3, 8, 15, 24, 35});
        const TestTensor &beta = noise(TensorShape(5)), &gamma = noise(TensorShape(5));
        NEBatchNormalizationLayer layer;
        check(
            layer, [&](ITensor *output) { layer.configure(&input, output, &mean, &variance, &beta, &gamma, 1); },
            [&](int c, int x, int y, int image) {
                return (at(input, place(c, x, y, image)) - (c + 1.)) / (c + 2) * at(gamma, Coordinates(c)) +
                       at(beta, Coordinates(c));
            });
        const float before = at(input, place(2, 1, 1, 1));
        layer.configure(&input, nullptr, &mean, &variance, nullptr, nullptr, 1, ActivationFunction::ABS);
        layer.run();
        EXPECT_FLOAT_EQ(at(input, place(2, 1, 1, 1)), (3 - before) / 4);
    }
}

TEST_P(Layers, FullyConnectedFlattensAsItWasTrained) {
    Tensor input = tensor_of<float>({1, 10, 2, 20, 3, 30, 4, 40}, {2, 2, 1, 2}), output = allocated({1, 2}, F32);
    input.info()->set_data_layout(DataLayout::NHWC);
    const Tensor weights = tensor_of<float>({1, 100, 0, 0}), bias = tensor_of<float>({0.5f});
    NEFullyConnectedLayer layer;
    layer.configure(&input, &weights, &bias, &output);
    layer.run();
    EXPECT_EQ(values_of<float>(output), (vector{201.5f, 403.5f}));
    layer.configure(&input, &weights, nullptr, &output, {.weights_trained_layout = DataLayout::NHWC});
    layer.run();
    EXPECT_EQ(values_of<float>(output), (vector{1001.f, 3003.f}));
    const TensorInfo rows({4, 2}, 1, F32), longer({5, 2}, 1, F32);
    EXPECT_TRUE(NEFullyConnectedLayer::validate(&rows, weights.info(), bias.info(), output.info()));
    EXPECT_FALSE(NEFullyConnectedLayer::validate(&longer, weights.info(), bias.info(), output.info()));
}

TEST_P(Layers, APipelineOfThemHasTheirBits) {
    const TestTensor &input = maps(16, 40, 150, 1), &weights = maps(16, 3, 3, 16), &each = maps(16, 3, 3, 1);
    Tensor first, second, sum, output;
    NEConvolutionLayer convolve;
    NEDepthwiseConvolutionLayer depthwise;
    NEArithmeticAddition add;
    NEPoolingLayer pool;
    convolve.configure(&input, &weights, nullptr, &first, {1, 1, 1, 1});
    depthwise.configure(&first, &each, nullptr, &second, {1, 1, 1, 1});
    add.configure(&first, &second, &sum, ConvertPolicy::SATURATE);
    pool.configure(&sum, &output, {PoolingType::MAX, 3, layout, {2, 2, 1, 1}});
    output.allocator()->allocate();
    const vector<IFunction *> all{&convolve, &depthwise, &add, &pool};
    Pipeline pipeline(all);
    pipeline.run();
    EXPECT_EQ(pipeline.arena_bytes(), 3 * first.info()->total_size());
    const vector<float> fused = values_of<float>(output);
    for (Tensor *tensor : {&first, &second, &sum}) tensor->allocator()->allocate();
    for (IFunction *function : all) function->run();
    EXPECT_TRUE(values_of<float>(output) == fused);

    TestTensor &negated = maps(16, 3, 3, 16);
    NENegLayer negate;
    negate.configure(&weights, &negated);
    convolve.configure(&input, &negated, nullptr, &first, {1, 1, 1, 1});
    EXPECT_EQ(
        error_of([&] { Pipeline{&negate, &convolve}.run(); }),
        "Pipeline: input 2 of NEConvolutionLayer is read once before the first run, but an earlier function writes it");
}

TEST_P(Layers, Refusals) {
    const TensorInfo input({4, 4, 6}, 1, F32), open;
    const auto verdict = [&](const TensorShape &shape, const PadStrideInfo &where, unsigned int groups) {
        const TensorInfo weights(shape, 1, F32);
        return NEConvolutionLayer::validate(&input, &weights, nullptr, &open, where, {}, {1, 1}, {}, false, groups)
            .error_description();
    };
    EXPECT_EQ(verdict({3, 3, 3, 8}, {}, 2), "");
    EXPECT_EQ(verdict({3, 3, 3, 8}, {}, 1),
              "NEConvolutionLayer: weights must have 6 channels in dimension 2, got shape (3, 3, 3, 8)");
    EXPECT_EQ(verdict({3, 3, 2, 8}, {}, 3),
              "NEConvolutionLayer: num_groups must divide the 6 channels and the 8 filters, got 3");
    EXPECT_EQ(verdict({5, 3, 6, 8}, {}, 1),
              "NEConvolutionLayer: a window must fit the padded input's 4 positions, got one that spans 5");
    EXPECT_NE(verdict({3, 3, 6, 8}, {0, 1}, 1), "");
}

MUNTIN_FOR_EACH_TARGET(Layers);

} // namespace
} // namespace arm_compute::test
