#include "src/cpu/kernels/Tuning.h"

#include "src/cpu/kernels/ActiveRoutines.h"
#include "src/cpu/kernels/ProgramRunner.h"

#include <cmath>
#include <cstring>
#include <numeric>
#include <optional>

namespace arm_compute::cpu {
namespace {

using enum ElementwiseOp;

/// One instruction for the first four, if they dequantise two 8-bit tensors, combine them and quantise the result.
std::optional<ops::Instruction> in_fixed_point(const ops::Program &program) {
    const std::vector<ops::Instruction> &steps = program.instructions;
    const DataType type = program.inputs[0];
    if (steps.size() < 4 || program.inputs != std::vector{type, type} || !type_sets::bytes.contains(type) ||
        steps[0].op != Dequantize || steps[1].op != Dequantize || steps[3].op != Quantize || steps[3].result != type)
        return {};
    const auto scale = [&](size_t step) { return steps[step].parameters.real[0]; };
    const auto offset = [&](size_t step) { return steps[step].parameters.integer[0]; };
    const ElementwiseOp op = steps[2].op;
    if (op == Mul || op == MulScale) {
        const double factor = scale(0) * scale(1) * scale(3) * (op == MulScale ? scale(2) : 1);
        if (!std::isnormal(static_cast<float>(factor))) return {};
        return ops::Instruction{FixedMul, type, {0, 1}, {{factor}, {offset(3), offset(0), offset(1)}}};
    }
    if (op != Add && op != AddSat && op != Sub && op != SubSat) return {};
    const double first = scale(0) * scale(3);
    const double second = scale(1) * scale(3) * (op == Sub || op == SubSat ? -1 : 1);
    const double bias = static_cast<double>(offset(3)) - static_cast<double>(offset(0)) * first -
                        static_cast<double>(offset(1)) * second;
    if (std::abs(first) + std::abs(second) >= 3.999 || std::abs(bias) >= 1023) return {};
    return ops::Instruction{
        FixedAdd,
        type,
        {0, 1},
        {.integer = {std::lround(first * 0x1p13), std::lround(second * 0x1p13), std::lround(bias * 0x1p5)}}};
}

bool maps_bytes_to_bytes(const ops::Program &program) {
    const auto is_one_number = [](const ops::Constant &constant) {
        return constant.info.tensor_shape().total_size() == 1;
    };
    return program.inputs.size() == program.constants.size() + 1 &&
           std::ranges::all_of(program.constants, is_one_number) && data_size_from_type(program.inputs[0]) == 1 &&
           program.results().size() == 1 && data_size_from_type(program.type_of(program.results()[0])) == 1;
}

/// The table holds the program's own results, so the bits are the same.
std::optional<TunedProgram> as_table(const ops::Program &program) {
    if (!maps_bytes_to_bytes(program) || find_loop({Lookup, DataType::U8, DataType::U8}).run == nullptr) return {};
    TunedProgram tuned{{{DataType::U8}}, std::make_unique<std::array<uint8_t, 256>>()};
    tuned.program.then(Lookup, {.table = tuned.table->data()});
    tuned.program.first_input_dimension = program.first_input_dimension;
    const CompiledProgram compiled(program);
    if (compiled.cost < CompiledProgram(tuned.program).cost) return {};

    std::array<uint8_t, 256> every_byte{};
    std::iota(every_byte.begin(), every_byte.end(), 0);
    PerOperand<simd::Plane> planes{{{tuned.table->data(), 1, 0}, {every_byte.data(), 1, 0}}};
    for (size_t i = 0; i < program.constants.size() - program.numbers; ++i)
        planes.at(2 + i) = {const_cast<uint8_t *>(program.constants[i].bytes.data()), 0, 0};
    const size_t bytes = ProgramRunner::storage_for(compiled);
    std::vector<ProgramRunner::Storage> storage(divide_up(bytes, sizeof(ProgramRunner::Storage)));
    ProgramRunner(compiled, {storage[0].data(), bytes}, false, simd::Stores::Cached)
        .run(planes.data(), every_byte.size(), 1);
    return tuned;
}

/// The value of an F32 operand that is a number.
std::optional<double> number_of(const ops::Program &program, ops::Value value) {
    if (value >= program.inputs.size() || value < program.inputs.size() - program.numbers) return {};
    float number = 0;
    std::memcpy(&number, program.constants[program.constants.size() - (program.inputs.size() - value)].bytes.data(),
                sizeof number);
    return number;
}

/// One instruction for two on F32, where the second takes the first's result as operand `at`.
std::optional<ops::Instruction> paired(const ops::Program &program, const ops::Instruction &first,
                                       const ops::Instruction &second, size_t at) {
    const auto is_quick = [](ElementwiseOp op) { return op == Add || op == Sub || op == Mul; };
    if (second.result != DataType::F32 || !is_quick(second.op)) return {};
    const std::optional<double> number = number_of(program, second.operands[1 - at]);
    if (first.op == Cast && second.op == Mul && number &&
        type_sets::pixels.contains(program.type_of(first.operands[0])))
        return ops::Instruction{Dequantize, DataType::F32, first.operands, {{*number}}};
    if (!is_quick(first.op)) return {};
    for (size_t i = 0; i < 2 && first.op == Mul && number && (second.op == Add || (second.op == Sub && at == 0)); ++i) {
        if (const std::optional<double> factor = number_of(program, first.operands[i]))
            return ops::Instruction{
                Linear, DataType::F32, {first.operands[1 - i]}, {{*factor, second.op == Add ? *number : -*number}}};
    }
    const auto choice = [](ElementwiseOp op) { return op == Add ? 0 : op == Mul ? 1 : 2; };
    return ops::Instruction{Pair,
                            DataType::F32,
                            {first.operands[0], first.operands[1], second.operands[1 - at]},
                            {.integer = {choice(first.op), choice(second.op) + (second.op == Sub && at == 1 ? 1 : 0)}}};
}

/// In place, an instruction that moved past another could read an input after that has been written.
ops::Program with_pairs(ops::Program program, bool is_in_place) {
    const size_t inputs = program.inputs.size();
    std::vector<size_t> readers(program.last() + 1);
    for (const ops::Value output : program.outputs) readers[output] = 2;
    for (const ops::Instruction &instruction : program.instructions) {
        for (const ops::Value operand : instruction.operands) ++readers[operand];
    }
    std::vector<bool> is_absorbed(readers.size());
    for (ops::Value result = inputs; result <= program.last(); ++result) {
        ops::Instruction &second = program.instructions[result - inputs];
        for (size_t at = 0; at < 2 && second.operands.size() == 2; ++at) {
            const ops::Value operand = second.operands[at];
            if (operand < inputs || readers[operand] != 1 || (is_in_place && operand + 1 != result)) continue;
            if (std::optional<ops::Instruction> both =
                    paired(program, program.instructions[operand - inputs], second, at)) {
                second = std::move(*both);
                is_absorbed[operand] = true;
            }
        }
    }
    std::vector<ops::Value> renumbered(readers.size());
    std::iota(renumbered.begin(), renumbered.end(), 0);
    for (ops::Value value = inputs; ops::Instruction & instruction : std::exchange(program.instructions, {})) {
        for (ops::Value &operand : instruction.operands) operand = renumbered[operand];
        if (!is_absorbed[value]) renumbered[value] = program.add(std::move(instruction));
        ++value;
    }
    for (ops::Value &output : program.outputs) output = renumbered[output];
    return program;
}

} // namespace

TunedProgram tune_merged(const ops::Program &program, bool is_in_place) {
    ops::Program shorter = with_pairs(program, is_in_place);
    std::optional<TunedProgram> table = shorter.constants.size() == shorter.numbers ? as_table(shorter) : std::nullopt;
    return table ? std::move(*table) : TunedProgram{std::move(shorter)};
}

TunedProgram tune(const ops::Program &program) {
    if (std::optional<TunedProgram> tuned = as_table(program)) return std::move(*tuned);
    const std::optional<ops::Instruction> fixed = in_fixed_point(program);
    if (!fixed) return {program};
    ops::Program shorter{program.inputs, {*fixed}};
    for (size_t step = 4; step < program.instructions.size(); ++step)
        shorter.then(program.instructions[step].op, program.instructions[step].parameters);
    return {shorter};
}

} // namespace arm_compute::cpu
