#pragma once

#include "src/cpu/simd/Routines.h"

namespace arm_compute::simd {
struct ImageRoutines;
struct LayerRoutines;
struct ProductRoutines;
} // namespace arm_compute::simd

namespace arm_compute::cpu {

/// The inner loops of the instruction set that kernels are now configured for.
const simd::Routines &active_routines();
const simd::ImageRoutines &active_image_routines();
const simd::ProductRoutines &active_product_routines();
const simd::LayerRoutines &active_layer_routines();

/// The loop for an op of the table, on types that its row allows. Only Lookup may have none.
simd::LoopInfo find_loop(const simd::LoopKey &key);
simd::ReduceLoops find_reduction(ReductionOperation op, DataType type);
simd::SoftmaxLoops find_softmax(DataType type, bool is_log);

} // namespace arm_compute::cpu
