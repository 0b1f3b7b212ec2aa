#include "src/gpu/Transfer.h"

#include "arm_compute/core/GPU/IDeviceTensor.h"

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

bool IDeviceTensor::copy_remotely(ITensor &to, const ITensor &from) const {
    if (memory() == nullptr || buffer() != nullptr) return false;
    const bool is_upload = &to == this;
    const ITensor &other = is_upload ? from : to;
    const gpu::Transfer transfer(from.info()->tensor_shape(), *info(), *other.info());
    if (other.buffer() != nullptr && transfer.is_simple()) {
        transfer.run(*memory(), other.buffer(), is_upload);
        return true;
    }
    // A mapping that is undone leaves the tensor as it was.
    auto &self = const_cast<IDeviceTensor &>(*this);
    self.map();
    const Status copied = status_of([&] { to.copy_from(from); });
    self.unmap();
    copied.throw_if_error();
    return true;
}

} // namespace arm_compute
