// The steps that end an elementwise program: an activation, and the output's encoding.
#pragma once

#include "src/ops/Quantization.h"

namespace arm_compute::ops {

/// Whether an activation only clips, if that, and so can be applied to quantised values as they are stored.
bool only_clips(const ActivationLayerInfo &activation);

/// Clips the last value, which has this encoding, between two real numbers.
void add_clip(Program &program, const Call &call, const PixelValue &low, const PixelValue &high,
              const Encoding &encoding);

/// Applies the activation to the last value and encodes the result. A value that has the output's storage type
/// already counts as encoded.
void finish(Program &program, const Call &call, const ActivationLayerInfo &activation, const Encoding &output);

} // namespace arm_compute::ops
