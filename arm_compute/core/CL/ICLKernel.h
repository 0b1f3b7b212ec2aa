#pragma once

#include "arm_compute/core/CL/OpenCL.h"
#include "arm_compute/core/IKernel.h"
#include "arm_compute/core/ITensorPack.h"

namespace arm_compute {

/// An application's own OpenCL kernel. It overrides run() if it holds its tensors, and otherwise run_op().
class ICLKernel : public IKernel {
public:
    virtual void run(const Window & /*window*/, cl::CommandQueue & /*queue*/) {
        throw_error("ICLKernel::run: this kernel takes its tensors in a pack; use enqueue_op()");
    }
    virtual void run_op(ITensorPack & /*tensors*/, const Window & /*window*/, cl::CommandQueue & /*queue*/) {
        throw_error("ICLKernel::run_op: this kernel takes no pack; use enqueue()");
    }
};

} // namespace arm_compute
