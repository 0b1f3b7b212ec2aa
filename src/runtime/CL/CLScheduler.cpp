#include "arm_compute/runtime/CL/CLScheduler.h"

#include "arm_compute/runtime/CL/CLTensor.h"
#include "src/core/Text.h"
#include "src/gpu/cl/ClDriver.h"

#include <cstdlib>

namespace arm_compute {
namespace {

using gpu::check_cl;
using gpu::property;

/// The scheduler keeps it alive.
gpu::ClDriver &driver_of(gpu::Scheduler &scheduler) { return static_cast<gpu::ClDriver &>(*scheduler.driver()); }

cl::CommandQueue new_queue(const cl::Context &context, const cl::Device &device) {
    cl_int code = CL_SUCCESS;
    cl::CommandQueue queue(context, device, 0, &code);
    check_cl(code, "clCreateCommandQueue");
    return queue;
}

cl::CommandQueue queue_on_device_named(const std::string &part) {
    std::vector<cl::Device> devices = CLScheduler::devices();
    if (devices.empty()) throw_error("CLScheduler: found no OpenCL device; is a driver installed?");
    auto after_gpus = devices.begin();
    for (auto device = devices.begin(); device != devices.end(); ++device) {
        if ((property<CL_DEVICE_TYPE>(*device) & CL_DEVICE_TYPE_GPU) != 0)
            std::rotate(after_gpus++, device, device + 1);
    }
    std::vector<std::string> names;
    for (const cl::Device &device : devices) {
        if (names.emplace_back(property<CL_DEVICE_NAME>(device)).find(part) == std::string::npos) continue;
        cl_int code = CL_SUCCESS;
        const cl::Context context(device, nullptr, nullptr, nullptr, &code);
        check_cl(code, "clCreateContext");
        return new_queue(context, device);
    }
    throw std::runtime_error(text("CLScheduler: name must be part of ", one_of(names), ", got ", part));
}

} // namespace

CLScheduler &CLScheduler::get() {
    static auto *const scheduler = new CLScheduler; // a driver may be gone by the time that statics are destroyed
    return *scheduler;
}

std::vector<cl::Device> CLScheduler::devices() {
    // Without a driver or a device these calls fail, and leave their lists empty.
    std::vector<cl::Platform> platforms;
    cl::Platform::get(&platforms);
    std::vector<cl::Device> all;
    for (const cl::Platform &platform : platforms) {
        std::vector<cl::Device> some;
        platform.getDevices(CL_DEVICE_TYPE_ALL, &some);
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

std::shared_ptr<gpu::Driver> CLScheduler::default_driver() {
    const char *name = secure_getenv("MUNTIN_OPENCL_DEVICE");
    return std::make_shared<gpu::ClDriver>(queue_on_device_named(name != nullptr ? name : ""));
}

void CLScheduler::default_init(ICLTuner *tuner, CLGEMMHeuristicsHandle * /*heuristics*/, CLBackendType /*backend*/) {
    device();
    set_tuner(tuner);
}

void CLScheduler::init(const std::string &name, ICLTuner *tuner) {
    set_queue(queue_on_device_named(name));
    set_tuner(tuner);
}

void CLScheduler::init(const cl::Context &context, const cl::CommandQueue &queue, const cl::Device &device,
                       ICLTuner *tuner, CLGEMMHeuristicsHandle * /*heuristics*/, CLBackendType /*backend*/) {
    if (property<CL_QUEUE_CONTEXT>(queue)() != context() || property<CL_QUEUE_DEVICE>(queue)() != device())
        throw_error("CLScheduler: queue must belong to the context and device given, got another's");
    set_queue(queue);
    set_tuner(tuner);
}

void CLScheduler::default_init_with_context(const cl::Device &device, const cl::Context &context, ICLTuner *tuner,
                                            CLGEMMHeuristicsHandle *heuristics) {
    init(context, new_queue(context, device), device, tuner, heuristics);
}

cl::Context &CLScheduler::context() { return driver_of(*this).context(); }

cl::CommandQueue &CLScheduler::queue() { return driver_of(*this).queue(); }

GPUTarget CLScheduler::target() {
    const std::string &name = driver_of(*this).traits().name;
    if (name.starts_with("Mali-T")) return GPUTarget::MIDGARD;
    if (!name.starts_with("Mali-G") && !name.starts_with("Immortalis-G")) return GPUTarget::UNKNOWN;
    const long model = std::strtol(&name[name.find("-G") + 2], nullptr, 10);
    if (model < 10 || (model > 100 && model % 100 >= 20)) return GPUTarget::FIFTHGEN;
    return model < 100 && model % 10 < 7 ? GPUTarget::BIFROST : GPUTarget::VALHALL;
}

void CLScheduler::set_context(const cl::Context &context) {
    set_queue(new_queue(context, property<CL_CONTEXT_DEVICES>(context).at(0)));
}

void CLScheduler::set_queue(const cl::CommandQueue &queue) {
    if (!is_initialised() || !driver_of(*this).move_to(queue)) use(std::make_shared<gpu::ClDriver>(queue));
}

void CLScheduler::enqueue(ICLKernel &kernel, bool flush) {
    kernel.run(kernel.window(), queue());
    if (flush) driver()->flush();
}

void CLScheduler::enqueue_op(ICLKernel &kernel, ITensorPack &tensors, bool flush) {
    kernel.run_op(tensors, kernel.window(), queue());
    if (flush) driver()->flush();
}

cl::Event CLScheduler::enqueue_sync_event() {
    cl::Event event;
    check_cl(queue().enqueueMarkerWithWaitList(nullptr, &event), "clEnqueueMarkerWithWaitList");
    return event;
}

Status CLTensorAllocator::import_memory(const cl::Buffer &buffer) {
    return status_of([&] { borrow(driver_of(CLScheduler::get()).borrow(buffer), info()); });
}

} // namespace arm_compute
