// What a tensor holds and where each element lies. The getters are plain inline reads, because every run of
// every kernel calls them; subclasses differ only in how they place the elements.
#pragma once

#include "arm_compute/core/Types.h"

#include <memory>

namespace arm_compute {

/// A setter that would exceed a limit throws and changes nothing: an extent is below 2^31, and the size in bytes
/// fits ptrdiff_t.
class MUNTIN_API ITensorInfo {
public:
    virtual ~ITensorInfo() = default;

    const TensorShape &tensor_shape() const { return _shape; }
    size_t num_dimensions() const { return _shape.num_dimensions(); }
    /// The extent of a dimension.
    size_t dimension(size_t index) const { return _shape[index]; }
    /// The index of a dimension in this tensor's layout.
    size_t dimension(DataLayoutDimension which) const { return get_data_layout_dimension_index(_data_layout, which); }

    DataType data_type() const { return _data_type; }
    DataLayout data_layout() const { return _data_layout; }
    Format format() const { return _format; }
    /// Interleaved values in each element, such as 3 for RGB888.
    size_t num_channels() const { return _num_channels; }
    size_t element_size() const { return data_size_from_type(_data_type) * _num_channels; }
    const QuantizationInfo &quantization_info() const { return _quantization; }

    /// Bytes in the buffer, padding included.
    size_t total_size() const { return _placement.total_size; }
    const Strides &strides_in_bytes() const { return _placement.strides; }
    size_t offset_first_element_in_bytes() const { return _placement.offset; }
    int64_t offset_element_in_bytes(const Coordinates &position) const;
    PaddingSize padding() const { return _placement.padding; }
    bool has_padding() const { return !padding().empty(); }

    /// False while the tensor has memory.
    bool is_resizable() const { return _is_resizable; }
    bool are_values_constant() const { return _are_values_constant; }
    const ValidRegion &valid_region() const { return _valid_region; }

    /// Changes whenever the shape, type, quantisation or placement does, and is kept by copies.
    /// One comparison tells a kernel that a tensor is still as it was at configure().
    uint64_t stamp() const { return _stamp; }

    std::unique_ptr<ITensorInfo> clone() const;

    ITensorInfo &set_tensor_shape(const TensorShape &shape);
    ITensorInfo &set_data_type(DataType type);
    ITensorInfo &set_num_channels(int num_channels);
    /// Sets the data type and the number of channels too.
    ITensorInfo &set_format(Format format);
    ITensorInfo &set_quantization_info(const QuantizationInfo &quantization);
    ITensorInfo &set_data_layout(const DataLayout &layout);
    ITensorInfo &set_is_resizable(bool is_resizable);
    ITensorInfo &set_are_values_constant(bool are_values_constant);
    void set_valid_region(const ValidRegion &region) { _valid_region = region; }

    /// Grows each side to at least `padding`, and says whether any grew. Throws if the tensor has memory.
    virtual bool extend_padding(const PaddingSize &padding);
    /// Pads by 4 elements, and 36 on the right.
    bool auto_padding() { return extend_padding({4, 36, 4, 4}); }
    ITensorInfo &reset_padding();

protected:
    /// Where the elements lie in the buffer.
    struct Placement {
        Strides strides{};
        size_t offset = 0;
        size_t total_size = 0;
        PaddingSize padding;
    };

    ITensorInfo() = default;
    ITensorInfo(const ITensorInfo &) = default;
    ITensorInfo(ITensorInfo &&) = default;
    ITensorInfo &operator=(const ITensorInfo &) = default;
    ITensorInfo &operator=(ITensorInfo &&) = default;

    /// By default, row after row with only the padding between them.
    virtual Placement place(const TensorShape &shape, size_t element_size, const PaddingSize &padding) const;
    /// Throws if an element would lie outside the buffer.
    void set_placement(const Placement &placement);
    void describe(TensorShape shape, size_t num_channels, DataType type);

private:
    void restamp();

    uint64_t _stamp = 0;
    Placement _placement;
    TensorShape _shape;
    size_t _num_channels = 0;
    DataType _data_type = DataType::UNKNOWN;
    Format _format = Format::UNKNOWN;
    DataLayout _data_layout = DataLayout::NCHW;
    QuantizationInfo _quantization;
    ValidRegion _valid_region;
    bool _is_resizable = true;
    bool _are_values_constant = true;
};

} // namespace arm_compute
