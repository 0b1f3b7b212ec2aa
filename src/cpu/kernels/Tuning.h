// Rewrites of one operation's program that a CPU runs faster: fixed point for quantised sums and products, and a table.
#pragma once

#include "src/cpu/kernels/ByteMaps.h"

namespace arm_compute::cpu {

TunedProgram tune(const ops::Program &program);

} // namespace arm_compute::cpu
