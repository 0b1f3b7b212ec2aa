// Streaming stores are chosen only for tensors too large to test quickly, so these tests ask for them directly and
// require the bytes that ordinary stores give.
#include "src/cpu/kernels/ActiveRoutines.h"
#include "src/cpu/kernels/ProgramRunner.h"
#include "tests/validation/EachTarget.h"

namespace arm_compute::test {
namespace {

using simd::Stores;

simd::Plane plane_of(const ITensor &tensor) {
    const Strides &strides = tensor.info()->strides_in_bytes();
    return {tensor.ptr_to_element({}), static_cast<ptrdiff_t>(strides[0]), static_cast<ptrdiff_t>(strides[1])};
}

class Streaming : public EachTarget {
protected:
    bool gives_the_same_bytes(const TensorShape &shape, DataType type, Spacing spacing,
                              const std::function<void(const simd::Plane &, Stores)> &write) {
        const TestTensor output(spaced_info(shape, type, 1, spacing, random), random);
        const std::vector<uint8_t> before = output.bytes();
        write(plane_of(output), Stores::Cached);
        const std::vector<uint8_t> expected = output.bytes();
        std::ranges::copy(before, output.buffer());
        write(plane_of(output), Stores::Streaming);
        return expected != before && output.bytes() == expected;
    }
};

TEST_P(Streaming, Casts) {
    using enum DataType;
    for (const auto &[from, to] : {std::pair{U8, F32}, {F32, F16}, {F64, U8}, {F16, S64}}) {
        cpu::ProgramRunner::Storage storage;
        const cpu::CompiledProgram program({{from}, {{ElementwiseOp::Cast, to, {0}}}});
        for (const size_t width : {size_t{2048}, 65600 / data_size_from_type(to) + 1}) {
            const TestTensor input(TensorInfo({width, 2}, 1, from), random);
            const auto cast = [&](const simd::Plane &output, Stores stores) {
                cpu::ProgramRunner(program, storage, false, stores)
                    .run(std::array{output, plane_of(input)}.data(), width, 2);
            };
            EXPECT_TRUE(gives_the_same_bytes({width, 2}, to, Spacing::Dense, cast));
        }
    }
}

TEST_P(Streaming, Transposes) {
    for (const DataType type : {DataType::U8, DataType::F64}) {
        for (const TensorShape &shape : {TensorShape(264, 37), {64, 2}, {71, 16}, {300, 50}, {4160, 3}}) {
            const TestTensor input(spaced_info(shape, type, 1, Spacing::Transposed, random), random);
            const auto copy = [&](const simd::Plane &output, Stores stores) {
                cpu::active_routines().copy(output, plane_of(input), shape.x(), shape.y(), data_size_from_type(type),
                                            stores);
            };
            EXPECT_TRUE(gives_the_same_bytes(shape, type, Spacing::Dense, copy));
            EXPECT_TRUE(gives_the_same_bytes(shape, type, Spacing::RowGaps, copy));
        }
    }
}

MUNTIN_FOR_EACH_TARGET(Streaming);

} // namespace
} // namespace arm_compute::test
