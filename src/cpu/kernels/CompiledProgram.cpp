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

using Role = simd::LinkKind::Role;

class Compiler {
public:
    Compiler(const ops::Program &program, CompiledProgram &compiled)
        : _program(program), _compiled(compiled), _sizes(sizes_of_values(program)),
          _last_readers(program.last_readers()), _slot_of(_sizes.size(), no_slot) {
        for (const ops::Value output : program.results()) add_slot(output);
        compiled.outputs = compiled.slots.size();
        for (ops::Value input = 0; input < program.inputs.size(); ++input) add_slot(input);
        compiled.operands = compiled.slots.size() - program.numbers;
        _first_intermediate = compiled.slots.size();
    }

    void add_stages() {
        constexpr size_t longest = simd::max_links / 3; // each may load, compute and store
        for (ops::Value first = _program.inputs.size(), end = first; first <= _program.last(); first = end) {
            const simd::ChainInfo *chain = nullptr;
            for (const simd::ChainInfo &candidate : _compiled.routines.chains) {
                ops::Value next = first;
                while (next <= _program.last() && next - first < longest && role_in(candidate, next)) ++next;
                if (next > std::max(end, first + 1)) chain = &candidate, end = next;
            }
            chain != nullptr ? add_chain(*chain, first, end) : add_loop(end++);
            for (ops::Value result = first; result < end; ++result) release_operands(result, false);
        }
    }

private:
    const ops::Instruction &instruction_of(ops::Value result) const {
        return _program.instructions[result - _program.inputs.size()];
    }
    bool is_output(ops::Value value) const { return _slot_of[value] < _compiled.outputs; }

    uint32_t add_slot(ops::Value value, bool is_in_chain = false) {
        std::vector<CompiledProgram::Slot> &slots = _compiled.slots;
        if (_slot_of[value] != no_slot) return _slot_of[value];
        const auto fitting = std::ranges::find_if(_unused, [&](uint32_t slot) {
            return slots[slot].size == _sizes[value] && slots[slot].is_in_chain == is_in_chain;
        });
        _slot_of[value] = fitting != _unused.end() ? *fitting : static_cast<uint32_t>(slots.size());
        fitting != _unused.end() ? static_cast<void>(_unused.erase(fitting))
                                 : slots.push_back({_sizes[value], true, is_in_chain});
        return _slot_of[value];
    }

    /// A stage may do a group twice, so the slots that it reads are free only after it.
    void release_operands(ops::Value result, bool in_chain) {
        for (const ops::Value operand : instruction_of(result).operands) {
            const uint32_t slot = _slot_of[operand];
            if (slot != no_slot && slot >= _first_intermediate && _last_readers[operand] == result &&
                _compiled.slots[slot].is_in_chain == in_chain && std::ranges::count(_unused, slot) == 0)
                _unused.push_back(slot);
        }
    }

    /// A core loads or stores about one vector a cycle, and computes about two.
    void add_cost(ops::Value result, size_t moved_bytes) {
        const ops::Instruction &instruction = instruction_of(result);
        const size_t computed = std::max(_sizes[result], _sizes[instruction.operands[0]]) *
                                static_cast<size_t>(row_of(instruction.op).cost) / 2;
        _compiled.cost += static_cast<float>(std::max(moved_bytes, computed)) /
                          static_cast<float>(std::min<size_t>(_compiled.routines.vector_bytes, 32));
    }

    void add_loop(ops::Value result) {
        const ops::Instruction &instruction = instruction_of(result);
        const DataType type = instruction.op == ElementwiseOp::Lookup ? DataType::U8 // for any bytes
                                                                      : _program.type_of(instruction.operands.back());
        CompiledProgram::Stage stage{find_loop({instruction.op, type, instruction.result}),
                                     {add_slot(result)},
                                     instruction.parameters,
                                     is_output(result) && _last_readers[result] == 0};
        size_t moved = _sizes[result];
        _compiled.slots[stage.slots[0]].is_number_enough = false;
        for (size_t i = 1; const ops::Value operand : instruction.operands) {
            stage.slots[i] = _slot_of[operand];
            moved += _sizes[operand];
            if (i++ != 2 || stage.loop.run_by_number == nullptr)
                _compiled.slots[_slot_of[operand]].is_number_enough = false;
        }
        add_cost(result, moved);
        _compiled.lanes = std::max(_compiled.lanes, stage.loop.lanes);
        _compiled.stages.push_back(std::move(stage));
    }

    bool only_copies(ops::Value result) const {
        const ops::Instruction &instruction = instruction_of(result);
        return (instruction.op == ElementwiseOp::Cast || instruction.op == ElementwiseOp::CastWrap) &&
               _program.type_of(instruction.operands[0]) == instruction.result;
    }

    /// Nothing if the chain has no link for the instruction.
    std::optional<Role> role_in(const simd::ChainInfo &chain, ops::Value result) const {
        const ops::Instruction &instruction = instruction_of(result);
        const DataType operand = _program.type_of(instruction.operands[0]);
        const Role role = operand != chain.type              ? Role::Load
                          : instruction.result != chain.type ? Role::Store
                                                             : Role::First;
        const simd::LinkKind kind{role, instruction.op, role == Role::Load ? operand : instruction.result};
        // A pair of values is not a complex number here.
        if (_sizes[result] != data_size_from_type(instruction.result) ||
            (role == Role::Load && instruction.result != chain.type))
            return {};
        if ((role == Role::First && only_copies(result)) || std::ranges::count(chain.kinds, kind) != 0) return role;
        return {};
    }

    void add_chain(const simd::ChainInfo &chain, ops::Value first, ops::Value end) {
        CompiledProgram::Stage stage{.chain = &chain};
        size_t moved = 0;
        const auto link = [&](Role role, ElementwiseOp op, ops::Value in_plane,
                              const ops::Parameters &parameters = {}) {
            const simd::LinkKind kind{role, op, _program.type_of(in_plane)};
            const bool is_binary = row_of(op).arity == 2;
            const bool has_plane = is_binary || role == Role::Load || role == Role::Store;
            const uint32_t slot = has_plane ? add_slot(in_plane, _last_readers[in_plane] < end) : 0;
            if (has_plane && !is_binary) _compiled.slots[slot].is_number_enough = false;
            if (has_plane) moved += _sizes[in_plane];
            stage.links.push_back({static_cast<uint32_t>(std::ranges::find(chain.kinds, kind) - chain.kinds.begin()),
                                   slot, is_binary && !_compiled.slots[slot].is_in_chain,
                                   role == Role::Store && is_output(in_plane) && _last_readers[in_plane] == 0,
                                   parameters});
        };
        std::optional<ops::Value> held;
        for (ops::Value result = first; result < end; ++result) {
            const auto &[op, type, operands, parameters] = instruction_of(result);
            const std::optional<Role> role = role_in(chain, result);
            const bool is_second = held != operands[0] && held == operands.back();
            if (role != Role::Load && held != operands[0] && !is_second)
                link(Role::Load, ElementwiseOp::Cast, operands[0]);
            if (role == Role::Load) link(Role::Load, op, operands[0], parameters);
            if (role == Role::Store) link(Role::Store, op, result, parameters);
            if (role == Role::First && !only_copies(result))
                link(is_second ? Role::Second : Role::First, op, is_second ? operands[0] : operands.back(), parameters);
            held = role == Role::Store ? operands[0] : result;
            release_operands(result, true);

            const bool is_only_handed_on = !is_output(result) && result + 1 < end &&
                                           _last_readers[result] == result + 1 &&
                                           std::ranges::count(instruction_of(result + 1).operands, result) == 1;
            if (role != Role::Store && !is_only_handed_on) link(Role::Store, ElementwiseOp::Cast, result);
            add_cost(result, std::exchange(moved, 0));
        }
        _compiled.lanes = std::max(_compiled.lanes, chain.lanes);
        _compiled.stages.push_back(std::move(stage));
    }

    const ops::Program &_program;
    CompiledProgram &_compiled;
    std::vector<size_t> _sizes;
    std::vector<ops::Value> _last_readers;
    std::vector<uint32_t> _slot_of, _unused;
    size_t _first_intermediate;
};

} // namespace

CompiledProgram::CompiledProgram(const ops::Program &program) : routines(active_routines()) {
    Compiler(program, *this).add_stages();
    for (size_t i = 0; i < program.numbers; ++i) {
        const std::vector<uint8_t> &number = program.constants[program.constants.size() - program.numbers + i].bytes;
        std::vector<uint8_t> &group = slots[operands + i].group;
        group.resize((slots[operands + i].is_number_enough ? 1 : lanes) * number.size());
        for (size_t at = 0; at < group.size(); at += number.size()) std::ranges::copy(number, &group[at]);
    }
    for (const Slot &slot : slots) total_size += slot.group.empty() ? slot.size : 0;
}

} // namespace arm_compute::cpu
