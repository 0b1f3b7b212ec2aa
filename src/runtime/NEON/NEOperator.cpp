#include "arm_compute/runtime/NEON/NEOperator.h"

#include "arm_compute/core/Validate.h"
#include "arm_compute/runtime/Scheduler.h"
#include "src/cpu/operators/Operators.h"
#include "src/runtime/scheduler/Partition.h"

namespace arm_compute {

NEOperator::NEOperator(const Operation &operation, const Call &call)
    : _kernel(cpu::make_kernel(operation, call)), _hints(best_split_dimension(*_kernel)) {}

NEOperator::NEOperator(std::unique_ptr<ICPPKernel> kernel, const IScheduler::Hints &hints)
    : _kernel(std::move(kernel)), _hints(hints) {
    ARM_COMPUTE_ERROR_ON_UNCONFIGURED_KERNEL(_kernel.get());
}

size_t NEOperator::prepared_bytes() const { return configured_kernel().traits().prepared_bytes; }

void NEOperator::prepare(ITensorPack &tensors) const { configured_kernel().prepare(tensors); }

void NEOperator::run(ITensorPack &tensors) const { Scheduler::get().execute(configured_kernel(), _hints, tensors); }

ICPPKernel &NEOperator::configured_kernel() const {
    if (_kernel == nullptr) throw_error("NEOperator: is not configured");
    return *_kernel;
}

} // namespace arm_compute
