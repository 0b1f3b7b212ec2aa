#include "arm_compute/core/TensorInfo.h"

#include <utility>

namespace arm_compute {

TensorInfo::TensorInfo(const TensorShape &shape, size_t num_channels, DataType type, DataLayout layout)
    : TensorInfo(shape, num_channels, type) {
    set_data_layout(layout);
}

TensorInfo::TensorInfo(const TensorShape &shape, size_t num_channels, DataType type,
                       const QuantizationInfo &quantization)
    : TensorInfo(shape, num_channels, type) {
    set_quantization_info(quantization);
}

void TensorInfo::init(const TensorShape &shape, size_t num_channels, DataType type) {
    *this = redescribed(shape, num_channels, type);
}

void TensorInfo::init(const TensorShape &shape, Format format) {
    init(shape, num_channels_from_format(format), data_type_from_format(format));
    set_format(format);
}

void TensorInfo::init(const TensorShape &shape, size_t num_channels, DataType type, const Strides &strides_in_bytes,
                      size_t offset_first_element_in_bytes, size_t total_size_in_bytes) {
    TensorInfo info = redescribed(shape, num_channels, type);
    info.set_placement({strides_in_bytes, offset_first_element_in_bytes, total_size_in_bytes, {}});
    *this = std::move(info);
}

void TensorInfo::init(const TensorShape &shape, Format format, const Strides &strides_in_bytes,
                      size_t offset_first_element_in_bytes, size_t total_size_in_bytes) {
    init(shape, num_channels_from_format(format), data_type_from_format(format), strides_in_bytes,
         offset_first_element_in_bytes, total_size_in_bytes);
    set_format(format);
}

size_t TensorInfo::init_auto_padding(const TensorShape &shape, size_t num_channels, DataType type) {
    init(shape, num_channels, type);
    auto_padding();
    return total_size();
}

size_t TensorInfo::init_auto_padding(const TensorShape &shape, Format format) {
    init(shape, format);
    auto_padding();
    return total_size();
}

TensorInfo TensorInfo::redescribed(const TensorShape &shape, size_t num_channels, DataType type) const {
    if (!std::in_range<int>(num_channels) || (num_channels == 0 && type != DataType::UNKNOWN)) {
        throw_error("TensorInfo: num_channels must be at least 1 and below 2^31, got %zu", num_channels);
    }
    TensorInfo info;
    info.set_data_type(type).set_num_channels(static_cast<int>(num_channels)).set_tensor_shape(shape);
    info.set_data_layout(data_layout()).set_quantization_info(quantization_info());
    info.set_is_resizable(is_resizable()).set_are_values_constant(are_values_constant());
    return info;
}

} // namespace arm_compute
