// What the elementwise operations mean: their checks, and the program that computes each.
#pragma once

#include "arm_compute/core/Operation.h"
#include "arm_compute/core/Window.h"
#include "src/core/Walk.h"
#include "src/ops/Program.h"

namespace arm_compute::ops {

/// An operation, checked and spelled out for the back ends.
struct Map {
    TensorInfo output;
    Program program;
};

Map lower(const op::Elementwise &elementwise, const Call &call);
Map lower(const op::Multiply &multiply, const Call &call);
Map lower(const op::WeightedSum &sum, const Call &call);
Map lower(const op::Select &select, const Call &call);
Map lower(const op::Activation &activation, const Call &call);
Map lower(const op::Clip &clip, const Call &call);
Map lower(const op::Quantize &quantize, const Call &call);
Map lower(const op::Dequantize &dequantize, const Call &call);

/// The part of a program's input that an output window reads.
Window input_window(const Program &program, int id, const ITensorInfo &input, const Window &output);

/// Visits the values in a window of the output. Its operands are the `count` infos, and then the program's constants.
Walk walk_of(const Program &program, PerOperand<const ITensorInfo *> infos, size_t count, const Window &window);

} // namespace arm_compute::ops
