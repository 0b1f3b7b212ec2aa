// Every CPU function. The NE prefix stands for NEON, and serves on x86 too.
#pragma once

#include "arm_compute/runtime/NEON/NEFunction.h"
#include "arm_compute/runtime/NEON/NEScheduler.h"
#include "arm_compute/runtime/functions/All.h"

namespace arm_compute {

#define MUNTIN_BACKEND Cpu
#define MUNTIN_NAMED(name) NE##name
#include "arm_compute/runtime/functions/Names.inc"

using NEElementwise = FormulaOn<Cpu>;
using NEHistogram = functions::Histogram<Cpu>;
using NEIntegralImage = functions::IntegralImage<Cpu>;
using NECanny = functions::Canny<Cpu>;
using NEConnectedComponents = functions::ConnectedComponents<Cpu>;
using NEHammingMatch = functions::HammingMatch<Cpu>;
using NEConvolutionLayer = functions::ConvolutionLayer<Cpu>;
using NEDepthwiseConvolutionLayer = functions::DepthwiseConvolutionLayer<Cpu>;
using NEPoolingLayer = functions::PoolingLayer<Cpu>;
using NEFullyConnectedLayer = functions::FullyConnectedLayer<Cpu>;
using NEBatchNormalizationLayer = functions::BatchNormalizationLayer<Cpu>;

} // namespace arm_compute
