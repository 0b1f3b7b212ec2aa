#pragma once

#include "arm_compute/core/Operation.h"
#include "arm_compute/runtime/IScheduler.h"

#include <memory>

namespace arm_compute {

/// The CPU kernel of one operation, configured on infos. It has no state, so threads can share it.
/// The pack holds the inputs as ACL_SRC_0 and up, and the output as ACL_DST.
class MUNTIN_API NEOperator {
public:
    NEOperator() = default;
    /// Throws if the call is not valid. The output must be described already; see infer_output().
    NEOperator(const Operation &operation, const Call &call);
    /// An application's own configured kernel.
    explicit NEOperator(std::unique_ptr<ICPPKernel> kernel, const IScheduler::Hints &hints = Window::DimY);

    /// Throws what the constructor would, except that the output need not be described.
    static void check(const Operation &operation, const Call &call) { infer_output(operation, call); }

    /// The size of the U8 tensor ACL_INT_0 that prepare() fills and run() reads; 0 if there is none.
    size_t prepared_bytes() const;
    void prepare(ITensorPack &tensors) const;
    void run(ITensorPack &tensors) const;

    /// Null if the operator is not configured.
    ICPPKernel *kernel() const { return _kernel.get(); }
    const IScheduler::Hints &hints() const { return _hints; }

private:
    ICPPKernel &configured_kernel() const;

    std::unique_ptr<ICPPKernel> _kernel;
    IScheduler::Hints _hints{Window::DimY};
};

} // namespace arm_compute
