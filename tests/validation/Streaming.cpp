// Streaming stores are chosen only for tensors too large to test quickly, so this asks for them directly and
// requires the bytes that ordinary stores give.
#include "src/cpu/kernels/ProgramRunner.h"
#include "tests/validation/EachIsa.h"

namespace arm_compute::test {
namespace {

using simd::Stores;

simd::Plane plane_of(const ITensor &tensor) {
    const Strides &strides = tensor.info()->strides_in_bytes();
    return {tensor.ptr_to_element({}), static_cast<ptrdiff_t>(strides[0]), static_cast<ptrdiff_t>(strides[1])};
}

class Streaming : public EachIsa {};

TEST_P(Streaming, GivesTheSameBytes) {
    using enum DataType;
    for (const DataType from : {U8, F32, F64}) {
        for (const DataType to : {U8, F16, F32, S64}) {
            const TensorShape shape(2048 + random() % 200, 4);
            const TestTensor input(TensorInfo(shape, 1, from), random);
            const TestTensor output(spaced_info(shape, to, 1, Spacing::RowGaps, random), random);
            const std::vector<uint8_t> before = output.bytes();
            const cpu::CompiledProgram program({{from}, {{ElementwiseOp::Cast, to, {0}}}});
            const auto result_of = [&](Stores stores) {
                std::ranges::copy(before, output.buffer());
                cpu::ProgramRunner(program, false, stores)
                    .run({plane_of(output), plane_of(input)}, shape.x(), shape.y());
                return output.bytes();
            };
            EXPECT_TRUE(result_of(Stores::Cached) != before);
            EXPECT_TRUE(result_of(Stores::Streaming) == result_of(Stores::Cached));
        }
    }
}

MUNTIN_FOR_EACH_ISA(Streaming);

} // namespace
} // namespace arm_compute::test
