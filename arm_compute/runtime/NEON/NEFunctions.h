// Every CPU function. The NE prefix stands for NEON, and serves on x86 too.
#pragma once

#include "arm_compute/runtime/NEON/NEFunction.h"
#include "arm_compute/runtime/NEON/NEScheduler.h"
#include "arm_compute/runtime/functions/All.h"

namespace arm_compute {

#define MUNTIN_BACKEND Cpu
#define MUNTIN_NAMED(name) NE##name
#include "arm_compute/runtime/functions/Names.inc"

} // namespace arm_compute
