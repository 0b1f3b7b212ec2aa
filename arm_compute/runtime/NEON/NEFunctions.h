// Every CPU function. The NE prefix stands for NEON, and serves on x86 too.
#pragma once

#include "arm_compute/runtime/NEON/NEFunction.h"
#include "arm_compute/runtime/NEON/NEScheduler.h"
#include "arm_compute/runtime/functions/All.h"

namespace arm_compute {

#define MUNTIN_BACKEND Cpu
#define MUNTIN_NAMED(name) NE##name
#include "arm_compute/runtime/functions/Names.inc"

using NEConvertColor = functions::ConvertColor<Cpu>;
using NEImageToTensor = functions::ImageToTensor<Cpu>;
using NEScale = functions::Scale<Cpu>;
using NEWarpAffine = functions::WarpAffine<Cpu>;
using NEWarpPerspective = functions::WarpPerspective<Cpu>;
using NEGaussianBlur = functions::GaussianBlur<Cpu>;
using NEBoxBlur = functions::BoxBlur<Cpu>;
using NESobel = functions::Sobel<Cpu>;
using NESeparableFilter = functions::SeparableFilter<Cpu>;
using NEFilter2D = functions::Filter2D<Cpu>;
using NEMedianBlur = functions::RankFilter<Cpu, op::RankFilter::Rank::Median>;
using NEErode = functions::RankFilter<Cpu, op::RankFilter::Rank::Least>;
using NEDilate = functions::RankFilter<Cpu, op::RankFilter::Rank::Greatest>;
using NETableLookup = functions::TableLookup<Cpu>;
using NEHistogram = functions::Histogram<Cpu>;
using NEIntegralImage = functions::IntegralImage<Cpu>;
using NECanny = functions::Canny<Cpu>;
using NEConnectedComponents = functions::ConnectedComponents<Cpu>;
using NEHammingMatch = functions::HammingMatch<Cpu>;

} // namespace arm_compute
