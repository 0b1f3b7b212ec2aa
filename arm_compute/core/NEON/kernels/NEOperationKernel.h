#pragma once

#include "arm_compute/core/NEON/INEKernel.h"
#include "arm_compute/core/Operation.h"

#include <memory>

namespace arm_compute {

/// The base of the library's kernels that an application schedules by hand, with schedule_op().
/// The pack holds the inputs as ACL_SRC_0 and up, and the output as ACL_DST.
class MUNTIN_API NEOperationKernel : public INEKernel {
public:
    void run_op(ITensorPack &tensors, const Window &window, const ThreadInfo &info) override;
    Window input_window(int id, const ITensorInfo &input, const Window &output) const override;

protected:
    void set_up(const Operation &operation, std::vector<const ITensorInfo *> inputs, ITensorInfo *output);

private:
    ICPPKernel &kernel() const;

    std::unique_ptr<ICPPKernel> _kernel;
};

} // namespace arm_compute
