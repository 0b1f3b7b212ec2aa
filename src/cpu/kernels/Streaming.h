#pragma once

#include "arm_compute/core/Operation.h"
#include "src/cpu/simd/Routines.h"

namespace arm_compute::cpu {

/// Streaming, where a call's tensors are so large that the result would leave the cache before anything read it.
simd::Stores stores_for(const Call &call);

} // namespace arm_compute::cpu
