#pragma once

#include "arm_compute/core/ITensor.h"
#include "arm_compute/runtime/TensorAllocator.h"

namespace arm_compute {

class IRuntimeContext;

/// A tensor in CPU memory.
class MUNTIN_API Tensor : public ITensor {
public:
    Tensor(IRuntimeContext * /*context*/ = nullptr) {}
    Tensor(const Tensor &) = delete;
    Tensor(Tensor &&) = default;
    Tensor &operator=(const Tensor &) = delete;
    Tensor &operator=(Tensor &&) = default;
    ~Tensor() override = default;

    TensorAllocator *allocator() { return &_allocator; }
    ITensorInfo *info() const final { return &_allocator.info(); }
    ITensorInfo *info() final { return &_allocator.info(); }
    uint8_t *buffer() const final { return _allocator.data(); }
    uint8_t *buffer_if_stamped(uint64_t stamp) const final { return _allocator.data_if_stamped(stamp); }

private:
    mutable TensorAllocator _allocator;
};

using Image = Tensor;

} // namespace arm_compute
