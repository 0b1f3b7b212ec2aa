#pragma once

#include "arm_compute/core/TensorInfo.h"

#include <memory>

namespace arm_compute {

/// A tensor's description and its memory, owned or borrowed. Memory may come and go before or after configure().
class MUNTIN_API TensorAllocator {
public:
    /// Copies the description. An `alignment` is a power of two, which imported memory must then have too.
    void init(const TensorInfo &info, size_t alignment = 0);
    /// Refers to the description, which must outlive the tensor.
    void soft_init(TensorInfo &info, size_t alignment = 0);
    /// Shares part of the memory that `parent` has now. `sub_info` gives the shape, and receives the strides.
    void init(const TensorAllocator &parent, const Coordinates &corner, TensorInfo &sub_info);

    TensorInfo &info() { return _external_info != nullptr ? *_external_info : _info; }
    const TensorInfo &info() const { return _external_info != nullptr ? *_external_info : _info; }
    size_t alignment() const { return _alignment; }

    /// Null without memory. Throws if the description has outgrown the allocation.
    uint8_t *data() const {
        if (info().total_size() > _capacity) throw_outgrown();
        return _memory.get();
    }

    uint8_t *data_if_stamped(uint64_t stamp) const {
        return info().stamp() == stamp && info().total_size() <= _capacity ? _memory.get() : nullptr;
    }

    /// Zero-filled, and aligned to at least 64 bytes.
    void allocate();
    /// Borrows info().total_size() bytes, in place of any earlier memory.
    Status import_memory(void *memory);
    void free();

private:
    static constexpr size_t unknown_capacity = SIZE_MAX;

    void hold(std::shared_ptr<uint8_t> memory, size_t capacity);
    [[noreturn]] void throw_outgrown() const;

    TensorInfo *_external_info = nullptr;
    std::shared_ptr<uint8_t> _memory;
    size_t _capacity = unknown_capacity;
    size_t _alignment = 0;
    TensorInfo _info;
};

} // namespace arm_compute
