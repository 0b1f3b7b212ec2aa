// What the elementwise operations mean: their checks, and the program that computes each.
#pragma once

#include "arm_compute/core/Operation.h"
#include "arm_compute/core/Window.h"
#include "src/ops/Program.h"

namespace arm_compute::ops {

Program lower(const op::Elementwise &elementwise, const Call &call);
Program lower(const op::Multiply &multiply, const Call &call);

TensorInfo infer(const op::Elementwise &elementwise, const Call &call);
TensorInfo infer(const op::Multiply &multiply, const Call &call);

/// The part of an input that an output window reads.
Window broadcast_input_window(const ITensorInfo &input, const Window &output);

} // namespace arm_compute::ops
