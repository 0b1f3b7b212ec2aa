#pragma once

#include "arm_compute/core/ITensor.h"
#include "arm_compute/runtime/TensorAllocator.h"

namespace arm_compute {

class IRuntimeContext;

/// A tensor in CPU memory.
class MUNTIN_API Tensor : public ITensor {
public:
    Tensor(IRuntimeContext * /*context*/ = nullptr) { expose(_allocator._storage); }
    Tensor(const Tensor &) = delete;
    Tensor(Tensor &&other) noexcept : Tensor() { *this = std::move(other); }
    Tensor &operator=(const Tensor &) = delete;
    Tensor &operator=(Tensor &&other) noexcept {
        other.is_used() ? mark_as_used() : mark_as_unused();
        _allocator = std::move(other._allocator);
        return *this;
    }
    ~Tensor() override = default;

    TensorAllocator *allocator() { return &_allocator; }
    ITensorInfo *info() const final { return &_allocator.info(); }
    ITensorInfo *info() final { return &_allocator.info(); }
    uint8_t *buffer() const final { return _allocator.data(); }

private:
    mutable TensorAllocator _allocator;
};

using Image = Tensor;

} // namespace arm_compute
