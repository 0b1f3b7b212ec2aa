// What the tensors of OpenCL and CUDA share.
#pragma once

#include "arm_compute/core/GPU/IDeviceTensor.h"
#include "arm_compute/core/TensorInfo.h"
#include "arm_compute/runtime/GPU/Scheduler.h"
#include "arm_compute/runtime/SubTensor.h"

namespace arm_compute::gpu {

/// A tensor's description and its memory on a device, owned or borrowed. Memory may come and go before or after
/// configure(). Borrowed memory is in use until the work that has been enqueued on it is done.
class MUNTIN_API Allocator {
public:
    explicit Allocator(Scheduler &scheduler);
    Allocator(Allocator &&other) noexcept;
    Allocator &operator=(Allocator &&other) noexcept;
    ~Allocator();

    void init(const TensorInfo &info);
    TensorInfo &info() { return _info; }
    const TensorInfo &info() const { return _info; }

    /// Zero-filled. It waits for the device.
    void allocate();
    void free();

    /// These are IDeviceTensor's.
    const Memory *memory() const;
    uint8_t *data() const;
    void map(bool blocking);
    void unmap();

protected:
    /// Borrows memory in place of any earlier, if it is large enough for `description`, which it then takes too.
    void borrow(std::unique_ptr<Memory> memory, const TensorInfo &description);

private:
    class Holding;

    Scheduler *_scheduler;
    TensorInfo _info;
    std::unique_ptr<Holding> _holding;
};

template <typename Interface, typename OwnAllocator>
class Tensor : public Interface {
public:
    OwnAllocator *allocator() { return &_allocator; }
    TensorInfo *info() const final { return &_allocator.info(); }
    TensorInfo *info() final { return &_allocator.info(); }
    uint8_t *buffer() const final { return _allocator.data(); }
    const Memory *memory() const final { return _allocator.memory(); }
    void map(bool blocking = true) final { _allocator.map(blocking); }
    void unmap() final { _allocator.unmap(); }

private:
    mutable OwnAllocator _allocator;
};

/// See arm_compute::SubTensor. Mapping it maps its parent.
template <typename Interface>
class SubTensor : public Interface {
public:
    SubTensor() = default;
    SubTensor(Interface *parent, const TensorShape &shape, const Coordinates &corner, bool extend_parent = false)
        : _parent(parent), _view(parent, shape, corner, extend_parent) {}

    Interface *parent() { return _parent; }
    using ITensor::info;
    ITensorInfo *info() const final { return _view.info(); }
    uint8_t *buffer() const final { return _view.buffer(); }
    const Memory *memory() const final { return _parent != nullptr ? _parent->memory() : nullptr; }
    void map(bool blocking = true) final { required_parent().map(blocking); }
    void unmap() final { required_parent().unmap(); }

private:
    Interface &required_parent() const {
        if (_parent == nullptr) throw_error("SubTensor: has no parent");
        return *_parent;
    }

    Interface *_parent = nullptr;
    arm_compute::SubTensor _view;
};

} // namespace arm_compute::gpu
