// An elementwise computation as a list of table ops: the form in which every back end receives it.
#pragma once

#include "arm_compute/core/ElementwiseTable.h"

#include <vector>

namespace arm_compute::ops {

/// The constants of an op. Each op says which it reads.
struct Parameters {
    std::array<double, 2> real{};
    std::array<int64_t, 4> integer{};
};

/// The index of a value in a program: first its inputs, then each instruction's result.
using Value = size_t;

struct Instruction {
    ElementwiseOp op;
    DataType result;
    std::vector<Value> operands;
    Parameters parameters{};
};

/// The last instruction's result is the output. Types are storage types.
struct Program {
    std::vector<DataType> inputs;
    std::vector<Instruction> instructions{};

    Value last() const { return inputs.size() + instructions.size() - 1; }
    DataType type_of(Value value) const {
        return value < inputs.size() ? inputs[value] : instructions[value - inputs.size()].result;
    }

    Value add(Instruction instruction) {
        instructions.push_back(std::move(instruction));
        return last();
    }
    /// Adds a saturating cast, unless the value has that type already.
    Value cast(Value value, DataType type) {
        return type_of(value) == type ? value : add({ElementwiseOp::Cast, type, {value}});
    }
};

} // namespace arm_compute::ops
