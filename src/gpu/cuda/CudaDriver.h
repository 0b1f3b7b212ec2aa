#pragma once

#include "arm_compute/core/Error.h"
#include "arm_compute/core/GPU/Driver.h"
#include "src/gpu/cuda/Libraries.h"

namespace arm_compute::gpu {

/// Makes a context the calling thread's current one, for as long as it lives.
class InContext {
public:
    explicit InContext(CUcontext context) : _library(cuda()) { MUNTIN_CHECKED(cuda, cuCtxPushCurrent, context); }
    InContext(const InContext &) = delete;
    InContext &operator=(const InContext &) = delete;
    ~InContext() {
        CUcontext popped = nullptr;
        _library.cuCtxPopCurrent(&popped);
    }

private:
    const CudaLibrary &_library;
};

int cuda_device_count();
std::string cuda_device_name(int ordinal);

class CudaDriver final : public Driver {
public:
    /// It starts on the legacy default stream.
    explicit CudaDriver(int ordinal);
    CudaDriver(const CudaDriver &) = delete;
    CudaDriver &operator=(const CudaDriver &) = delete;
    ~CudaDriver() override;

    int ordinal() const { return _ordinal; }
    CUcontext context() const { return _context; }
    CUstream stream() const { return _stream; }
    void move_to(CUstream stream);
    /// Runs `release` in the context, once nothing is running there. Errors are dropped, since the driver may be
    /// shutting down.
    template <typename Release>
    void when_idle(Release release) const noexcept {
        status_of([&] {
            const InContext scope(_context);
            cuda().cuCtxSynchronize();
            release();
        });
    }

    const DeviceTraits &traits() const override { return _traits; }
    std::unique_ptr<Memory> allocate(size_t bytes) override;
    std::unique_ptr<Memory> borrow(const void *pointer);
    std::unique_ptr<Module> compile(const std::string &source) override;
    std::unique_ptr<Module> load(const std::string &binary) override;
    void multiply(const MatrixProduct &product) override;
    void sync() override;

private:
    int _ordinal;
    CUdevice _device = 0;
    int _capability = 0;
    DeviceTraits _traits;
    CUcontext _context = nullptr;
    CUstream _stream = nullptr;
    cublasHandle_t _blas = nullptr;
};

/// The memory must be a CudaDriver's.
inline void *pointer_of(const Memory &memory) {
    return reinterpret_cast<void *>(memory.facts().address); // NOLINT(performance-no-int-to-ptr): as CUDA gives it
}

} // namespace arm_compute::gpu
