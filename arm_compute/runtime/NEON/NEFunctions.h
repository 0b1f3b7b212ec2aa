// Every CPU function. The NE prefix stands for NEON, and serves on x86 too.
#pragma once

#include "arm_compute/runtime/NEON/NEFunction.h"
#include "arm_compute/runtime/NEON/NEScheduler.h"
#include "arm_compute/runtime/functions/Activation.h"
#include "arm_compute/runtime/functions/Arithmetic.h"
#include "arm_compute/runtime/functions/Conversion.h"
#include "arm_compute/runtime/functions/Elementwise.h"
#include "arm_compute/runtime/functions/Layout.h"
#include "arm_compute/runtime/functions/Reduction.h"
#include "arm_compute/runtime/functions/Selection.h"

namespace arm_compute {

#define MUNTIN_ALIAS(op, name, function, ...) using NE##function = functions::Elementwise<Cpu, ElementwiseOp::op>;
MUNTIN_ELEMENTWISE_FUNCTIONS(MUNTIN_ALIAS)
#undef MUNTIN_ALIAS

using NEArithmeticAddition = functions::ArithmeticAddition<Cpu>;
using NEArithmeticSubtraction = functions::ArithmeticSubtraction<Cpu>;
using NEPixelWiseMultiplication = functions::PixelWiseMultiplication<Cpu>;
using NEElementwiseMod = NEElementwiseFmod;
using NEElementwiseComparison = functions::ElementwiseComparison<Cpu>;
using NESelect = functions::Select<Cpu>;
using NEWhere = functions::Where<Cpu>;
using NEClip = functions::Clip<Cpu>;
using NEActivationLayer = functions::ActivationLayer<Cpu>;

using NECast = functions::Cast<Cpu>;
using NEDepthConvertLayer = functions::DepthConvertLayer<Cpu>;
using NEQuantizationLayer = functions::QuantizationLayer<Cpu>;
using NEDequantizationLayer = functions::DequantizationLayer<Cpu>;

using NETranspose = functions::Transpose<Cpu>;
using NEPermute = functions::Permute<Cpu>;
using NEReshapeLayer = functions::ReshapeLayer<Cpu>;
using NECopy = functions::Copy<Cpu>;
using NEFill = functions::Fill<Cpu>;
using NEConcatenateLayer = functions::ConcatenateLayer<Cpu>;
using NESlice = functions::Slice<Cpu>;
using NEStridedSlice = functions::StridedSlice<Cpu>;
using NEPadLayer = functions::PadLayer<Cpu>;

using NEReduce = functions::Reduce<Cpu>;
using NEReduceMean = functions::ReduceMean<Cpu>;
using NEArgMinMaxLayer = functions::ArgMinMaxLayer<Cpu>;
using NEReductionOperation = functions::ReduceAxis<Cpu>;
using NESoftmaxLayer = functions::SoftmaxLayer<Cpu, false>;
using NELogSoftmaxLayer = functions::SoftmaxLayer<Cpu, true>;

template <ElementWiseUnary Op>
using NEElementwiseUnaryLayer = functions::Elementwise<Cpu, elementwise_op(Op)>;
template <ComparisonOperation Op>
using NEElementwiseComparisonStatic = functions::Elementwise<Cpu, elementwise_op(Op)>;
template <bool IsLog = false>
using NESoftmaxLayerGeneric = functions::SoftmaxLayer<Cpu, IsLog>;

} // namespace arm_compute
