#pragma once

#include "arm_compute/core/Operation.h"
#include "src/cpu/simd/Routines.h"

namespace arm_compute::cpu {

/// The inner loops of the instruction set that kernels are now configured for.
const simd::Routines &active_routines();

/// The loop for an op of the table, on types that its row allows.
simd::LoopInfo find_loop(const simd::LoopKey &key);

/// Streaming, where a call's tensors are so large that the result would leave the cache before anything read it.
simd::Stores stores_for(const Call &call);

} // namespace arm_compute::cpu
