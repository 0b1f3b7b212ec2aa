// What pipelines promise apart from their bits.
#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "arm_compute/runtime/SubTensor.h"
#include "tests/support/Allocations.h"
#include "tests/support/Errors.h"
#include "tests/support/TestTensor.h"
#include "tests/support/Values.h"

#include <gtest/gtest.h>

namespace arm_compute::test {
namespace {

using enum DataType;
using Bytes = std::vector<uint8_t>;

bool says(Pipeline &pipeline, const char *words) { return pipeline.describe().find(words) != std::string::npos; }

class Motion : public testing::Test {
protected:
    Motion() {
        blur.configure(&frame, &smooth, 5);
        difference.configure(&smooth, &background, &change);
        threshold.configure(&change, &moving, 25);
        dilate.configure(&moving, &mask, 3);
        std::fill_n(frame.buffer(), pixels, 100);
    }
    void TearDown() override { Scheduler::get().set_num_threads(0); }

    static constexpr size_t pixels = size_t{1280} * 720;
    Tensor frame = allocated({1280, 720}, U8), background = allocated({1280, 720}, U8),
           mask = allocated({1280, 720}, U8);
    Tensor smooth, change, moving;
    NEGaussianBlur blur;
    NEAbsoluteDifference difference;
    NEThreshold threshold;
    NEDilate dilate;
    Pipeline pipeline{&blur, &difference, &threshold, &dilate};
};

TEST_F(Motion, StoresNothingWholeAndSaysWhatItFused) {
    pipeline.set_profiling(true);
    pipeline.run();
    EXPECT_EQ(values_of<uint8_t>(mask), Bytes(pixels, 255));
    EXPECT_EQ(pipeline.arena_bytes(), 0);
    EXPECT_LT(pipeline.scratch_bytes(), pixels / 2);
    EXPECT_TRUE(says(pipeline, "NEAbsoluteDifference + NEThreshold, by FusedKernel, 2 steps fused: "));
    EXPECT_FALSE(says(pipeline, "Group 2"));
}

TEST_F(Motion, FollowsItsTensorsAndFunctions) {
    pipeline.run();
    smooth.allocator()->allocate();
    pipeline.run();
    EXPECT_EQ(values_of<uint8_t>(smooth), Bytes(pixels, 100));
    threshold.configure(&change, &moving, 100);
    pipeline.run();
    EXPECT_EQ(values_of<uint8_t>(mask), Bytes(pixels, 0));
    background.allocator()->init({1280, 719, Format::U8});
    EXPECT_EQ(error_of([&] { pipeline.run(); }),
              "NEAbsoluteDifference: input2 must have the configured shape (1280, 720), got (1280, 719)");
}

TEST_F(Motion, SwapsBuffersWithoutAllocating) {
    const size_t at_start = count_allocations();
    Bytes padded(2 * pixels, 7);
    if (count_allocations() == at_start) GTEST_SKIP() << "the sanitizer has its own operator new";
    TensorInfo wide;
    wide.init({1280, 720}, Format::U8, Strides(1, 2560), 0, padded.size());
    Scheduler::get().set_num_threads(1);
    pipeline.run();
    frame.allocator()->init(wide);
    frame.allocator()->import_memory(padded.data()).throw_if_error();
    const size_t before = count_allocations();
    pipeline.run();
    EXPECT_EQ(count_allocations(), before);
    EXPECT_EQ(values_of<uint8_t>(mask), Bytes(pixels, 0));
}

TEST_F(Motion, MayComeToWriteOverItsInput) {
    Random random(1);
    std::generate_n(frame.buffer(), pixels, [&] { return static_cast<uint8_t>(random() % 40); });
    pipeline.run();
    const Bytes expected = values_of<uint8_t>(mask);
    mask.allocator()->import_memory(frame.buffer()).throw_if_error();
    pipeline.run();
    EXPECT_TRUE(values_of<uint8_t>(mask) == expected);
    EXPECT_TRUE(says(pipeline, "It ends because NEGaussianBlur shares memory with a later stage."));
}

TEST_F(Motion, NamesTheFunctionWhoseTensorLacksMemory) {
    EXPECT_EQ(error_of([&] { Pipeline{&blur, &threshold}.run(); }),
              "Pipeline: input 1 of NEThreshold has no memory, and no earlier function writes it");
    EXPECT_EQ(
        error_of([&] { Pipeline{&blur}.run(); }),
        "Pipeline: the output of NEGaussianBlur has no memory, and no later step reads it; allocate or import it");
    SubTensor part(&change, {1280, 720}, {0, 0});
    blur.configure(&frame, &part, 5);
    EXPECT_EQ(error_of([&] { pipeline.run(); }),
              "Pipeline: the output of NEGaussianBlur is part of a tensor that has no memory; allocate or import that");
    NESobel unconfigured;
    EXPECT_EQ(error_of([&] { Pipeline{&unconfigured}.run(); }), "NESobel: is not configured; call configure() first");
}

TEST_F(Motion, RunsAFunctionWithoutStepsInItsTurn) {
    struct Brighten : IFunction {
        explicit Brighten(Tensor &given) : tensor(given) {}
        void run() override { std::fill_n(tensor.buffer(), pixels, 90); }
        Tensor &tensor;
    } brighten(background);
    Pipeline rest{&brighten, &difference, &threshold, &dilate};
    Pipeline whole{&blur, &rest};
    whole.run();
    EXPECT_EQ(values_of<uint8_t>(mask), Bytes(pixels, 0));
    EXPECT_EQ(whole.arena_bytes(), pixels);
    EXPECT_TRUE(says(whole, "It ends because function 2 lists no steps."));
}

TEST_F(Motion, SharesTheArenaByLifetime) {
    std::array<Tensor, 5> turned;
    std::array<NETranspose, 6> transposes;
    std::vector<IFunction *> all{&blur, &difference, &threshold};
    for (size_t i = 0; i < transposes.size(); ++i) {
        transposes[i].configure(i == 0 ? &moving : &turned[i - 1], i < turned.size() ? &turned[i] : &mask);
        all.push_back(&transposes[i]);
    }
    Pipeline turning(all);
    turning.run();
    EXPECT_EQ(values_of<uint8_t>(mask), Bytes(pixels, 255));
    EXPECT_EQ(turning.arena_bytes(), 2 * pixels);
    EXPECT_TRUE(says(turning, "It ends because NETranspose needs all of its input."));
}

/// Each row is the input's row above.
class ShiftKernel : public ICPPKernel {
public:
    explicit ShiftKernel(const TensorShape &shape) { configure(calculate_max_window(shape)); }

    const char *name() const override { return "ShiftKernel"; }
    Window input_window(int /*id*/, const ITensorInfo & /*input*/, const Window &output) const override {
        Window read = output;
        read.set(1, {std::max(output.y().start() - 1, 0), output.y().end()});
        return read;
    }
    void run_op(ITensorPack &tensors, const Window &window, const ThreadInfo & /*info*/) override {
        for (int y = window.y().start(); y < window.y().end(); ++y, ++rows)
            std::copy_n(tensors.get_const_tensor(ACL_SRC)->ptr_to_element({0, std::max(y - 1, 0)}), window.x().end(),
                        tensors.get_tensor(ACL_DST)->ptr_to_element({0, y}));
    }

    std::atomic<int> rows{0};
};

TEST_F(Motion, AUsersKernelJoinsInAndComputesOnlyTheRowsThatAreNeeded) {
    for (int y = 0; y < 720; ++y) std::fill_n(frame.ptr_to_element({0, y}), 1280, y / 4);
    auto owned = std::make_unique<ShiftKernel>(frame.info()->tensor_shape());
    const ShiftKernel &kernel = *owned;
    NEFunction shift;
    shift.bind(NEOperator(std::move(owned)), {{ACL_SRC, &smooth}, {ACL_DST, &change}});
    Tensor strip = allocated({1280, 2}, U8);
    NESlice crop;
    crop.configure(&change, &strip, {0, 402}, {1280, 404});
    Pipeline cropping{&blur, &shift, &crop};
    cropping.run();
    EXPECT_EQ(values_of<uint8_t>(strip), Bytes(2560, 100));
    EXPECT_EQ(cropping.arena_bytes(), 0);
    EXPECT_EQ(kernel.rows, 2);
}

TEST(Pipeline, FiveFiltersOnA4KFrameTakeLittleScratch) {
    std::array<Tensor, 6> images{allocated({3840, 2160}, U8)};
    std::array<NEGaussianBlur, 5> blurs;
    std::vector<IFunction *> all;
    for (size_t i = 0; i < blurs.size(); ++i) {
        blurs[i].configure(&images[i], &images[i + 1], 5);
        all.push_back(&blurs[i]);
    }
    images.back().allocator()->allocate();
    Pipeline chain(all);
    EXPECT_LT(chain.scratch_bytes(), 512 << 10);
    EXPECT_EQ(chain.arena_bytes(), 0);
}

TEST(Pipeline, AbsorbsTheChannelsInterleaveAndFeedsASum) {
    Tensor planes = allocated({640, 480, 3}, U8), floats, pixels, total = allocated(TensorShape(1), F32);
    std::fill_n(planes.buffer(), planes.info()->total_size(), 2);
    NEElementwise scale;
    NEPermute interleave;
    NEReduce sum;
    scale.configure(expr(planes) * 0.5f, &floats);
    interleave.configure(&floats, &pixels, PermutationVector(2, 0, 1));
    sum.configure(&pixels, &total, ReductionOperation::SUM);
    Pipeline pipeline{&scale, &interleave, &sum};
    pipeline.run();
    EXPECT_EQ(values_of<float>(total)[0], 3 * 640 * 480);
    EXPECT_TRUE(says(pipeline, "NEElementwise + NEPermute, by FusedKernel"));
    EXPECT_EQ(pipeline.arena_bytes(), 0) << pipeline.describe();
}

TEST(Formula, ComputesWhatItsPartsShareOnce) {
    Tensor a = allocated(TensorShape(9), F32), output;
    NEElementwise function;
    function.configure(exp(expr(a) * 2) + exp(expr(a) * 2), &output);
    EXPECT_EQ(function.steps().size(), 3);
    Expression deep = expr(a);
    for (int i = 0; i < 100000; ++i) deep = -deep;
    EXPECT_TRUE(NEElementwise::validate(deep, &output));
}

} // namespace
} // namespace arm_compute::test
