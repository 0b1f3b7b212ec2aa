// Every CPU function. The NE prefix stands for NEON, and serves on x86 too.
#pragma once

#include "arm_compute/runtime/NEON/NEFunction.h"
#include "arm_compute/runtime/NEON/NEScheduler.h"
#include "arm_compute/runtime/functions/Arithmetic.h"
#include "arm_compute/runtime/functions/Elementwise.h"
#include "arm_compute/runtime/functions/Layout.h"

namespace arm_compute {

#define MUNTIN_ALIAS(op, name, function, ...) using NE##function = functions::Elementwise<Cpu, ElementwiseOp::op>;
MUNTIN_ELEMENTWISE_FUNCTIONS(MUNTIN_ALIAS)
#undef MUNTIN_ALIAS

using NEArithmeticAddition = functions::ArithmeticAddition<Cpu>;
using NEArithmeticSubtraction = functions::ArithmeticSubtraction<Cpu>;
using NEPixelWiseMultiplication = functions::PixelWiseMultiplication<Cpu>;
using NECast = functions::Cast<Cpu>;
using NETranspose = functions::Transpose<Cpu>;

} // namespace arm_compute
