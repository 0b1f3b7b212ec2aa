#include "src/cpu/kernels/Tuning.h"

#include "src/cpu/kernels/ActiveRoutines.h"
#include "src/cpu/kernels/ProgramRunner.h"

#include <cmath>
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
           data_size_from_type(program.type_of(program.last())) == 1;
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
    ProgramRunner::Planes planes{{{tuned.table->data(), 1, 0}, {every_byte.data(), 1, 0}}};
    for (size_t i = 0; i < program.constants.size(); ++i)
        planes.at(2 + i) = {const_cast<uint8_t *>(program.constants[i].bytes.data()), 0, 0};
    ProgramRunner(compiled, false, simd::Stores::Cached).run(planes, every_byte.size(), 1);
    return tuned;
}

} // namespace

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
