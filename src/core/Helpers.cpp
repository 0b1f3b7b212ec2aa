#include "arm_compute/core/Helpers.h"

#include <utility>

namespace arm_compute {

bool auto_init_if_empty(ITensorInfo &info, const TensorShape &shape, int num_channels, DataType type,
                        const QuantizationInfo &quantization) {
    if (info.tensor_shape().total_size() != 0) return false;
    info.set_data_type(type).set_num_channels(num_channels).set_tensor_shape(shape).set_quantization_info(quantization);
    return true;
}

bool auto_init_if_empty(ITensorInfo &info, const ITensorInfo &model) {
    const auto channels = static_cast<int>(model.num_channels());
    if (!auto_init_if_empty(info, model.tensor_shape(), channels, model.data_type(), model.quantization_info()))
        return false;
    info.set_format(model.format()).set_data_layout(model.data_layout());
    return true;
}

void permute(TensorShape &shape, const PermutationVector &order) {
    const TensorShape original = shape;
    for (size_t d = 0; d < order.num_dimensions(); ++d) shape.set(d, original[static_cast<size_t>(order[d])]);
}

Coordinates index2coords(const TensorShape &shape, int64_t index) {
    if (index < 0 || std::cmp_greater_equal(index, shape.total_size())) {
        throw_error("index2coords: index must be within shape %s, got %lld", to_string(shape).c_str(),
                    static_cast<long long>(index));
    }
    Coordinates position;
    for (size_t d = 0; d < shape.num_dimensions(); ++d) {
        const auto extent = static_cast<int64_t>(shape[d]);
        position.set(d, static_cast<int>(index % extent));
        index /= extent;
    }
    return position;
}

int64_t coords2index(const TensorShape &shape, const Coordinates &position) {
    int64_t index = 0;
    for (size_t d = MAX_DIMS; d-- > 0;) index = index * static_cast<int64_t>(shape[d]) + position[d];
    return index;
}

} // namespace arm_compute
