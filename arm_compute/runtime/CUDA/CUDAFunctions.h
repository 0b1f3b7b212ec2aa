// Every CUDA function.
#pragma once

#include "arm_compute/runtime/CUDA/CUDAScheduler.h"
#include "arm_compute/runtime/CUDA/CUDATensor.h"
#include "arm_compute/runtime/Formula.h"
#include "arm_compute/runtime/GPU/Function.h"
#include "arm_compute/runtime/functions/All.h"

namespace arm_compute {

/// Its addresses are on the device.
using CUDAFrame = FrameOf<CUDATensor>;
using CUDAOperator = gpu::OperatorOn<CUDAScheduler>;

/// The CUDA back end, as the function templates see it.
struct Cuda {
    using Tensor = ICUDATensor;
    using Frame = CUDAFrame;
    using Operator = CUDAOperator;
    using Function = gpu::Function;
    static constexpr const char *prefix = "CUDA";
    static constexpr const char *formula_name = "CUDAElementwise";
    static gpu::Scheduler *scheduler() { return &CUDAScheduler::get(); }
};

#define MUNTIN_BACKEND Cuda
#define MUNTIN_NAMED(name) CUDA##name
#include "arm_compute/runtime/functions/Names.inc"

using CUDAElementwise = FormulaOn<Cuda>;

} // namespace arm_compute
