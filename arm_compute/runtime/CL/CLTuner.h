#pragma once

#include "arm_compute/core/GPU/Tuner.h"

namespace arm_compute {

using ICLTuner = gpu::Tuner;
using CLTuner = gpu::Tuner;

} // namespace arm_compute
