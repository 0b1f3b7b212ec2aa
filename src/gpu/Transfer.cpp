#include "src/gpu/Transfer.h"

#include "arm_compute/core/GPU/IDeviceTensor.h"
#include "arm_compute/core/TensorInfo.h"
#include "src/core/Overlap.h"

namespace arm_compute {
namespace gpu {

Transfer::Transfer(const TensorShape &shape, const ITensorInfo &on_device, const ITensorInfo &on_host)
    : _width(on_device.element_size()) {
    for (size_t d = 0; d < MAX_DIMS; ++d)
        _rows.add(0, static_cast<int>(shape[d]), {broadcast_stride(on_device, d), broadcast_stride(on_host, d)});
    _rows.skip(0, static_cast<ptrdiff_t>(on_device.offset_first_element_in_bytes()));
    _rows.skip(1, static_cast<ptrdiff_t>(on_host.offset_first_element_in_bytes()));
    _rows.simplify();
    if (std::cmp_equal(_rows[0].strides[0], _width) && std::cmp_equal(_rows[0].strides[1], _width)) {
        _width *= _rows[0].extent;
        _rows.drop_innermost();
    }
}

/// CUDA takes no pitch of 2^31 or more.
bool Transfer::has_pitches() const {
    const auto [least, most] = std::minmax(_rows[0].strides[0], _rows[0].strides[1]);
    return std::cmp_greater_equal(least, _width) && std::in_range<int>(most);
}

bool Transfer::is_simple() const {
    return _rows.rank() == 0 || (has_pitches() && _width >= 64 && _rows.count() <= 16 * uint64_t{_rows[0].extent});
}

void Transfer::run(const Memory &memory, uint8_t *host, bool is_upload) const {
    const bool takes_planes = has_pitches();
    const auto pitch = [&](size_t operand) {
        return takes_planes ? static_cast<size_t>(_rows[0].strides[operand]) : _width;
    };
    _rows.for_each_position(takes_planes ? 1 : 0, [&](const PerOperand<ptrdiff_t> &offsets) {
        const Rows rows{static_cast<size_t>(offsets[0]),   pitch(0), host + offsets[1], pitch(1), _width,
                        takes_planes ? _rows[0].extent : 1};
        is_upload ? memory.write(rows) : memory.read(rows);
    });
}

} // namespace gpu

namespace {

/// The bytes that a device tensor spans, on the host.
class Staged final : public ITensor {
public:
    explicit Staged(const ITensorInfo &on_device)
        : _range(byte_range(on_device)), _bytes(static_cast<size_t>(_range.end - _range.begin)),
          _start(on_device.offset_first_element_in_bytes() - static_cast<size_t>(-_range.begin)) {
        _info.init(on_device.tensor_shape(), on_device.num_channels(), on_device.data_type(),
                   on_device.strides_in_bytes(), static_cast<size_t>(-_range.begin), _bytes.size());
    }

    ITensorInfo *info() const override { return &_info; }
    uint8_t *buffer() const override { return _bytes.data(); }
    gpu::Rows whole() const { return {_start, _bytes.size(), _bytes.data(), _bytes.size(), _bytes.size(), 1}; }

private:
    ByteRange _range;
    mutable std::vector<uint8_t> _bytes;
    size_t _start;
    mutable TensorInfo _info;
};

} // namespace

/// It maps nothing, and writes only elements, since other threads may be at work on the rest of the buffer.
bool IDeviceTensor::copy_remotely(ITensor &to, const ITensor &from) const {
    if (memory() == nullptr || buffer() != nullptr) return false;
    const bool is_upload = &to == this;
    const ITensor &other = is_upload ? from : to;
    const TensorShape &shape = from.info()->tensor_shape();
    if (const gpu::Transfer direct(shape, *info(), *other.info()); other.buffer() != nullptr && direct.is_simple()) {
        direct.run(*memory(), other.buffer(), is_upload);
        return true;
    }
    Staged staged(*info());
    if (is_upload) {
        staged.copy_from(from);
        gpu::Transfer(shape, *info(), *staged.info()).run(*memory(), staged.buffer(), true);
    } else {
        memory()->read(staged.whole());
        to.copy_from(staged);
    }
    return true;
}

} // namespace arm_compute
