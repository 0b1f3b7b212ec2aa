#pragma once

#include "arm_compute/core/ITensor.h"
#include "utils/python/Array.h"

namespace arm_compute::python {

/// An array's description, with whichever buffer the call has.
class View final : public ITensor {
public:
    explicit View(TensorInfo info) : _info(std::move(info)), _storage{&_info} { expose(_storage); }
    View(const View &) = delete;
    View &operator=(const View &) = delete;
    ~View() override = default;

    ITensorInfo *info() const override { return _storage.info; }
    uint8_t *buffer() const override { return _storage.data; }

    /// The array must have the strides that it has.
    void point_at(const Array &array) { _storage.data = array.data() - _info.offset_first_element_in_bytes(); }
    void take_strides(const Array &array) {
        const TensorInfo given = array.info();
        _info.init(_info.tensor_shape(), _info.num_channels(), _info.data_type(), given.strides_in_bytes(),
                   given.offset_first_element_in_bytes(), given.total_size());
    }

    /// Whether a job on it ends sooner than another thread could make use of the interpreter.
    bool is_small() const { return _info.tensor_shape().total_size() * _info.element_size() < 4096; }

private:
    TensorInfo _info;
    TensorStorage _storage;
};

} // namespace arm_compute::python
