#pragma once

#include "src/cpu/kernels/Operands.h"
#include "src/ops/Program.h"

namespace arm_compute::cpu {

/// An elementwise program with a loop chosen for each instruction, or a chain for a run of quick ones.
///
/// Its values live in slots: the outputs, the inputs, the numbers, and then the intermediate results, which take turns.
struct CompiledProgram {
    struct Slot {
        /// Of one value.
        size_t size;
        /// Whether all that reads it can do so from one value, where it is a broadcast.
        bool is_number_enough = true;
        /// Whether it holds one group, from a link of a chain to a later one.
        bool is_in_chain = false;
        /// A number, repeated to fill a group.
        std::vector<uint8_t> group{};
    };

    struct Stage {
        simd::LoopInfo loop{};
        /// The result's slot, then the operands'.
        std::array<uint32_t, simd::max_loop_operands> slots{};
        ops::Parameters parameters{};
        /// Whether it writes an output that no stage reads.
        bool is_final = false;
        /// In place of all that. The links' planes are slots.
        const simd::ChainInfo *chain = nullptr;
        std::vector<simd::Link> links{};
    };

    explicit CompiledProgram(const ops::Program &program);

    const simd::Routines &routines;
    std::vector<Stage> stages;
    std::vector<Slot> slots;
    /// The slots that are tensors, and those of them that are written.
    size_t operands = 0, outputs = 0;
    /// The bytes of one value in every slot but the numbers'.
    size_t total_size = 0;
    /// The lanes in the largest group of any stage. Every stage can run on a multiple of it.
    size_t lanes = 1;
    /// Roughly the cycles for one value.
    float cost = 0;
};

} // namespace arm_compute::cpu
