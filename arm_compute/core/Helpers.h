// Helpers for writing kernels.
#pragma once

#include "arm_compute/core/Iterator.h"
#include "arm_compute/core/Validate.h"

namespace arm_compute {

/// Describes an output that has no shape yet, and says whether it did.
MUNTIN_API bool auto_init_if_empty(ITensorInfo &info, const TensorShape &shape, int num_channels, DataType type,
                                   const QuantizationInfo &quantization = {});
/// The same, from another tensor's shape, type, quantisation and layout tag.
MUNTIN_API bool auto_init_if_empty(ITensorInfo &info, const ITensorInfo &model);

/// Dimension i becomes what dimension order[i] was.
MUNTIN_API void permute(TensorShape &shape, const PermutationVector &order);

template <typename T>
void permute(Dimensions<T> &dimensions, const PermutationVector &order) {
    const Dimensions<T> original = dimensions;
    for (size_t d = 0; d < order.num_dimensions(); ++d) dimensions.set(d, original[static_cast<size_t>(order[d])]);
}

/// Between a position and its index when elements are counted dimension 0 first.
MUNTIN_API Coordinates index2coords(const TensorShape &shape, int64_t index);
MUNTIN_API int64_t coords2index(const TensorShape &shape, const Coordinates &position);

/// `value` modulo `limit`, in [0, limit): a negative axis counts from the end.
template <typename T>
constexpr T wrap_around(T value, T limit) {
    return (value % limit + limit) % limit;
}

} // namespace arm_compute
