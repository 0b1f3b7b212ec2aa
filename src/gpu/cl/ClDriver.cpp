#include "src/gpu/cl/ClDriver.h"

#include "arm_compute/core/Error.h"
#include "src/gpu/source/Files.h"

#include <clblast.h>

#include <algorithm>

namespace arm_compute::gpu {
namespace {

const char *meaning_of(cl_int code) {
    switch (code) {
    case CL_DEVICE_NOT_AVAILABLE: return ": the device is not available";
    case CL_COMPILER_NOT_AVAILABLE: return ": the driver has no compiler";
    case CL_MEM_OBJECT_ALLOCATION_FAILURE: return ": the device is out of memory";
    case CL_OUT_OF_RESOURCES: return ": the device is out of resources";
    case CL_OUT_OF_HOST_MEMORY: return ": the host is out of memory";
    case CL_INVALID_DEVICE: return ": the device is not valid";
    case CL_INVALID_CONTEXT: return ": the context is not valid";
    case CL_INVALID_COMMAND_QUEUE: return ": the queue is not valid";
    case CL_INVALID_OPERATION: return ": the operation is not allowed, such as by a buffer's flags";
    default: return "";
    }
}

cl::CommandQueue in_order(const cl::CommandQueue &queue) {
    if ((property<CL_QUEUE_PROPERTIES>(queue) & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0)
        throw_error("CLScheduler: queue must run its commands in order, got an out-of-order one");
    return queue;
}

class ClEntry final : public Entry {
public:
    ClEntry(ClDriver &driver, const cl::Program &program, const std::string &name) : _driver(driver) {
        cl_int code = CL_SUCCESS;
        _kernel = cl::Kernel(program, name.c_str(), &code);
        check_cl(code, "clCreateKernel");
        check_cl(_kernel.getWorkGroupInfo(driver.device(), CL_KERNEL_WORK_GROUP_SIZE, &_max_group_size), "a query");
        _max_group_size = std::min(_max_group_size, property<CL_DEVICE_MAX_WORK_ITEM_SIZES>(driver.device()).at(0));
    }

    size_t max_group_size() const override { return _max_group_size; }

    void launch(const Argument *arguments, size_t count, size_t groups, size_t group_size) const override {
        for (cl_uint i = 0; i < count; ++i)
            check_cl(clSetKernelArg(_kernel(), i, arguments[i].size, arguments[i].bytes), "clSetKernelArg");
        check_cl(_driver.queue().enqueueNDRangeKernel(_kernel, cl::NullRange, groups * group_size, group_size),
                 "clEnqueueNDRangeKernel");
    }

private:
    ClDriver &_driver;
    cl::Kernel _kernel;
    size_t _max_group_size = 0;
};

class ClModule final : public Module {
public:
    ClModule(ClDriver &driver, cl::Program program) : _driver(driver), _program(std::move(program)) {}

    std::unique_ptr<Entry> entry(const std::string &name) const override {
        return std::make_unique<ClEntry>(_driver, _program, name);
    }

    /// There is a binary for each of the context's devices, and all but this one's are empty.
    std::string binary() const override {
        const auto binaries = property<CL_PROGRAM_BINARIES>(_program);
        const auto built = std::ranges::max_element(binaries, {}, std::ranges::size);
        return {built->begin(), built->end()};
    }

private:
    ClDriver &_driver;
    cl::Program _program;
};

} // namespace

void check_cl(cl_int code, const char *call) {
    if (code != CL_SUCCESS) throw_error("OpenCL: %s failed with error %d%s", call, code, meaning_of(code));
}

ClDriver::ClDriver(const cl::CommandQueue &queue)
    : _queue(in_order(queue)), _context(property<CL_QUEUE_CONTEXT>(queue)), _device(property<CL_QUEUE_DEVICE>(queue)),
      _options("-cl-std=CL1.2 -w") {
    const std::string name = property<CL_DEVICE_NAME>(_device);
    const std::string version = property<CL_DEVICE_VERSION>(_device);
    if (version.starts_with("OpenCL 1.0 ") || version.starts_with("OpenCL 1.1 "))
        throw_error("CLScheduler: %s must have OpenCL 1.2 or later, got %s", name.c_str(), version.c_str());
    if ((property<CL_DEVICE_SINGLE_FP_CONFIG>(_device) & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) != 0)
        _options += " -cl-fp32-correctly-rounded-divide-sqrt";
    _traits = {name,
               name + '\n' + version + '\n' + property<CL_DRIVER_VERSION>(_device) + '\n' + _options,
               std::string(files::ClPrelude),
               static_cast<size_t>(property<CL_DEVICE_LOCAL_MEM_SIZE>(_device)),
               property<CL_DEVICE_EXTENSIONS>(_device).find("cl_khr_fp64") != std::string::npos,
               (property<CL_DEVICE_TYPE>(_device) & (CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_GPU)) == CL_DEVICE_TYPE_CPU};
}

bool ClDriver::move_to(const cl::CommandQueue &queue) {
    if (property<CL_QUEUE_CONTEXT>(in_order(queue))() != _context() || property<CL_QUEUE_DEVICE>(queue)() != _device())
        return false;
    sync();
    _queue = queue;
    return true;
}

std::unique_ptr<Module> ClDriver::compile(const std::string &source) {
    cl_int code = CL_SUCCESS;
    const cl::Program program(_context, source, false, &code);
    check_cl(code, "clCreateProgramWithSource");
    return build(program);
}

std::unique_ptr<Module> ClDriver::load(const std::string &binary) {
    cl_int code = CL_SUCCESS;
    const cl::Program program(_context, {_device}, cl::Program::Binaries{{binary.begin(), binary.end()}}, nullptr,
                              &code);
    check_cl(code, "clCreateProgramWithBinary");
    return build(program);
}

std::unique_ptr<Module> ClDriver::build(const cl::Program &program) {
    const cl_int code = clBuildProgram(program(), 1, &_device(), _options.c_str(), nullptr, nullptr);
    if (code == CL_BUILD_PROGRAM_FAILURE) {
        throw std::runtime_error("OpenCL: a kernel did not compile for " + _traits.name + ":\n" +
                                 program.getBuildInfo<CL_PROGRAM_BUILD_LOG>(_device));
    }
    check_cl(code, "clBuildProgram");
    return std::make_unique<ClModule>(*this, program);
}

void ClDriver::multiply(const MatrixProduct &product) {
    const auto &[output, a, b, rows, columns, depth, batches, alpha] = product;
    const auto handle = [](const Matrices &matrices) { return buffer_of(*matrices.memory)(); };
    const auto turn = [](const Matrices &matrices) {
        return matrices.is_transposed ? clblast::Transpose::kYes : clblast::Transpose::kNo;
    };
    const size_t a_lines = a.is_transposed ? depth : rows;
    const size_t b_lines = b.is_transposed ? columns : depth;
    // Its kernels index with int.
    const auto last_of = [&](const Matrices &matrices, size_t lines) {
        return matrices.offset + matrices.pitch * lines + matrices.batch_pitch * (product.batches - 1);
    };
    if (std::max({last_of(output, rows), last_of(a, a_lines), last_of(b, b_lines)}) > INT32_MAX)
        throw_error("OpenCL: a matrix product's tensors must lie within the first 2^31 values of their buffers");
    constexpr auto layout = clblast::Layout::kRowMajor;
    // For large matrices, CLBlast's batches ignore the offset and batch pitch of any that it need not pad.
    const auto is_compact = [&](const Matrices &matrices, size_t lines) {
        return matrices.offset == 0 && matrices.batch_pitch == matrices.pitch * lines;
    };
    if (batches > 1 && is_compact(output, rows) && is_compact(a, a_lines) && is_compact(b, b_lines)) {
        check_cl(static_cast<cl_int>(clblast::GemmStridedBatched(layout, turn(a), turn(b), rows, columns, depth, alpha,
                                                                 handle(a), 0, a.pitch, a.batch_pitch, handle(b), 0,
                                                                 b.pitch, b.batch_pitch, 0.f, handle(output), 0,
                                                                 output.pitch, output.batch_pitch, batches, &_queue())),
                 "CLBlast's batched GEMM");
        return;
    }
    for (size_t batch = 0; batch < batches; ++batch) {
        const auto start = [&](const Matrices &matrices) { return matrices.offset + batch * matrices.batch_pitch; };
        check_cl(static_cast<cl_int>(clblast::Gemm(layout, turn(a), turn(b), rows, columns, depth, alpha, handle(a),
                                                   start(a), a.pitch, handle(b), start(b), b.pitch, 0.f, handle(output),
                                                   start(output), output.pitch, &_queue())),
                 "CLBlast's GEMM");
    }
}

} // namespace arm_compute::gpu
