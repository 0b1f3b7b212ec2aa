// Small tensors written out as lists.
#pragma once

#include "arm_compute/runtime/Tensor.h"

#include <cstring>
#include <vector>

namespace arm_compute::test {

inline Tensor allocated(const TensorShape &shape, DataType type) {
    Tensor tensor;
    tensor.allocator()->init(TensorInfo(shape, 1, type));
    tensor.allocator()->allocate();
    return tensor;
}

template <typename T>
Tensor tensor_of(const std::vector<T> &values, const TensorShape &shape = {}) {
    Tensor tensor = allocated(shape.total_size() != 0 ? shape : TensorShape(values.size()), data_type_of<T>());
    std::memcpy(tensor.buffer(), values.data(), tensor.info()->total_size());
    return tensor;
}

/// The whole buffer.
template <typename T>
std::vector<T> values_of(const ITensor &tensor) {
    std::vector<T> values(tensor.info()->total_size() / sizeof(T));
    std::memcpy(values.data(), tensor.buffer(), tensor.info()->total_size());
    return values;
}

} // namespace arm_compute::test
