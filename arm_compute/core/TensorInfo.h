#pragma once

#include "arm_compute/core/ITensorInfo.h"

namespace arm_compute {

/// The description of a tensor with a buffer of its own.
class MUNTIN_API TensorInfo final : public ITensorInfo {
public:
    TensorInfo() = default;
    TensorInfo(const ITensorInfo &info) : ITensorInfo(info) {}
    TensorInfo(Format format) : TensorInfo(TensorShape(), format) {}
    TensorInfo(unsigned int width, unsigned int height, Format format)
        : TensorInfo(TensorShape(width, height), format) {}
    TensorInfo(const TensorShape &shape, Format format) { init(shape, format); }
    TensorInfo(size_t num_channels, DataType type) : TensorInfo(TensorShape(), num_channels, type) {}
    TensorInfo(const TensorShape &shape, size_t num_channels, DataType type) { init(shape, num_channels, type); }
    TensorInfo(const TensorShape &shape, size_t num_channels, DataType type, DataLayout layout);
    TensorInfo(const TensorShape &shape, size_t num_channels, DataType type, const QuantizationInfo &quantization);

    void init(const TensorShape &shape, size_t num_channels, DataType type);
    void init(const TensorShape &shape, Format format);

    /// Describes a buffer as it is. Strides may be negative or zero in any dimension; every element must lie
    /// within the buffer's `total_size_in_bytes`.
    void init(const TensorShape &shape, size_t num_channels, DataType type, const Strides &strides_in_bytes,
              size_t offset_first_element_in_bytes, size_t total_size_in_bytes);
    void init(const TensorShape &shape, Format format, const Strides &strides_in_bytes,
              size_t offset_first_element_in_bytes, size_t total_size_in_bytes);

    /// init() and auto_padding(). Returns the total size in bytes.
    size_t init_auto_padding(const TensorShape &shape, size_t num_channels, DataType type);
    size_t init_auto_padding(const TensorShape &shape, Format format);

private:
    /// A new description that keeps this one's layout tag, quantisation and flags.
    TensorInfo redescribed(const TensorShape &shape, size_t num_channels, DataType type) const;
};

} // namespace arm_compute
