#include "arm_compute/runtime/SingleThreadScheduler.h"

namespace arm_compute {

void SingleThreadScheduler::schedule(ICPPKernel *kernel, const Hints &hints) { schedule_common(kernel, hints); }

void SingleThreadScheduler::schedule_op(ICPPKernel *kernel, const Hints &hints, const Window &window,
                                        ITensorPack &tensors) {
    schedule_common(kernel, hints, window, tensors);
}

void SingleThreadScheduler::run_workloads(std::vector<Workload> &workloads) {
    for (const Workload &workload : workloads) workload({.cpu_info = &cpu_info()});
}

} // namespace arm_compute
