#include "src/gpu/cuda/CudaDriver.h"

#include "src/gpu/cuda/Compiler.h"

#include <array>

namespace arm_compute::gpu {
namespace {

class CudaEntry final : public Entry {
public:
    CudaEntry(const CudaDriver &driver, CUmodule module, const std::string &name) : _driver(driver) {
        const InContext scope(driver.context());
        MUNTIN_CHECKED(cuda, cuModuleGetFunction, &_function, module, name.c_str());
        MUNTIN_CHECKED(cuda, cuFuncGetAttribute, &_max_group_size, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, _function);
    }

    size_t max_group_size() const override { return static_cast<size_t>(_max_group_size); }

    void launch(const Argument *arguments, size_t count, size_t groups, size_t group_size) const override {
        std::array<void *, 32> pointers{};
        for (size_t i = 0; i < count; ++i) pointers.at(i) = const_cast<void *>(arguments[i].bytes);
        const InContext scope(_driver.context());
        MUNTIN_CHECKED(cuda, cuLaunchKernel, _function, static_cast<unsigned int>(groups), 1, 1,
                       static_cast<unsigned int>(group_size), 1, 1, 0, _driver.stream(), pointers.data(), nullptr);
    }

private:
    const CudaDriver &_driver;
    CUfunction _function = nullptr;
    int _max_group_size = 0;
};

class CudaModule final : public Module {
public:
    CudaModule(const CudaDriver &driver, std::string binary) : _driver(driver), _binary(std::move(binary)) {
        const InContext scope(driver.context());
        MUNTIN_CHECKED(cuda, cuModuleLoadData, &_module, _binary.c_str());
    }
    CudaModule(const CudaModule &) = delete;
    CudaModule &operator=(const CudaModule &) = delete;
    ~CudaModule() override {
        _driver.when_idle([&] { cuda().cuModuleUnload(_module); });
    }

    std::unique_ptr<Entry> entry(const std::string &name) const override {
        return std::make_unique<CudaEntry>(_driver, _module, name);
    }
    std::string binary() const override { return _binary; }

private:
    const CudaDriver &_driver;
    std::string _binary;
    CUmodule _module = nullptr;
};

CUdevice device_at(int ordinal) {
    if (const int count = cuda_device_count(); ordinal < 0 || ordinal >= count)
        throw_error("CUDAScheduler: ordinal must be below the number of devices, %d, got %d", count, ordinal);
    CUdevice device = 0;
    MUNTIN_CHECKED(cuda, cuDeviceGet, &device, ordinal);
    return device;
}

} // namespace

int cuda_device_count() {
    int count = 0;
    MUNTIN_CHECKED(cuda, cuDeviceGetCount, &count);
    return count;
}

std::string cuda_device_name(int ordinal) {
    std::array<char, 256> name{};
    MUNTIN_CHECKED(cuda, cuDeviceGetName, name.data(), static_cast<int>(name.size()) - 1, device_at(ordinal));
    return name.data();
}

CudaDriver::CudaDriver(int ordinal) : _ordinal(ordinal), _device(device_at(ordinal)) {
    int major = 0;
    int minor = 0;
    int version = 0;
    MUNTIN_CHECKED(cuda, cuDeviceGetAttribute, &major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, _device);
    MUNTIN_CHECKED(cuda, cuDeviceGetAttribute, &minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, _device);
    MUNTIN_CHECKED(cuda, cuDriverGetVersion, &version);
    _capability = 10 * major + minor;
    _traits = cuda_traits(cuda_device_name(ordinal), _capability, version);
    MUNTIN_CHECKED(cuda, cuDevicePrimaryCtxRetain, &_context, _device);
}

CudaDriver::~CudaDriver() {
    if (_blas != nullptr) when_idle([&] { cublas().cublasDestroy(_blas); });
    cuda().cuDevicePrimaryCtxRelease(_device);
}

void CudaDriver::move_to(CUstream stream) {
    // Work from different threads must stay in order, since it shares scratch memory.
    if (stream == CU_STREAM_PER_THREAD) throw_error("CUDAScheduler: stream must be one stream, got the per-thread one");
    const InContext scope(_context);
    CUcontext owner = nullptr;
    MUNTIN_CHECKED(cuda, cuStreamGetCtx, stream, &owner);
    if (owner != _context)
        throw_error("CUDAScheduler: stream must belong to the primary context of device %d, got another's", _ordinal);
    MUNTIN_CHECKED(cuda, cuCtxSynchronize); // the application may have destroyed the old stream
    _stream = stream;
}

std::unique_ptr<Module> CudaDriver::compile(const std::string &source) {
    return load(compile_for_cuda(source, _capability));
}

std::unique_ptr<Module> CudaDriver::load(const std::string &binary) {
    return std::make_unique<CudaModule>(*this, binary);
}

/// cuBLAS stores a column after another, so it sees each matrix transposed; and the output's transpose is b's times
/// a's.
void CudaDriver::multiply(const MatrixProduct &product) {
    const InContext scope(_context);
    if (_blas == nullptr) MUNTIN_CHECKED(cublas, cublasCreate, &_blas);
    MUNTIN_CHECKED(cublas, cublasSetStream, _blas, _stream);
    const auto &[output, a, b, rows, columns, depth, batches, alpha] = product;
    const auto values = [](const Matrices &matrices) {
        return static_cast<float *>(pointer_of(*matrices.memory)) + matrices.offset;
    };
    const auto turn = [](const Matrices &matrices) { return matrices.is_transposed ? CUBLAS_OP_T : CUBLAS_OP_N; };
    const auto narrow = [](size_t number) { return static_cast<int>(number); };
    const auto batch = [](const Matrices &matrices) { return static_cast<long long>(matrices.batch_pitch); };
    const float beta = 0;
    MUNTIN_CHECKED(cublas, cublasSgemmStridedBatched, _blas, turn(b), turn(a), narrow(columns), narrow(rows),
                   narrow(depth), &alpha, values(b), narrow(b.pitch), batch(b), values(a), narrow(a.pitch), batch(a),
                   &beta, values(output), narrow(output.pitch), batch(output), narrow(batches));
}

void CudaDriver::sync() {
    const InContext scope(_context);
    MUNTIN_CHECKED(cuda, cuStreamSynchronize, _stream);
}

} // namespace arm_compute::gpu
