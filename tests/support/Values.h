// Small tensors written out as lists.
#pragma once

#include "arm_compute/runtime/Tensor.h"

#include <cstring>
#include <tuple>
#include <vector>

namespace arm_compute::test {

inline Tensor allocated(const TensorShape &shape, DataType type, const QuantizationInfo &quantization = {},
                        size_t channels = 1) {
    Tensor tensor;
    tensor.allocator()->init(TensorInfo(shape, channels, type, quantization));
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

/// A function's output, read as `Out`, for inputs given as lists.
template <typename Function, typename Out, typename... In>
std::vector<Out> result_of(const std::tuple<std::vector<In>...> &lists, auto... options) {
    Tensor output;
    output.info()->set_data_type(data_type_of<Out>());
    const auto run = [&](auto &&...inputs) {
        Function function;
        function.configure(&inputs..., &output, options...);
        output.allocator()->allocate();
        function.run();
    };
    std::apply([&](const auto &...list) { run(tensor_of(list)...); }, lists);
    return values_of<Out>(output);
}

} // namespace arm_compute::test
