// Compiles the CUDA form of every kernel, which needs no device.
#include "arm_compute/runtime/GPU/Function.h"
#include "src/gpu/cuda/Compiler.h"
#include "src/gpu/kernels/Kernels.h"
#include "tests/support/Catalogue.h"
#include "tests/support/Errors.h"
#include "tests/support/IdleDevice.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

/// The catalogue, and each choice of parameters that gives another program.
std::vector<Entry> all_variants() {
    std::vector<Entry> entries = all_entries();
    std::erase_if(entries, std::not_fn(runs_on_gpus));
    const auto add = [&](const Operation &operation, size_t inputs, DataType output = DataType::UNKNOWN) {
        entries.push_back({"variant", "", "", operation, inputs, false, output});
    };
    for (const Family &family : all_families()) {
        for (const Element &output : family.members) {
            for (const Operation &operation : {Operation(op::cast(ConvertPolicy::WRAP)),
                                               {op::cast(ConvertPolicy::SATURATE)},
                                               {op::Quantize{}},
                                               {op::Dequantize{}}})
                add(operation, 1, output.type);
        }
    }
    for (int function = 0; function <= static_cast<int>(ActivationFunction::GELU); ++function)
        add(op::Activation{{static_cast<ActivationFunction>(function), 2, 1}}, 1);
    for (const DataType output : {DataType::S16, DataType::F32}) {
        add(op::SeparableFilter{{1}, {1}}, 1, output);
        add(op::Filter2D{{1, 1, 1}, 3}, 1, output);
    }
    for (const Operation &filter : {Operation(op::GaussianBlur{7}),
                                    {op::Filter2D{{1, 1, 1}, 3}},
                                    {op::RankFilter{op::RankFilter::Rank::Median, 5}},
                                    {op::Scale{{InterpolationPolicy::AREA, BorderMode::REPLICATE}}}})
        add(filter, 1);
    add(op::Multiply{0.5f, ConvertPolicy::SATURATE, RoundingPolicy::TO_ZERO}, 2);
    add(op::Multiply{1.f / 255, ConvertPolicy::SATURATE, RoundingPolicy::TO_NEAREST_UP}, 2);
    return entries;
}

std::vector<std::string> all_sources(int capability) {
    IdleScheduler scheduler;
    scheduler.idle->own_traits = gpu::cuda_traits("any", capability, 0);
    for (const Entry &entry : all_variants()) {
        for (const Family &family : all_families()) {
            for (const Element &element : family.members)
                configure_if_valid(entry, element, [&](const Call &call) {
                    const gpu::Operator configured(scheduler, entry.operation, call);
                });
        }
    }
    const FrameInfo gray{4, 4, Format::U8};
    const TensorInfo plane = gray.plane(0), region(TensorShape(5), Format::F32);
    const gpu::Operator converting(scheduler, op::ConvertColor{gray, gray}, {"colour", {&plane}, &plane});
    for (const DataType type : {DataType::U8, DataType::QSYMM8, DataType::F16, DataType::F32}) {
        const TensorInfo tensor({4, 4, 3}, 1, type, QuantizationInfo(0.5f));
        const gpu::Operator configured(scheduler, op::ImageToTensor{gray, {}}, {"tensor", {&plane, &region}, &tensor});
    }

    // As many operands as a fused kernel takes, two of them outputs.
    ops::Fused fused{{std::vector(gpu::Grid::most_operands - 2, DataType::F32)}, TensorShape(4)};
    for (ops::Value input = 1; input < fused.program.inputs.size(); ++input)
        fused.program.add({ElementwiseOp::Mul, DataType::F32, {input - 1, fused.program.last()}});
    fused.program.outputs = {fused.program.last(), fused.program.cast(fused.program.last(), DataType::F16)};
    fused.maps.resize(gpu::Grid::most_operands, ops::same_dimensions);
    gpu::kernel_for(*scheduler.device(), std::move(fused))->prepare();
    return scheduler.idle->compiled;
}

class Nvrtc : public testing::TestWithParam<int> {};

TEST_P(Nvrtc, CompilesEveryKernel) {
    const std::vector<std::string> sources = all_sources(GetParam());
    EXPECT_GT(sources.size(), 900);
    for (const std::string &source : sources)
        ASSERT_TRUE(gpu::compile_for_cuda(source, GetParam()).starts_with("\177ELF"));
}

INSTANTIATE_TEST_SUITE_P(Sm, Nvrtc, testing::Values(87, 90), testing::PrintToStringParamName());

TEST(NvrtcLimits, AnUnknownDeviceGetsPtxAndAnOldOneAnError) {
    const std::string source = "extern \"C\" __global__ void nothing() {}";
    EXPECT_NE(gpu::compile_for_cuda(source, 999).find(".entry nothing"), std::string::npos);
    EXPECT_TRUE(
        error_of([&] { gpu::compile_for_cuda(source, 30); }).starts_with("CUDA: this toolkit needs a device of"));
    EXPECT_NE(error_of([&] { gpu::compile_for_cuda("no_such_name x;", 90); }).find("no_such_name"), std::string::npos);
}

} // namespace
} // namespace arm_compute::test
