#pragma once

#include "arm_compute/core/IKernel.h"
#include "arm_compute/core/ITensorPack.h"

#include <vector>

namespace arm_compute {

/// A kernel with the tensors that it runs on.
struct Step {
    IKernel *kernel;
    /// It writes those from ACL_DST to before ACL_INT_0, and reads the rest.
    ITensorPack tensors;
    /// For messages.
    std::string function{};
    /// Where to cut a kernel that does not declare that.
    unsigned int split_dimension = Window::DimY;
    /// If given, it expires when the function is configured again.
    std::weak_ptr<const void> configuration{};
};

/// An operation bound to tensors. The usual order is init, configure, allocate or import, fill, run.
class MUNTIN_API IFunction {
public:
    virtual ~IFunction() = default;

    virtual void run() = 0;
    /// Does now the one-off work that the first run() would otherwise do.
    virtual void prepare() {}
    /// The kernels that run() runs, in order; none if the function does not say.
    virtual std::vector<Step> steps() const { return {}; }
};

} // namespace arm_compute
