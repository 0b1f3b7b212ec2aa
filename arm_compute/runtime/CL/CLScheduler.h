#pragma once

#include "arm_compute/core/CL/ICLKernel.h"
#include "arm_compute/runtime/CL/CLTuner.h"
#include "arm_compute/runtime/GPU/Scheduler.h"

namespace arm_compute {

/// CLBlast has its own heuristics, so none of these can be made.
class CLGEMMHeuristicsHandle;
enum class CLBackendType { Native };
/// The architecture of an Arm Mali GPU.
enum class GPUTarget { UNKNOWN, MIDGARD, BIFROST, VALHALL, FIFTHGEN };

/// The OpenCL device and queue that CL tensors and functions use. The queue must be in order.
class MUNTIN_API CLScheduler final : public gpu::Scheduler {
public:
    static CLScheduler &get();
    /// Every device of every platform; none if there is no driver.
    static std::vector<cl::Device> devices();

    /// Unless it is initialised already, takes the first device whose name holds $MUNTIN_OPENCL_DEVICE, a GPU if it
    /// can.
    void default_init(ICLTuner *tuner = nullptr, CLGEMMHeuristicsHandle *heuristics = nullptr,
                      CLBackendType backend = CLBackendType::Native);
    /// The first device whose name holds `name`, a GPU if it can.
    void init(const std::string &name, ICLTuner *tuner = nullptr);
    /// The application's own context and queue.
    void init(const cl::Context &context, const cl::CommandQueue &queue, const cl::Device &device,
              ICLTuner *tuner = nullptr, CLGEMMHeuristicsHandle *heuristics = nullptr,
              CLBackendType backend = CLBackendType::Native);
    /// The application's context, with a new queue.
    void default_init_with_context(const cl::Device &device, const cl::Context &context, ICLTuner *tuner = nullptr,
                                   CLGEMMHeuristicsHandle *heuristics = nullptr);

    cl::Context &context();
    cl::CommandQueue &queue();
    GPUTarget target();
    /// Takes the context's first device, and a new queue.
    void set_context(const cl::Context &context);
    /// Waits for the old queue. Tensors and functions move to the new one, if it has the same context and device.
    /// No other thread may be using them meanwhile.
    void set_queue(const cl::CommandQueue &queue);

    void enqueue(ICLKernel &kernel, bool flush = true);
    void enqueue_op(ICLKernel &kernel, ITensorPack &tensors, bool flush = true);
    /// An event that completes when all that has been enqueued so far has.
    cl::Event enqueue_sync_event();

private:
    CLScheduler() = default;

    std::shared_ptr<gpu::Driver> default_driver() override;
};

} // namespace arm_compute
