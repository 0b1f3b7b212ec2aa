// An elementwise computation as a list of table ops: the form in which every back end receives it.
#pragma once

#include "arm_compute/core/ElementwiseTable.h"
#include "arm_compute/core/TensorInfo.h"

#include <algorithm>
#include <vector>

namespace arm_compute::ops {

/// The constants of an op. Its row of the table says which it reads.
struct Parameters {
    std::array<double, 2> real{};
    std::array<int64_t, 4> integer{};
    const uint8_t *table = nullptr;
};

/// The index of a value in a program: first its inputs, then each instruction's result.
using Value = size_t;

struct Instruction {
    ElementwiseOp op;
    DataType result;
    std::vector<Value> operands;
    Parameters parameters{};
};

/// A small tensor that a program brings along, and that broadcasts like any input.
struct Constant {
    TensorInfo info;
    std::vector<uint8_t> bytes;
};

/// Types are storage types.
struct Program {
    /// The call's tensors, and then the constants.
    std::vector<DataType> inputs;
    std::vector<Instruction> instructions{};
    std::vector<Constant> constants{};
    /// If not 0, the first input has one dimension, which runs along this one of the output.
    size_t first_input_dimension = 0;
    /// Whether the program holds only for the quantisation that the tensors had.
    bool uses_quantization = false;
    /// Results of instructions, each once. With none, the output is the last value.
    std::vector<Value> outputs{};
    /// How many of the last constants are single values that take no place among a kernel's operands.
    size_t numbers = 0;

    std::vector<Value> results() const { return outputs.empty() ? std::vector{last()} : outputs; }
    /// For each value, the result of the last instruction that reads it, or 0.
    std::vector<Value> last_readers() const {
        std::vector<Value> readers(last() + 1);
        for (Value result = inputs.size(); result <= last(); ++result) {
            for (const Value operand : instructions[result - inputs.size()].operands) readers[operand] = result;
        }
        return readers;
    }

    Value last() const { return inputs.size() + instructions.size() - 1; }
    DataType type_of(Value value) const {
        return value < inputs.size() ? inputs[value] : instructions[value - inputs.size()].result;
    }

    bool uses(DataType type) const {
        return std::ranges::count(inputs, type) + std::ranges::count(instructions, type, &Instruction::result) > 0;
    }

    /// Whether it takes two channels together. Otherwise each channel is a value of its own.
    bool is_complex() const {
        return std::ranges::any_of(instructions, [](const Instruction &instruction) {
            return row_of(instruction.op).takes_complex() || row_of(instruction.op).gives_complex();
        });
    }

    /// Constants come before any instruction.
    Value add_constant(Constant constant) {
        inputs.push_back(constant.info.data_type());
        constants.push_back(std::move(constant));
        return last();
    }
    Value add(Instruction instruction) {
        instructions.push_back(std::move(instruction));
        return last();
    }
    /// Adds an op that takes the last value and keeps its type.
    Value then(ElementwiseOp op, const Parameters &parameters = {}) {
        return add({op, type_of(last()), {last()}, parameters});
    }
    /// Adds the instructions of a program that has one input, and gives it `value`.
    Value apply(const Program &other, Value value) {
        const Value before = last();
        for (Instruction instruction : other.instructions) {
            for (Value &operand : instruction.operands) operand = operand == 0 ? value : before + operand;
            add(std::move(instruction));
        }
        return other.instructions.empty() ? value : last();
    }
    /// Adds a saturating cast, unless the value has that type already.
    Value cast(Value value, DataType type) {
        return type_of(value) == type ? value : add({ElementwiseOp::Cast, type, {value}});
    }
};

} // namespace arm_compute::ops
