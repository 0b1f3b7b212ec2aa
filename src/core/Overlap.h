// Whether strided tensors share bytes. Regions of one image interleave without touching, so address ranges alone
// would refuse too much.
#pragma once

#include "arm_compute/core/ITensorInfo.h"

namespace arm_compute {

/// The bytes that a tensor spans, relative to its first element.
struct ByteRange {
    ptrdiff_t begin = 0;
    ptrdiff_t end = 0;
};

ByteRange byte_range(const ITensorInfo &info);

/// False only if the tensors, given with their first elements, have no byte in common.
bool may_overlap(const ITensorInfo &a, const uint8_t *a_first, const ITensorInfo &b, const uint8_t *b_first);

/// False only if no two elements of the tensor have a byte in common.
bool may_overlap_itself(const ITensorInfo &info);

/// Whether each element of one tensor has the very bytes of that element of the other.
bool coincide(const ITensorInfo &a, const uint8_t *a_first, const ITensorInfo &b, const uint8_t *b_first);

} // namespace arm_compute
