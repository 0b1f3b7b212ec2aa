#pragma once

#include "arm_compute/core/ITensorInfo.h"

#include <iosfwd>
#include <string>

namespace arm_compute {

/// How ITensor::print() writes values.
struct IOFormatInfo {
    int precision = 6;
    std::string element_delim = " ";
    std::string row_delim = "\n";
};

/// What info() and buffer() return, where a kernel can read it without virtual calls.
struct TensorStorage {
    ITensorInfo *info = nullptr;
    uint8_t *data = nullptr;
    /// The bytes at `data`, or the most there can be if that is not known.
    size_t capacity = SIZE_MAX;

    bool fits() const { return info->total_size() <= capacity; }
};

/// A description and a buffer.
class MUNTIN_API ITensor {
public:
    virtual ~ITensor() = default;

    virtual ITensorInfo *info() const = 0;
    virtual ITensorInfo *info() { return std::as_const(*this).info(); }
    /// The start of the buffer, which need not be the first element; null without memory.
    virtual uint8_t *buffer() const = 0;

    /// buffer() if the info has this stamp, and otherwise null: all that a kernel asks of a tensor it knows.
    /// It is null too for a tensor that keeps no TensorStorage, which kernels then ask the long way.
    uint8_t *buffer_if_stamped(uint64_t stamp) const {
        const bool is_known = _storage != nullptr && _storage->info->stamp() == stamp && _storage->fits();
        return is_known ? _storage->data : nullptr;
    }

    uint8_t *ptr_to_element(const Coordinates &position) const {
        return buffer() + info()->offset_element_in_bytes(position);
    }

    /// Copies the elements of a tensor of the same type that is no larger in any dimension. Either may be on a
    /// device, and then this waits for what has been enqueued there.
    void copy_from(const ITensor &source);
    /// Writes the values, a row to a line.
    void print(std::ostream &stream, const IOFormatInfo &format = {}) const;

    /// False once a function holds its own copy of the values, so that the owner may free them.
    bool is_used() const { return _is_used; }
    void mark_as_unused() const { _is_used = false; }
    void mark_as_used() const { _is_used = true; }

    /// Whether a pipeline holds only the part that a kernel's window needs. Addresses of the rest are not its own.
    bool is_band() const { return _is_band; }

protected:
    void mark_as_band() { _is_band = true; }
    void expose(const TensorStorage &storage) { _storage = &storage; }
    /// This tensor is one of the two. If the host cannot reach it now, it does the copy and returns true.
    virtual bool copy_remotely(ITensor & /*to*/, const ITensor & /*from*/) const { return false; }

private:
    const TensorStorage *_storage = nullptr;
    mutable bool _is_used = true;
    bool _is_band = false;
};

using IImage = ITensor;

} // namespace arm_compute
