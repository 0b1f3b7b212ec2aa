#pragma once

#include "arm_compute/core/CL/OpenCL.h"
#include "arm_compute/core/GPU/Driver.h"

namespace arm_compute::gpu {

/// Throws unless the code is CL_SUCCESS.
void check_cl(cl_int code, const char *call);

/// One property of an OpenCL object.
template <auto Name, typename Object>
auto property(const Object &object) {
    cl_int code = CL_SUCCESS;
    auto value = object.template getInfo<Name>(&code);
    check_cl(code, "a query");
    return value;
}

class ClDriver final : public Driver {
public:
    /// Takes the queue's context and device.
    explicit ClDriver(const cl::CommandQueue &queue);

    cl::Context &context() { return _context; }
    const cl::Device &device() const { return _device; }
    cl::CommandQueue &queue() { return _queue; }
    /// Returns false if the queue has another context or device.
    bool move_to(const cl::CommandQueue &queue);

    const DeviceTraits &traits() const override { return _traits; }
    std::unique_ptr<Memory> allocate(size_t bytes) override;
    std::unique_ptr<Memory> borrow(const cl::Buffer &buffer);
    std::unique_ptr<Module> compile(const std::string &source) override;
    std::unique_ptr<Module> load(const std::string &binary) override;
    void multiply(const MatrixProduct &product) override;
    void flush() override { check_cl(_queue.flush(), "clFlush"); }
    void sync() override { check_cl(_queue.finish(), "clFinish"); }

private:
    std::unique_ptr<Module> build(const cl::Program &program);

    cl::CommandQueue _queue;
    cl::Context _context;
    cl::Device _device;
    std::string _options;
    DeviceTraits _traits;
};

/// The memory must be a ClDriver's.
const cl::Buffer &buffer_of(const Memory &memory);

} // namespace arm_compute::gpu
