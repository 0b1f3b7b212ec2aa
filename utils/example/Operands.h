// Tensors for an example that is given no files.
#pragma once

#include "arm_compute/core/ITensor.h"
#include "arm_compute/core/TensorInfo.h"

namespace arm_compute::utils {

/// Uniform values from `lowest` to `highest`, both included; for a quantised type, stored values.
/// Each call gives other values, and each run of a program the same ones.
MUNTIN_API void fill_random_tensor(ITensor &tensor, double lowest, double highest);

/// Describes `product` as the matrix a × b.
template <typename AnyTensor>
void init_sgemm_output(AnyTensor &product, const ITensor &a, const ITensor &b, DataType type) {
    product.allocator()->init(TensorInfo(TensorShape(b.info()->dimension(0), a.info()->dimension(1)), 1, type));
}

} // namespace arm_compute::utils
