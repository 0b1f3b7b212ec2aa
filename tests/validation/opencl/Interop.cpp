// Sharing a context, a queue and buffers with an application.
#include "arm_compute/runtime/CL/CLSubTensor.h"
#include "arm_compute/runtime/CL/functions/CLImageToTensor.h"
#include "arm_compute/runtime/CL/functions/CLNegLayer.h"
#include "tests/support/Errors.h"
#include "tests/validation/gpu/OnDevice.h"

namespace arm_compute::test {
namespace {

using std::vector;

const TensorInfo four_ints(TensorShape(4), 1, DataType::S32);

void negate(const ICLTensor &input, ICLTensor &output) {
    CLNegLayer function;
    function.configure(&input, &output);
    function.run();
}

CLTensor importing(const cl::Buffer &buffer, const TensorInfo &info = four_ints) {
    CLTensor tensor;
    tensor.allocator()->init(info);
    tensor.allocator()->import_memory(buffer).throw_if_error();
    return tensor;
}

/// Gives the scheduler its queue back after each test.
class OpenClInterop : public testing::Test {
protected:
    void TearDown() override { scheduler.set_queue(queue); }

    CLScheduler &scheduler = CLScheduler::get();
    cl::CommandQueue queue = scheduler.queue();
    cl::Context context = scheduler.context();
    cl::Device device = queue.getInfo<CL_QUEUE_DEVICE>();
};

TEST_F(OpenClInterop, WorksOnTheHostsBytesWhereTheyLie) {
    vector values(601, 7);
    const TensorInfo info(TensorShape(600), 1, DataType::S32);
    CLTensor tensor = importing(cl::Buffer(context, CL_MEM_USE_HOST_PTR, info.total_size(), &values[1]), info);
    // Oclgrind takes the bytes for uninitialised until they have been through the queue.
    queue.enqueueWriteBuffer(tensor.cl_buffer(), CL_TRUE, 0, info.total_size(), &values[1]);
    CLSubTensor head(&tensor, TensorShape(3), Coordinates(0));
    CLSubTensor rest(&tensor, TensorShape(597), Coordinates(3)); // aligned on the host, but not within the buffer
    negate(head, head);
    negate(rest, rest);
    tensor.map();
    EXPECT_EQ(static_cast<void *>(tensor.buffer()), &values[1]);
    EXPECT_EQ(std::ranges::count(values, -7), 600);
    tensor.unmap();
    scheduler.sync();
}

TEST_F(OpenClInterop, TakesAFrameFromOneBuffer) {
    vector<uint8_t> nv12{10, 20, 0, 0, 30, 40, 0, 0, 128, 128};
    CLFrame frame({2, 2, Format::NV12, ColorMatrix::BT601, ColorRange::Full});
    frame.import_buffer(cl::Buffer(context, nv12.begin(), nv12.end(), true), 4);
    EXPECT_EQ(error_of([&] { frame.import_buffer(cl::Buffer(context, CL_MEM_READ_ONLY, 9), 4); }),
              "import_memory: memory must have the tensor's 10 bytes, got 9");
    auto tensor = zeros<CLTensor>({TensorShape(1, 1, 3), 1, DataType::U8});
    CLImageToTensor to_tensor;
    to_tensor.configure(&frame, &tensor);
    to_tensor.run();
    EXPECT_EQ(downloaded<uint8_t>(tensor), vector<uint8_t>(3, 25));
}

TEST_F(OpenClInterop, SeesThatSubBuffersOverlap) {
    const size_t alignment = device.getInfo<CL_DEVICE_MEM_BASE_ADDR_ALIGN>() / 8;
    cl::Buffer whole(context, CL_MEM_READ_WRITE, 3 * alignment);
    const auto part = [&](size_t start) {
        const cl_buffer_region region{start, 2 * alignment};
        return importing(whole.createSubBuffer(0, CL_BUFFER_CREATE_TYPE_REGION, &region),
                         {TensorShape(2 * alignment), 1, DataType::S8});
    };
    CLTensor second = part(alignment);
    EXPECT_EQ(error_of([&] { negate(part(0), second); }),
              "CLNegLayer: input must be exactly the output or not overlap it");
}

TEST_F(OpenClInterop, RefusesBuffersThatItCannotUse) {
    EXPECT_EQ(error_of([&] { importing({}); }), "import_memory: buffer must not be null");
    EXPECT_EQ(error_of([&] { importing({context, CL_MEM_READ_WRITE, 15}); }),
              "import_memory: memory must have the tensor's 16 bytes, got 15");
    EXPECT_EQ(error_of([&] { importing({cl::Context(device), CL_MEM_READ_WRITE, 16}); }),
              "import_memory: buffer must belong to the scheduler's context, got another's");
    CLTensor constant = importing({context, CL_MEM_READ_ONLY, 16});
    EXPECT_EQ(error_of([&] { negate(constant, constant); }), "CLNegLayer: output must not have a read-only buffer");
}

TEST_F(OpenClInterop, RunOnlyEnqueuesOnTheApplicationsQueue) {
    auto tensor = uploaded<CLTensor>(tensor_of<int>({1, 2, 3, 4}));
    const cl::CommandQueue own(context, device);
    scheduler.init(context, own, device);
    cl::UserEvent gate(context);
    const vector<cl::Event> waits{gate};
    own.enqueueBarrierWithWaitList(&waits);
    CLSubTensor tail(&tensor, TensorShape(2), Coordinates(2));
    negate(tail, tail);
    const cl::Event done = scheduler.enqueue_sync_event();
    EXPECT_NE(done.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>(), CL_COMPLETE);
    gate.setStatus(CL_COMPLETE);
    vector<int> values(4);
    own.enqueueReadBuffer(tail.cl_buffer(), CL_TRUE, 0, 16, values.data());
    EXPECT_EQ(values, (vector{1, 2, -3, -4}));
}

TEST_F(OpenClInterop, TensorsStayWithTheirContext) {
    auto old = uploaded<CLTensor>(tensor_of<int>({1, 2, 3, 4}));
    scheduler.init(device.getInfo<CL_DEVICE_NAME>());
    EXPECT_NE(scheduler.context()(), context());
    auto fresh = uploaded<CLTensor>(old);
    negate(fresh, fresh);
    EXPECT_EQ(downloaded<int>(fresh), (vector{-1, -2, -3, -4}));
    EXPECT_EQ(error_of([&] { negate(old, fresh); }),
              "CLNegLayer: input must have memory of the device and context that the function was configured on");
}

TEST_F(OpenClInterop, RefusesAnUnknownNameAndAQueueOutOfOrder) {
    EXPECT_TRUE(error_of([&] { scheduler.init("no such device"); }).starts_with("CLScheduler: name must be part of "));
    const cl::CommandQueue unordered(context, device, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
    if (unordered() == nullptr) GTEST_SKIP() << "this device has no such queues";
    EXPECT_EQ(error_of([&] { scheduler.set_queue(unordered); }),
              "CLScheduler: queue must run its commands in order, got an out-of-order one");
}

TEST_F(OpenClInterop, EnqueuesTheApplicationsKernel) {
    struct Sevens : ICLKernel {
        void run_op(ITensorPack &tensors, const Window & /*window*/, cl::CommandQueue &on) override {
            on.enqueueFillBuffer(dynamic_cast<ICLTensor &>(*tensors.get_tensor(ACL_DST)).cl_buffer(), 7, 0, 16);
        }
    } kernel;
    auto tensor = zeros<CLTensor>(four_ints);
    ITensorPack pack{{ACL_DST, &tensor}};
    scheduler.enqueue_op(kernel, pack);
    EXPECT_EQ(downloaded<int>(tensor), vector(4, 7));
}

} // namespace
} // namespace arm_compute::test
