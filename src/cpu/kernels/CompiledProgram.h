#pragma once

#include "src/cpu/kernels/Operands.h"
#include "src/ops/Program.h"

namespace arm_compute::cpu {

/// An elementwise program with a loop chosen for each instruction.
///
/// Its values live in slots: the outputs, the inputs, the numbers, and then the intermediate results, which take turns.
struct CompiledProgram {
    struct Slot {
        /// Of one value.
        size_t size;
        /// Whether only loops with a run_by_number read it, and only as that number.
        bool is_number_enough = true;
        /// A number, repeated to fill a group.
        std::vector<uint8_t> group{};
    };

    struct Stage {
        simd::LoopInfo loop;
        /// The result's slot, then the operands'.
        std::array<uint32_t, simd::max_loop_operands> slots;
        ops::Parameters parameters;
        /// Whether it writes an output that no stage reads.
        bool is_final;
    };

    explicit CompiledProgram(const ops::Program &program);

    const simd::Routines &routines;
    std::vector<Stage> stages;
    std::vector<Slot> slots;
    /// The slots that are tensors, and those of them that are written.
    size_t operands, outputs;
    /// The bytes of one value in every slot but the numbers'.
    size_t total_size = 0;
    /// The lanes in the largest group of any stage. Every stage can run on a multiple of it.
    size_t lanes = 1;
    /// Roughly the cycles for one value.
    float cost = 0;
};

} // namespace arm_compute::cpu
