// Every OpenCL function.
#pragma once

#include "arm_compute/runtime/CL/CLScheduler.h"
#include "arm_compute/runtime/CL/CLTensor.h"
#include "arm_compute/runtime/Formula.h"
#include "arm_compute/runtime/GPU/Function.h"
#include "arm_compute/runtime/functions/All.h"

namespace arm_compute {

using CLFrame = FrameOf<CLTensor, cl::Buffer>;
using CLOperator = gpu::OperatorOn<CLScheduler>;

/// The OpenCL back end, as the function templates see it.
struct OpenCl {
    using Tensor = ICLTensor;
    using Frame = CLFrame;
    using Operator = CLOperator;
    using Function = gpu::Function;
    static constexpr const char *prefix = "CL";
    static constexpr const char *formula_name = "CLElementwise";
    static gpu::Scheduler *scheduler() { return &CLScheduler::get(); }
};

#define MUNTIN_BACKEND OpenCl
#define MUNTIN_NAMED(name) CL##name
#include "arm_compute/runtime/functions/Names.inc"

using CLElementwise = FormulaOn<OpenCl>;
using CLArithmeticDivision = CLElementwiseDivision;
using CLComparison = CLElementwiseComparison;
template <ComparisonOperation Op>
using CLComparisonStatic = CLElementwiseComparisonStatic<Op>;

} // namespace arm_compute
