#pragma once

#include "arm_compute/runtime/GPU/Scheduler.h"

// What CUstream and cudaStream_t, and CUcontext, point to. With these an application needs no CUDA header.
struct CUstream_st;
struct CUctx_st;

namespace arm_compute {

using CUDATuner = gpu::Tuner;

/// The CUDA device and stream that CUDA tensors and functions use. They work in the device's primary context, which the
/// CUDA runtime shares, and leave each thread's current context as it was.
class MUNTIN_API CUDAScheduler final : public gpu::Scheduler {
public:
    static CUDAScheduler &get();
    /// The devices' names, by ordinal; none if there is no driver.
    static std::vector<std::string> devices();

    /// Unless it is initialised already, takes device 0 and its legacy default stream.
    void default_init(CUDATuner *tuner = nullptr);
    /// The application's stream, of the primary context of the device with this ordinal. Null is the default stream.
    void init(CUstream_st *stream, int ordinal = 0, CUDATuner *tuner = nullptr);

    CUctx_st *context();
    CUstream_st *stream();
    /// Waits for the old stream. Tensors and functions move to the new one, and no other thread may be using them
    /// meanwhile.
    void set_stream(CUstream_st *stream);

private:
    CUDAScheduler() = default;

    std::shared_ptr<gpu::Driver> default_driver() override;
};

} // namespace arm_compute
