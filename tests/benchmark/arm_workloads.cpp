// Workloads for arm_cycles.py, on AArch64. Usage: arm_workloads [WIDTH HEIGHT]
#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "tests/benchmark/Formulas.h"

#include <cstdio>
#include <deque>
#include <random>

using namespace arm_compute;

namespace {

using enum DataType;
constexpr auto saturate = ConvertPolicy::SATURATE;

std::deque<Tensor> tensors;

Tensor *make(const TensorShape &shape, DataType type) {
    TensorInfo info(shape, 1, type);
    if (type == QASYMM8) info.set_quantization_info({0.02f + 0.01f * static_cast<float>(tensors.size()), 3});
    tensors.emplace_back().allocator()->init(info);
    return &tensors.back();
}

Tensor *make(unsigned int width, unsigned int height, Format format) {
    tensors.emplace_back().allocator()->init(TensorInfo(width, height, format));
    return &tensors.back();
}

void fill(Tensor &tensor) {
    static std::mt19937 random;
    visit_type(tensor.info()->data_type(), [&]<typename T>(T) {
        std::uniform_real_distribution<float> values(0.1f, std::is_integral_v<T> ? 255 : 4);
        std::generate_n(reinterpret_cast<T *>(tensor.buffer()), tensor.info()->total_size() / sizeof(T),
                        [&] { return saturate_cast<T>(values(random)); });
    });
}

/// Configures a function on the tensors made for it, warms it up and marks one run.
template <typename Function, typename... Arguments>
void measure(const char *name, const Arguments &...arguments) {
    Function function;
    function.configure(arguments...);
    for (Tensor &tensor : tensors) {
        tensor.allocator()->allocate();
        fill(tensor);
    }
    function.run();
    std::printf("region: %s\n", name);
    asm volatile("hint #126" ::: "memory");
    function.run();
    asm volatile("hint #127" ::: "memory");
    tensors.clear();
}

void measure_images() {
    constexpr unsigned int width = 320, height = 120;
    const auto gray = [] { return make(width, height, Format::U8); };
    const ScaleKernelInfo bilinear(InterpolationPolicy::BILINEAR, BorderMode::REPLICATE);
    Frame nv12({width, height, Format::NV12});
    Frame rgb({width, height, Format::RGB888});
    nv12.allocate();
    rgb.allocate();
    measure<NEConvertColor>("NV12 to RGB", &nv12, &rgb);
    measure<NEGaussianBlur>("Gaussian 5x5", gray(), gray(), 5, 0.f, BorderMode::REPLICATE);
    measure<NESobel>("Sobel x", gray(), make(width, height, Format::S16), 1, 0, 3, BorderMode::REPLICATE);
    measure<NEMedianBlur>("median 3x3", gray(), gray(), 3);
    measure<NEDilate>("dilate 3x3", gray(), gray(), 3);
    measure<NEScale>("bilinear gray", gray(), make(128, 48, Format::U8), bilinear);
    measure<NEScale>("bilinear RGB", make(width, height, Format::RGB888), make(128, 48, Format::RGB888), bilinear);
    measure<NEScale>("bilinear gray by 2.52", gray(), make(127, 47, Format::U8), bilinear);
    measure<NERotate>("rotate 90", gray(), make({height, width}, U8), 1);
    measure<NEImageToTensor>("NV12 to tensor", &nv12, make({128, 48, 3}, F32));
}

void measure_layers() {
    constexpr unsigned int c = 32;
    const auto nhwc = [](const TensorShape &shape) {
        Tensor *tensor = make(shape, F32);
        tensor->info()->set_data_layout(DataLayout::NHWC);
        return tensor;
    };
    const auto maps = [&](unsigned int channels) { return nhwc({channels, 14, 14}); };
    const auto bias = [](unsigned int channels) { return make(TensorShape(channels), F32); };
    const PadStrideInfo padded(1, 1, 1, 1);
    measure<NEGEMM>("gemm f32", make({2 * c, 64}, F32), make({3 * c, 2 * c}, F32), nullptr, make({3 * c, 64}, F32), 1.f,
                    0.f);
    measure<NEConvolutionLayer>("conv 3x3 f32", maps(c), nhwc({c, 3, 3, c}), bias(c), maps(c), padded);
    measure<NEConvolutionLayer>("conv 1x1 f32", maps(c), nhwc({c, 1, 1, 3 * c}), bias(3 * c), maps(3 * c),
                                PadStrideInfo());
    measure<NEDepthwiseConvolutionLayer>("depthwise 3x3 f32", maps(c), nhwc({c, 3, 3}), bias(c), maps(c), padded);
    measure<NEPoolingLayer>("max pool 2x2 f32", maps(c), nhwc({c, 7, 7}),
                            PoolingLayerInfo(PoolingType::MAX, 2, DataLayout::NHWC, {2, 2}));
}

template <typename Formula>
struct ByHand {
    void configure(const std::array<Tensor *, 4> &given) { own = given; }
    void run() { test::run_by_hand(Formula(), *own[0], *own[1], *own[2], *own[3]); }
    std::array<Tensor *, 4> own{};
};

void measure_formulas(const TensorShape &shape) {
    const auto four = [&] {
        return std::array{make(shape, F32), make(shape, F32), make(shape, F32), make(shape, F32)};
    };
    test::for_each_formula([&]<typename Formula>(const std::string &name, Formula formula) {
        const auto [a, b, c, output] = four();
        measure<NEElementwise>(name.c_str(), formula(expr(a), expr(b), expr(c)), output);
        measure<ByHand<Formula>>((name + " by hand").c_str(), four());
    });
}

} // namespace

int main(int argc, char **argv) {
    const int width = argc > 2 ? std::stoi(argv[1]) : 160;
    const int height = argc > 2 ? std::stoi(argv[2]) : 60;
    const auto image = [&](DataType type) { return make({width, height}, type); };
    const auto turned = [&](DataType type) { return make({height, width}, type); };
    const auto rgb = [&](DataType type) { return make({3, width, height}, type); };
    const auto tiny = [] { return make({8, 8}, F32); };

    measure<NEArithmeticAddition>("add f32 8x8", tiny(), tiny(), tiny(), saturate); // at the default thread count
    NEScheduler::get().set_num_threads(1);
    measure<NELogicalAnd>("logical_and u8", image(U8), image(U8), image(U8));
    measure<NELogicalOr>("logical_or u8 by column", image(U8), make({1, height}, U8), image(U8));
    measure<NELogicalNot>("logical_not u8", image(U8), image(U8));
    measure<NETranspose>("transpose 8-bit", image(U8), turned(U8));
    measure<NETranspose>("transpose 16-bit", image(S16), turned(S16));
    measure<NETranspose>("transpose 32-bit", image(F32), turned(F32));
    measure<NEPermute>("permute HWC to CHW u8", rgb(U8), make({width, height, 3}, U8), PermutationVector(1U, 2U, 0U));
    measure<NEArithmeticAddition>("add f32", image(F32), image(F32), image(F32), saturate);
    measure<NEArithmeticAddition>("add f16", image(F16), image(F16), image(F16), saturate);
    measure<NEArithmeticAddition>("add u8 saturating", image(U8), image(U8), image(U8), saturate);
    measure<NEArithmeticAddition>("add qasymm8", image(QASYMM8), image(QASYMM8), image(QASYMM8), saturate);
    measure<NEArithmeticSubtraction>("subtract f32 by channel", rgb(F32), make({3}, F32), rgb(F32), saturate);
    measure<NEElementwiseMax>("max f32", image(F32), image(F32), image(F32));
    measure<NEElementwiseDivision>("divide f32", image(F32), image(F32), image(F32));
    measure<NEElementwisePower>("power f32", image(F32), image(F32), image(F32));
    measure<NEGreater>("greater f32", image(F32), image(F32), image(U8));
    measure<NESelect>("select f32", image(U8), image(F32), image(F32), image(F32));
    measure<NEExpLayer>("exp f32", image(F32), image(F32));
    measure<NELogLayer>("log f32", image(F32), image(F32));
    measure<NESinLayer>("sin f32", image(F32), image(F32));
    measure<NERsqrtLayer>("rsqrt f32", image(F32), image(F32));
    measure<NEFloor>("floor f32", image(F32), image(F32));
    measure<NEActivationLayer>("sigmoid f32", image(F32), image(F32),
                               ActivationLayerInfo(ActivationFunction::LOGISTIC));
    measure<NEActivationLayer>("tanh f32", image(F32), image(F32), ActivationLayerInfo(ActivationFunction::TANH, 1, 1));
    measure<NEActivationLayer>("hard_swish qasymm8", image(QASYMM8), image(QASYMM8),
                               ActivationLayerInfo(ActivationFunction::HARD_SWISH));
    measure<NECast>("cast f32 to f16", image(F32), image(F16), saturate);
    measure<NECast>("cast u8 to f32", image(U8), image(F32), saturate);
    measure<NEQuantizationLayer>("quantize f32", image(F32), image(QASYMM8));
    measure<NEReductionOperation>("sum rows f32", image(F32), make({1, height}, F32), 0U, ReductionOperation::SUM);
    measure<NEArgMinMaxLayer>("argmax columns f32", image(F32), 1, make({width}, S32), ReductionOperation::ARG_IDX_MAX);
    measure<NESoftmaxLayer>("softmax f32", image(F32), image(F32));
    measure<NEPopulationCount>("popcount s32", image(S32), image(U8));
    measure<NEElementwiseMul>("multiply f32 by a number", image(F32), 0.5f, image(F32));
    measure_images();
    measure_layers();
    measure_formulas({width, height});
}
