#include "src/cpu/kernels/CompiledProgram.h"

#include "src/cpu/kernels/ActiveRoutines.h"

#include <numeric>

namespace arm_compute::cpu {

CompiledProgram::CompiledProgram(const ops::Program &program)
    : routines(active_routines()), operands(program.inputs.size() + 1) {
    if (program.last() >= max_slots)
        throw_error("an elementwise program may have at most %zu values, got %zu", max_slots, program.last() + 1);
    const auto slot_of = [&](ops::Value value) {
        return static_cast<uint8_t>(value == program.last() ? 0 : value + 1);
    };
    is_number_enough.set();
    sizes.resize(program.last() + 1);
    for (ops::Value value = 0; value <= program.last(); ++value)
        sizes[slot_of(value)] = data_size_from_type(program.type_of(value));

    ops::Value result = program.inputs.size();
    for (const ops::Instruction &instruction : program.instructions) {
        const ElementwiseRow &row = row_of(instruction.op);
        Stage stage{find_loop({row.op, program.type_of(instruction.operands.back()), instruction.result}),
                    {slot_of(result++)},
                    instruction.parameters};
        std::ranges::transform(instruction.operands, stage.slots.begin() + 1, slot_of);
        lanes = std::max(lanes, stage.loop.lanes);
        for (size_t i = 0; i <= row.arity; ++i) {
            if (i == 0 ? row.gives_complex() : row.takes_complex())
                sizes[stage.slots[i]] = 2 * data_size_from_type(instruction.result);
        }

        // A core loads or stores about one vector a cycle, and computes about two.
        size_t moved = 0;
        for (size_t i = 0; i <= row.arity; ++i) moved += sizes[stage.slots[i]];
        const size_t computed =
            std::max(sizes[stage.slots[0]], sizes[stage.slots[1]]) * static_cast<size_t>(row.cost) / 2;
        cost += static_cast<float>(std::max(moved, computed)) /
                static_cast<float>(std::min<size_t>(routines.vector_bytes, 32));
        for (size_t i = 0; i <= row.arity; ++i) {
            if (i != 2 || stage.loop.run_by_number == nullptr) is_number_enough.reset(stage.slots[i]);
        }
        stages.push_back(stage);
    }
    total_size = std::reduce(sizes.begin(), sizes.end());
}

} // namespace arm_compute::cpu
