#include "arm_compute/runtime/CUDA/CUDAScheduler.h"

#include "arm_compute/runtime/CUDA/CUDATensor.h"
#include "src/gpu/cuda/CudaDriver.h"

namespace arm_compute {
namespace {

/// The scheduler keeps it alive.
gpu::CudaDriver &driver_of(gpu::Scheduler &scheduler) { return static_cast<gpu::CudaDriver &>(*scheduler.driver()); }

/// The last row ends the buffer, with no gap after it.
TensorInfo with_pitch(TensorInfo info, size_t pitch) {
    const TensorShape shape = info.tensor_shape();
    const size_t row = shape[0] * info.element_size();
    if (info.total_size() == 0)
        throw_error("import_memory: the tensor must have a shape and a type, to be given a pitch");
    if (pitch < row) throw_error("import_memory: pitch must be at least a row's %zu bytes, got %zu", row, pitch);
    if (pitch > PTRDIFF_MAX / shape.total_size_upper(1))
        throw_error("import_memory: pitch must not make the size overflow, got %zu", pitch);
    Strides strides(info.element_size());
    for (size_t d = 1; d < shape.num_dimensions(); ++d)
        strides.set(d, static_cast<int64_t>(pitch * (shape.total_size_lower(d) / shape[0])));
    const Format format = info.format();
    info.init(shape, info.num_channels(), info.data_type(), strides, 0, pitch * (shape.total_size_upper(1) - 1) + row);
    info.set_format(format);
    return info;
}

} // namespace

CUDAScheduler &CUDAScheduler::get() {
    static auto *const scheduler = new CUDAScheduler; // the driver may be gone by the time that statics are destroyed
    return *scheduler;
}

std::vector<std::string> CUDAScheduler::devices() {
    std::vector<std::string> names;
    if (!status_of(gpu::cuda)) return names;
    names.reserve(static_cast<size_t>(gpu::cuda_device_count()));
    for (int ordinal = 0; ordinal < gpu::cuda_device_count(); ++ordinal)
        names.push_back(gpu::cuda_device_name(ordinal));
    return names;
}

std::shared_ptr<gpu::Driver> CUDAScheduler::default_driver() { return std::make_shared<gpu::CudaDriver>(0); }

void CUDAScheduler::default_init(CUDATuner *tuner) {
    device();
    set_tuner(tuner);
}

void CUDAScheduler::init(CUstream_st *stream, int ordinal, CUDATuner *tuner) {
    if (is_initialised() && driver_of(*this).ordinal() == ordinal) {
        set_stream(stream);
    } else {
        const auto driver = std::make_shared<gpu::CudaDriver>(ordinal);
        driver->move_to(stream);
        use(driver);
    }
    set_tuner(tuner);
}

CUctx_st *CUDAScheduler::context() { return driver_of(*this).context(); }

CUstream_st *CUDAScheduler::stream() { return driver_of(*this).stream(); }

void CUDAScheduler::set_stream(CUstream_st *stream) { driver_of(*this).move_to(stream); }

void *ICUDATensor::device_pointer() const { return memory() != nullptr ? gpu::pointer_of(*memory()) : nullptr; }

Status CUDATensorAllocator::import_memory(void *device_pointer, size_t pitch) {
    return status_of([&] {
        borrow(driver_of(CUDAScheduler::get()).borrow(device_pointer), pitch != 0 ? with_pitch(info(), pitch) : info());
    });
}

} // namespace arm_compute
