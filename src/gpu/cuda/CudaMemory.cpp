#include "src/gpu/cuda/CudaDriver.h"

#include <tuple>

namespace arm_compute::gpu {
namespace {

class CudaMemory final : public Memory {
public:
    CudaMemory(CudaDriver &driver, CUdeviceptr start, size_t bytes, bool is_owned)
        : Memory({driver.shared_from_this(), bytes, nullptr, start}), _driver(driver), _start(start),
          _is_owned(is_owned) {}
    CudaMemory(const CudaMemory &) = delete;
    CudaMemory &operator=(const CudaMemory &) = delete;
    ~CudaMemory() override {
        if (_is_owned) _driver.when_idle([&] { cuda().cuMemFree(_start); });
    }

    Argument pointer() const override { return {&_start, sizeof _start}; }

    void clear() const override {
        const InContext scope(_driver.context());
        MUNTIN_CHECKED(cuda, cuMemsetD8Async, _start, 0, facts().bytes, _driver.stream());
    }

    void copy(size_t offset, const Memory &source, size_t source_offset, size_t bytes) const override {
        const InContext scope(_driver.context());
        MUNTIN_CHECKED(cuda, cuMemcpyAsync, _start + offset, source.facts().address + source_offset, bytes,
                       _driver.stream());
    }

    void read(const Rows &rows) const override {
        const InContext scope(_driver.context());
        if (rows.count == 1) {
            MUNTIN_CHECKED(cuda, cuMemcpyDtoHAsync, rows.host, _start + rows.offset, rows.width, _driver.stream());
        } else {
            CUDA_MEMCPY2D copy = plane_of(rows);
            std::tie(copy.srcMemoryType, copy.srcDevice, copy.srcPitch) =
                std::tuple(CU_MEMORYTYPE_UNIFIED, _start + rows.offset, rows.pitch);
            std::tie(copy.dstMemoryType, copy.dstHost, copy.dstPitch) =
                std::tuple(CU_MEMORYTYPE_HOST, rows.host, rows.host_pitch);
            MUNTIN_CHECKED(cuda, cuMemcpy2DAsync, &copy, _driver.stream());
        }
        _driver.sync();
    }

    void write(const Rows &rows) const override {
        const InContext scope(_driver.context());
        if (rows.count == 1) {
            MUNTIN_CHECKED(cuda, cuMemcpyHtoDAsync, _start + rows.offset, rows.host, rows.width, _driver.stream());
        } else {
            CUDA_MEMCPY2D copy = plane_of(rows);
            std::tie(copy.srcMemoryType, copy.srcHost, copy.srcPitch) =
                std::tuple(CU_MEMORYTYPE_HOST, rows.host, rows.host_pitch);
            std::tie(copy.dstMemoryType, copy.dstDevice, copy.dstPitch) =
                std::tuple(CU_MEMORYTYPE_UNIFIED, _start + rows.offset, rows.pitch);
            MUNTIN_CHECKED(cuda, cuMemcpy2DAsync, &copy, _driver.stream());
        }
        _driver.sync();
    }

private:
    static CUDA_MEMCPY2D plane_of(const Rows &rows) {
        CUDA_MEMCPY2D copy{};
        copy.WidthInBytes = rows.width;
        copy.Height = rows.count;
        return copy;
    }

    CudaDriver &_driver;
    CUdeviceptr _start;
    bool _is_owned;
};

} // namespace

std::unique_ptr<Memory> CudaDriver::allocate(size_t bytes) {
    const InContext scope(_context);
    CUdeviceptr start = 0;
    MUNTIN_CHECKED(cuda, cuMemAlloc, &start, bytes);
    return std::make_unique<CudaMemory>(*this, start, bytes, true);
}

std::unique_ptr<Memory> CudaDriver::borrow(const void *pointer) {
    const InContext scope(_context);
    CUdeviceptr start = 0;
    if (cuda().cuPointerGetAttribute(&start, CU_POINTER_ATTRIBUTE_DEVICE_POINTER,
                                     reinterpret_cast<uintptr_t>(pointer)) != CUDA_SUCCESS)
        throw_error("import_memory: device_pointer must be memory that %s can reach, got %p", _traits.name.c_str(),
                    pointer);
    CUdeviceptr range_start = 0;
    size_t range_size = 0;
    MUNTIN_CHECKED(cuda, cuPointerGetAttribute, &range_start, CU_POINTER_ATTRIBUTE_RANGE_START_ADDR, start);
    MUNTIN_CHECKED(cuda, cuPointerGetAttribute, &range_size, CU_POINTER_ATTRIBUTE_RANGE_SIZE, start);
    return std::make_unique<CudaMemory>(*this, start, range_start + range_size - start, false);
}

} // namespace arm_compute::gpu
