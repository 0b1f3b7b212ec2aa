#include "src/cpu/kernels/CompiledProgram.h"

#include "src/cpu/kernels/ActiveRoutines.h"

namespace arm_compute::cpu {
namespace {

constexpr uint32_t no_slot = UINT32_MAX;

std::vector<size_t> sizes_of_values(const ops::Program &program) {
    std::vector<size_t> sizes(program.last() + 1);
    for (ops::Value value = 0; value < sizes.size(); ++value)
        sizes[value] = data_size_from_type(program.type_of(value));
    for (ops::Value result = program.inputs.size(); const ops::Instruction &instruction : program.instructions) {
        const size_t pair = 2 * data_size_from_type(instruction.result);
        if (row_of(instruction.op).gives_complex()) sizes[result] = pair;
        for (const ops::Value operand : instruction.operands) {
            if (row_of(instruction.op).takes_complex()) sizes[operand] = pair;
        }
        ++result;
    }
    return sizes;
}

} // namespace

CompiledProgram::CompiledProgram(const ops::Program &program) : routines(active_routines()) {
    const std::vector<size_t> sizes = sizes_of_values(program);
    const std::vector<size_t> last_readers = program.last_readers();
    std::vector<uint32_t> slot_of(sizes.size(), no_slot);
    const auto add_slot = [&](ops::Value value) {
        slot_of[value] = static_cast<uint32_t>(slots.size());
        slots.push_back({sizes[value]});
    };
    std::ranges::for_each(program.results(), add_slot);
    outputs = slots.size();
    for (ops::Value input = 0; input < program.inputs.size(); ++input) add_slot(input);
    operands = slots.size() - program.numbers;
    const size_t first_intermediate = slots.size();

    std::vector<uint32_t> unused;
    for (ops::Value result = program.inputs.size(); const ops::Instruction &instruction : program.instructions) {
        if (slot_of[result] == no_slot) {
            const auto fitting =
                std::ranges::find(unused, sizes[result], [&](uint32_t slot) { return slots[slot].size; });
            fitting == unused.end() ? add_slot(result)
                                    : static_cast<void>(slot_of[result] = *fitting, unused.erase(fitting));
        }
        const ElementwiseRow &row = row_of(instruction.op);
        Stage stage{find_loop({row.op, program.type_of(instruction.operands.back()), instruction.result}),
                    {slot_of[result]},
                    instruction.parameters,
                    slot_of[result] < outputs && last_readers[result] == 0};
        size_t moved = sizes[result];
        slots[stage.slots[0]].is_number_enough = false;
        for (size_t i = 1; const ops::Value operand : instruction.operands) {
            const uint32_t slot = stage.slots[i] = slot_of[operand];
            moved += sizes[operand];
            if (i++ != 2 || stage.loop.run_by_number == nullptr) slots[slot].is_number_enough = false;
            if (slot >= first_intermediate && last_readers[operand] == result && std::ranges::count(unused, slot) == 0)
                unused.push_back(slot);
        }
        // A core loads or stores about one vector a cycle, and computes about two.
        const size_t computed =
            std::max(sizes[result], sizes[instruction.operands[0]]) * static_cast<size_t>(row.cost) / 2;
        cost += static_cast<float>(std::max(moved, computed)) /
                static_cast<float>(std::min<size_t>(routines.vector_bytes, 32));
        lanes = std::max(lanes, stage.loop.lanes);
        stages.push_back(stage);
        ++result;
    }

    for (size_t i = 0; i < program.numbers; ++i) {
        const std::vector<uint8_t> &number = program.constants[program.constants.size() - program.numbers + i].bytes;
        std::vector<uint8_t> &group = slots[operands + i].group;
        group.resize((slots[operands + i].is_number_enough ? 1 : lanes) * number.size());
        for (size_t at = 0; at < group.size(); at += number.size()) std::ranges::copy(number, &group[at]);
    }
    for (const Slot &slot : slots) total_size += slot.group.empty() ? slot.size : 0;
}

} // namespace arm_compute::cpu
