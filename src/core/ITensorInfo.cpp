#include "arm_compute/core/TensorInfo.h"

#include <atomic>
#include <cstdlib>

namespace arm_compute {
namespace {

constexpr size_t max_extent = std::numeric_limits<int>::max();

/// a * b + c, which must fit a pointer difference.
size_t checked_bytes(uint64_t a, uint64_t b, uint64_t c, const TensorShape &shape) {
    ptrdiff_t bytes = 0;
    if (__builtin_mul_overflow(a, b, &bytes) || __builtin_add_overflow(bytes, c, &bytes)) {
        throw_error("TensorInfo: the size in bytes of shape %s overflows", to_string(shape).c_str());
    }
    return static_cast<size_t>(bytes);
}

} // namespace

int64_t ITensorInfo::offset_element_in_bytes(const Coordinates &position) const {
    auto offset = static_cast<int64_t>(_placement.offset);
    for (size_t d = 0; d < MAX_DIMS; ++d) offset += position[d] * _placement.strides[d];
    return offset;
}

std::unique_ptr<ITensorInfo> ITensorInfo::clone() const { return std::make_unique<TensorInfo>(*this); }

ITensorInfo &ITensorInfo::set_tensor_shape(const TensorShape &shape) {
    describe(shape, _num_channels, _data_type);
    _valid_region = ValidRegion({}, _shape);
    return *this;
}

ITensorInfo &ITensorInfo::set_data_type(DataType type) {
    describe(_shape, std::max<size_t>(_num_channels, 1), type);
    return *this;
}

ITensorInfo &ITensorInfo::set_num_channels(int num_channels) {
    if (num_channels < 0) throw_error("TensorInfo: num_channels must not be negative, got %d", num_channels);
    describe(_shape, static_cast<size_t>(num_channels), _data_type);
    return *this;
}

ITensorInfo &ITensorInfo::set_format(Format format) {
    if (format != Format::UNKNOWN) describe(_shape, num_channels_from_format(format), data_type_from_format(format));
    _format = format;
    return *this;
}

ITensorInfo &ITensorInfo::set_quantization_info(const QuantizationInfo &quantization) {
    _quantization = quantization;
    restamp();
    return *this;
}

ITensorInfo &ITensorInfo::set_data_layout(const DataLayout &layout) {
    _data_layout = layout;
    return *this;
}

ITensorInfo &ITensorInfo::set_is_resizable(bool is_resizable) {
    _is_resizable = is_resizable;
    return *this;
}

ITensorInfo &ITensorInfo::set_are_values_constant(bool are_values_constant) {
    _are_values_constant = are_values_constant;
    return *this;
}

bool ITensorInfo::extend_padding(const PaddingSize &padding) {
    const PaddingSize old = _placement.padding;
    const PaddingSize grown(std::max(old.top, padding.top), std::max(old.right, padding.right),
                            std::max(old.bottom, padding.bottom), std::max(old.left, padding.left));
    if (grown == old) return false;
    if (!_is_resizable) throw_error("TensorInfo: padding cannot grow while the tensor has memory");
    if (_placement.strides != place(_shape, element_size(), old).strides)
        throw_error("TensorInfo: padding cannot be added to strides that the caller gave");
    _placement = place(_shape, element_size(), grown);
    restamp();
    return true;
}

ITensorInfo &ITensorInfo::reset_padding() {
    _placement = place(_shape, element_size(), {});
    restamp();
    return *this;
}

ITensorInfo::Placement ITensorInfo::place(const TensorShape &shape, size_t element_size,
                                          const PaddingSize &padding) const {
    Placement placement{.padding = padding};
    if (shape.total_size() == 0) return placement;

    std::array<uint64_t, MAX_DIMS> padded{};
    std::ranges::copy(shape, padded.begin());
    padded[0] += uint64_t{padding.left} + padding.right;
    padded[1] += uint64_t{padding.top} + padding.bottom;

    const size_t rank = std::max<size_t>(shape.num_dimensions(), padded[1] > 1 ? 2 : 1);
    size_t bytes = element_size;
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        if (d < rank) placement.strides.set(d, static_cast<int64_t>(bytes));
        bytes = checked_bytes(bytes, padded[d], 0, shape);
    }
    placement.total_size = bytes;
    placement.offset = static_cast<size_t>(padding.left * placement.strides[0] + padding.top * placement.strides[1]);
    return placement;
}

void ITensorInfo::set_placement(const Placement &placement) {
    if (_shape.total_size() != 0) {
        size_t before = 0;
        size_t end = checked_bytes(placement.offset, 1, element_size(), _shape);
        for (size_t d = 0; d < MAX_DIMS; ++d) {
            const auto stride = static_cast<uint64_t>(placement.strides[d]);
            const bool is_backwards = placement.strides[d] < 0;
            size_t &reach = is_backwards ? before : end;
            reach = checked_bytes(is_backwards ? -stride : stride, _shape[d] - 1, reach, _shape);
        }
        if (before > placement.offset || end > placement.total_size) {
            throw_error("TensorInfo: shape %s with strides %s must lie within the buffer's %zu bytes, but covers bytes "
                        "%td to %zu",
                        to_string(_shape).c_str(), to_string(placement.strides).c_str(), placement.total_size,
                        static_cast<ptrdiff_t>(placement.offset - before), end - 1);
        }
    }
    _placement = placement;
    restamp();
}

void ITensorInfo::describe(TensorShape shape, size_t num_channels, DataType type) {
    // operator[] can put an extent past the rank.
    for (size_t d = shape.num_dimensions(); d < MAX_DIMS; ++d) {
        if (shape[d] > 1) shape.set_num_dimensions(d + 1);
    }
    if (std::ranges::max(shape) > max_extent)
        throw_error("TensorInfo: every extent must be below 2^31, got %s", to_string(shape).c_str());
    // A caller's strides outlive any change that leaves the elements where they are.
    const size_t new_element_size = checked_bytes(data_size_from_type(type), num_channels, 0, shape);
    if (new_element_size != element_size() || !have_same_extents(shape, _shape))
        _placement = place(shape, new_element_size, _placement.padding);
    if (type != _data_type || num_channels != _num_channels) _format = Format::UNKNOWN;
    _shape = shape;
    _num_channels = num_channels;
    _data_type = type;
    restamp();
}

void ITensorInfo::restamp() {
    static std::atomic<uint64_t> last{0};
    _stamp = last.fetch_add(1, std::memory_order_relaxed) + 1;
}

} // namespace arm_compute
