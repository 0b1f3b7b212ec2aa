#pragma once

#include "arm_compute/core/CPP/ICPPKernel.h"
#include "arm_compute/core/Operation.h"

#include <memory>

namespace arm_compute::cpu {

/// The configured kernel that computes an operation. Throws if the call is not valid.
std::unique_ptr<ICPPKernel> make_kernel(const Operation &operation, const Call &call);

} // namespace arm_compute::cpu
