#include "src/cpu/kernels/Tuning.h"

#include <cmath>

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
