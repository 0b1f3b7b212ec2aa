#include "arm_compute/runtime/NEON/NEOperator.h"

#include "arm_compute/core/Validate.h"
#include "arm_compute/runtime/Scheduler.h"
#include "src/cpu/operators/Operators.h"
#include "src/runtime/scheduler/Partition.h"

namespace arm_compute {

NEOperator::NEOperator(const Operation &operation, const Call &call) {
    for (std::unique_ptr<ICPPKernel> &kernel : cpu::make_kernels(operation, call)) {
        const IScheduler::Hints hints(best_split_dimension(*kernel));
        _stages.push_back({std::move(kernel), hints});
    }
}

NEOperator::NEOperator(std::unique_ptr<ICPPKernel> kernel, const IScheduler::Hints &hints) {
    ARM_COMPUTE_ERROR_ON_UNCONFIGURED_KERNEL(kernel.get());
    _stages.push_back({std::move(kernel), hints});
}

size_t NEOperator::prepared_bytes() const {
    size_t bytes = 0;
    for (const Stage &stage : _stages) bytes = std::max(bytes, stage.kernel->traits().prepared_bytes);
    return bytes;
}

void NEOperator::prepare(ITensorPack &tensors) const {
    for (const Stage &stage : _stages) stage.kernel->prepare(tensors);
}

void NEOperator::run(ITensorPack &tensors) const {
    if (_stages.empty()) throw_error("NEOperator: is not configured");
    for (const Stage &stage : _stages) Scheduler::get().execute(*stage.kernel, stage.hints, tensors);
}

} // namespace arm_compute
