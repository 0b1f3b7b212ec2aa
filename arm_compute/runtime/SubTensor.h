#pragma once

#include "arm_compute/core/ITensor.h"

#include <memory>

namespace arm_compute {

/// A box within another tensor, sharing its memory. It follows the parent's later changes of padding and buffer.
class MUNTIN_API SubTensor : public ITensor {
public:
    SubTensor();
    /// The box must lie within the parent, unless `extend_parent` allows a parent without memory to grow.
    SubTensor(ITensor *parent, const TensorShape &shape, const Coordinates &corner, bool extend_parent = false);
    SubTensor(const SubTensor &) = delete;
    SubTensor(SubTensor &&other) noexcept;
    SubTensor &operator=(const SubTensor &) = delete;
    SubTensor &operator=(SubTensor &&other) noexcept;
    ~SubTensor() override;

    ITensor *parent() { return _parent; }
    using ITensor::info;
    ITensorInfo *info() const override;
    uint8_t *buffer() const override { return _parent != nullptr ? _parent->buffer() : nullptr; }

private:
    class Info;

    ITensor *_parent = nullptr;
    std::unique_ptr<Info> _info;
};

} // namespace arm_compute
