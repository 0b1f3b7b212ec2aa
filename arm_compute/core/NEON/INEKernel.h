#pragma once

#include "arm_compute/core/CPP/ICPPKernel.h"

namespace arm_compute {

using INEKernel = ICPPKernel;

} // namespace arm_compute
