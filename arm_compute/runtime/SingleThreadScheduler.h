#pragma once

#include "arm_compute/runtime/IScheduler.h"

namespace arm_compute {

/// Runs everything on the calling thread, whatever count it is asked for.
class MUNTIN_API SingleThreadScheduler : public IScheduler {
public:
    void set_num_threads(unsigned int /*num_threads*/) override {}
    unsigned int num_threads() const override { return 1; }
    void schedule(ICPPKernel *kernel, const Hints &hints) override;
    void schedule_op(ICPPKernel *kernel, const Hints &hints, const Window &window, ITensorPack &tensors) override;

protected:
    void run_workloads(std::vector<Workload> &workloads) override;
};

} // namespace arm_compute
