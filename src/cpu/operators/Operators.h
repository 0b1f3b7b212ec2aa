#pragma once

#include "arm_compute/core/CPP/ICPPKernel.h"
#include "arm_compute/core/Operation.h"

#include <memory>
#include <vector>

namespace arm_compute::cpu {

using Kernels = std::vector<std::unique_ptr<ICPPKernel>>;

/// The configured kernels that compute an operation, in order. Throws if the call is not valid.
Kernels make_kernels(const Operation &operation, const Call &call);

} // namespace arm_compute::cpu
