// Sharing the primary context, a stream and memory with an application.
#include "arm_compute/runtime/CUDA/functions/CUDANegLayer.h"
#include "src/gpu/cuda/CudaDriver.h"
#include "tests/support/Errors.h"
#include "tests/validation/gpu/OnDevice.h"

#include <numeric>

namespace arm_compute::test {
namespace {

using std::vector;

struct StreamCalls : gpu::Library {
    StreamCalls() : Library("libcuda.so.1", "") {}

    MUNTIN_IMPORT(cuCtxGetCurrent);
    MUNTIN_IMPORT(cuStreamCreate);
    MUNTIN_IMPORT(cuStreamDestroy);
};

void negate(ICUDATensor &tensor) {
    CUDANegLayer function;
    function.configure(&tensor, &tensor);
    function.run();
}

class CudaInterop : public EachTarget {};

TEST_P(CudaInterop, ImportsRegionsWithAPitchAndLeavesTheirGapsAlone) {
    vector<int> values(10);
    std::iota(values.begin(), values.end(), 1);
    const auto image = uploaded<CUDATensor>(tensor_of(values, {5, 2}));
    std::array<CUDATensor, 2> regions;
    for (const size_t i : {0, 1}) {
        regions[i].allocator()->init({{2, 2}, 1, DataType::S32});
        regions[i].allocator()->import_memory(static_cast<int *>(image.device_pointer()) + 3 * i, 20).throw_if_error();
    }
    regions[0].map();
    negate(regions[1]);
    *reinterpret_cast<int *>(regions[0].ptr_to_element({1, 1})) = 70;
    regions[0].unmap();
    EXPECT_EQ(downloaded<int>(image), (vector{1, 2, 3, -4, -5, 6, 70, 8, -9, -10}));
}

TEST_P(CudaInterop, RefusesMemoryThatItCannotUse) {
    const auto small = zeros<CUDATensor>({TensorShape(4), 1, DataType::U8});
    CUDATensor tensor;
    tensor.allocator()->init({{1 << 15, 1 << 15}, 1, DataType::U8});
    const auto verdict = [&](void *pointer, size_t pitch) {
        return tensor.allocator()->import_memory(pointer, pitch).error_description();
    };
    EXPECT_TRUE(verdict(nullptr, 0).starts_with("import_memory: device_pointer must be memory that"));
    EXPECT_TRUE(verdict(small.device_pointer(), 0)
                    .starts_with("import_memory: memory must have the tensor's 1073741824 bytes"));
    EXPECT_EQ(verdict(small.device_pointer(), 100),
              "import_memory: pitch must be at least a row's 32768 bytes, got 100");
}

TEST_P(CudaInterop, UsesTheApplicationsStreamAndKeepsItsCurrentContext) {
    const StreamCalls calls;
    CUDAScheduler &scheduler = CUDAScheduler::get();
    auto tensor = uploaded<CUDATensor>(tensor_of<int>({1, 2}));
    CUstream stream = nullptr;
    {
        const gpu::InContext scope(scheduler.context());
        ASSERT_EQ(calls.cuStreamCreate(&stream, CU_STREAM_NON_BLOCKING), CUDA_SUCCESS);
    }
    scheduler.init(stream);
    EXPECT_EQ(scheduler.stream(), stream);
    negate(tensor);
    EXPECT_EQ(downloaded<int>(tensor), (vector{-1, -2}));
    CUcontext current = nullptr;
    calls.cuCtxGetCurrent(&current);
    EXPECT_EQ(current, nullptr);
    scheduler.set_stream(nullptr);
    calls.cuStreamDestroy(stream);
    EXPECT_TRUE(error_of([&] { scheduler.init(nullptr, 1000); }).starts_with("CUDAScheduler: ordinal must be below"));
}

MUNTIN_FOR_EACH_TARGET(CudaInterop);

} // namespace
} // namespace arm_compute::test
