#pragma once

#include "src/cpu/kernels/Operands.h"
#include "src/ops/Program.h"

#include <bitset>

namespace arm_compute::cpu {

/// An elementwise program with a loop chosen for each instruction.
///
/// Its values live in slots: the output in 0, the inputs next, and then the intermediate results.
struct CompiledProgram {
    static constexpr size_t max_slots = 12;

    struct Stage {
        simd::LoopInfo loop;
        /// The result's slot, then the operands'.
        std::array<uint8_t, simd::max_loop_operands> slots;
        ops::Parameters parameters;
    };

    explicit CompiledProgram(const ops::Program &program);

    const simd::Routines &routines;
    std::vector<Stage> stages;
    /// The size of one value in each slot.
    std::vector<size_t> sizes;
    size_t total_size = 0;
    /// The slots that only loops with a run_by_number read, and only as that number.
    std::bitset<max_slots> is_number_enough;
    /// The slots that are tensors.
    size_t operands;
    /// The lanes in the largest group of any stage. Every stage can run on a multiple of it.
    size_t lanes = 1;
    /// Roughly the cycles for one value.
    float cost = 0;
};

} // namespace arm_compute::cpu
