// What the operations that only move elements mean.
#pragma once

#include "arm_compute/core/Operation.h"
#include "arm_compute/core/Window.h"

namespace arm_compute::ops {

/// Where each output element comes from.
struct Move {
    /// Output dimension i runs along input dimension source[i].
    std::array<size_t, MAX_DIMS> source{0, 1, 2, 3, 4, 5};

    Window input_window(const Window &output) const;
};

TensorInfo infer(const op::Permute &permute, const Call &call);
Move lower(const op::Permute &permute, const Call &call);

} // namespace arm_compute::ops
