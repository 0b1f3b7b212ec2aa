// Dense tensors in CPU memory. The helpers work on these, and copy_from() reaches every other kind.
#pragma once

#include "arm_compute/runtime/Tensor.h"
#include "utils/io/File.h"

namespace arm_compute::utils {

inline Tensor allocate_tensor(const TensorInfo &info) {
    Tensor tensor;
    tensor.allocator()->init(info);
    tensor.allocator()->allocate();
    return tensor;
}

/// Zeros, with the shape and type of `info` and none of its padding or strides.
inline Tensor allocate_dense(const ITensorInfo &info) {
    if (info.total_size() == 0) throw_error("the tensor has no shape or no type; initialise it first");
    return allocate_tensor(TensorInfo(info.tensor_shape(), info.num_channels(), info.data_type()));
}

inline Tensor dense_copy(const ITensor &tensor) {
    Tensor copy = allocate_dense(*tensor.info());
    copy.copy_from(tensor);
    return copy;
}

inline Bytes bytes_of(const Tensor &tensor) { return {tensor.buffer(), tensor.info()->total_size()}; }

} // namespace arm_compute::utils
