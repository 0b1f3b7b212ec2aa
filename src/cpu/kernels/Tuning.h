// Rewrites of an elementwise program that a CPU runs faster: fixed point for quantised sums and products, and a table
// for any long way from one byte to another.
#pragma once

#include "src/ops/Program.h"

#include <memory>

namespace arm_compute::cpu {

struct TunedProgram {
    ops::Program program;
    /// What a Lookup in the program points to.
    std::unique_ptr<std::array<uint8_t, 256>> table{};
};

TunedProgram tune(const ops::Program &program);

} // namespace arm_compute::cpu
