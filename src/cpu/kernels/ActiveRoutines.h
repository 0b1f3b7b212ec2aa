#pragma once

#include "src/cpu/simd/Routines.h"

namespace arm_compute::cpu {

/// The inner loops of the instruction set that kernels are now configured for.
const simd::Routines &active_routines();

/// The loop for an op of the table, on types that its row allows.
simd::LoopInfo find_loop(const simd::LoopKey &key);

} // namespace arm_compute::cpu
