#pragma once

#include "arm_compute/core/CPP/ICPPKernel.h"
#include "src/runtime/scheduler/ThreadMemory.h"

namespace arm_compute {

/// A pack with no tensors means a kernel that holds its own.
inline void run_kernel(ICPPKernel &kernel, ITensorPack &tensors, const Window &window, const ThreadInfo &info) {
    if (tensors.empty()) {
        kernel.run(window, info);
    } else {
        kernel.run_op(tensors, window, info);
    }
}

/// Stands in, for one run, for a kernel that needs scratch memory or reduces, and needs neither itself: any scheduler
/// can run it. For a reduction, its window counts the chunks along X.
class KernelWithMemory final : public ICPPKernel {
public:
    KernelWithMemory(ICPPKernel &kernel, const Window &window);

    const char *name() const override { return _kernel.name(); }
    bool is_parallelisable() const override { return _kernel.is_parallelisable(); }
    size_t get_mws(const CPUInfo &cpu, size_t thread_count) const override {
        return reduces() ? 1 : _kernel.get_mws(cpu, thread_count);
    }
    void run_op(ITensorPack &tensors, const Window &part, const ThreadInfo &info) override;
    void run(const Window &part, const ThreadInfo &info) override;

    bool reduces() const { return _partial_stride != 0; }
    /// Combines the chunks' results in order, and has the kernel write its output.
    void finish_reduction(ITensorPack &tensors) const;

private:
    std::byte *partial(size_t chunk) const { return _partials.data() + chunk * _partial_stride; }
    Window window_of(size_t chunk) const;

    ICPPKernel &_kernel;
    const Window &_whole;
    size_t _partial_stride;
    size_t _chunks;
    ThreadMemory _partials;
};

} // namespace arm_compute
