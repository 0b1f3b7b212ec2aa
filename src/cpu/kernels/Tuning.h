// Rewrites of an elementwise program that a CPU runs faster: fixed point for quantised sums and products, a table for
// any long way from one byte to another, and one loop for two quick ops.
#pragma once

#include "src/ops/Program.h"

#include <memory>

namespace arm_compute::cpu {

struct TunedProgram {
    ops::Program program;
    /// What a Lookup in the program points to.
    std::unique_ptr<std::array<uint8_t, 256>> table{};
};

/// For one operation.
TunedProgram tune(const ops::Program &program);
/// For programs that were tuned and then merged. It keeps every bit, and the operands.
TunedProgram tune_merged(const ops::Program &program, bool is_in_place);

} // namespace arm_compute::cpu
