#pragma once

#include "arm_compute/core/ITensor.h"
#include "arm_compute/core/TensorInfo.h"

#include <memory>

namespace arm_compute {

/// A tensor's description and its memory, owned or borrowed. Memory may come and go before or after configure().
class MUNTIN_API TensorAllocator {
public:
    TensorAllocator() = default;
    TensorAllocator(const TensorAllocator &) = delete;
    TensorAllocator(TensorAllocator &&other) noexcept { *this = std::move(other); }
    TensorAllocator &operator=(const TensorAllocator &) = delete;
    TensorAllocator &operator=(TensorAllocator &&other) noexcept;
    ~TensorAllocator() = default;

    /// Copies the description. An `alignment` is a power of two, which imported memory must then have too.
    void init(const TensorInfo &info, size_t alignment = 0);
    /// Refers to the description, which must outlive the tensor.
    void soft_init(TensorInfo &info, size_t alignment = 0);
    /// Shares part of the memory that `parent` has now. `sub_info` gives the shape, and receives the strides.
    void init(const TensorAllocator &parent, const Coordinates &corner, TensorInfo &sub_info);

    TensorInfo &info() { return static_cast<TensorInfo &>(*_storage.info); }
    const TensorInfo &info() const { return static_cast<TensorInfo &>(*_storage.info); }
    size_t alignment() const { return _alignment; }

    /// Null without memory. Throws if the description has outgrown the memory.
    uint8_t *data() const {
        if (!_storage.fits()) throw_outgrown();
        return _storage.data;
    }

    /// Zero-filled, and aligned to at least 64 bytes.
    void allocate();
    /// Borrows info().total_size() bytes, in place of any earlier memory.
    Status import_memory(void *memory);
    void free();

private:
    friend class Tensor;

    /// An allocation that this tensor keeps alive; empty if its memory is borrowed.
    struct Block {
        std::shared_ptr<uint8_t> start;
        size_t bytes = 0;
    };

    void hold(Block block, uint8_t *data, size_t capacity);
    [[noreturn]] void throw_outgrown() const;

    TensorInfo _own_info;
    TensorStorage _storage{&_own_info};
    Block _block;
    size_t _alignment = 0;
};

} // namespace arm_compute
