// All that Muntin asks of OpenCL or CUDA. What to compile and launch is decided above this, once for both, so a driver
// is thin and the library itself links neither. Every failure throws std::runtime_error.
#pragma once

#include "arm_compute/core/Export.h"

#include <cstdint>
#include <memory>
#include <string>

namespace arm_compute::gpu {

class Driver;

/// The bytes of a kernel's argument.
struct Argument {
    const void *bytes;
    size_t size;
};

/// Rows of bytes that lie both in a device's memory and in the host's. Each pitch is at least the width.
struct Rows {
    size_t offset;
    size_t pitch;
    uint8_t *host;
    size_t host_pitch;
    size_t width;
    size_t count;
};

/// A range of a device's memory, owned or borrowed.
class MUNTIN_API Memory {
public:
    struct Facts {
        std::shared_ptr<Driver> driver;
        size_t bytes;
        /// Memories can overlap only if their spaces are the same, and then their addresses say whether they do.
        const void *space;
        /// Aligned no better than the memory is.
        uintptr_t address;
        bool kernels_may_read = true;
        bool kernels_may_write = true;
    };

    explicit Memory(Facts facts) : _facts(std::move(facts)) {}
    Memory(const Memory &) = delete;
    Memory &operator=(const Memory &) = delete;
    virtual ~Memory() = default;

    const Facts &facts() const { return _facts; }
    /// What a kernel receives as a pointer to the first byte.
    virtual Argument pointer() const = 0;

    /// Enqueues filling it with zeros.
    virtual void clear() const = 0;
    /// Enqueues a copy into it, from bytes of the same driver that do not overlap those written.
    virtual void copy(size_t offset, const Memory &source, size_t source_offset, size_t bytes) const = 0;
    /// Both come after what has been enqueued, and wait.
    virtual void read(const Rows &rows) const = 0;
    virtual void write(const Rows &rows) const = 0;
    /// Lets the host reach the first `bytes` until unmap(). Null if the driver has no way to.
    virtual uint8_t *map(size_t /*bytes*/, bool /*blocking*/) const { return nullptr; }
    virtual void unmap(uint8_t * /*mapping*/) const {}

private:
    Facts _facts;
};

/// A compiled kernel. One thread at a time may launch it.
class MUNTIN_API Entry {
public:
    virtual ~Entry() = default;

    virtual size_t max_group_size() const = 0;
    /// Enqueues fewer than 2^31 groups, in one dimension.
    virtual void launch(const Argument *arguments, size_t count, size_t groups, size_t group_size) const = 0;
};

/// A compiled source. It must outlive its entries, and its driver must outlive it.
class MUNTIN_API Module {
public:
    virtual ~Module() = default;

    virtual std::unique_ptr<Entry> entry(const std::string &name) const = 0;
    /// What Driver::load() takes.
    virtual std::string binary() const = 0;
};

/// F32 matrices, row after row. The numbers count values.
struct Matrices {
    const Memory *memory;
    size_t offset;
    size_t pitch;
    size_t batch_pitch;
    bool is_transposed = false;
};

/// output = alpha * a * b, for each batch. The output is not transposed, and what it held does not matter.
struct MatrixProduct {
    Matrices output, a, b;
    size_t rows, columns, depth, batches;
    float alpha;
};

struct DeviceTraits {
    std::string name;
    /// Everything but the source that a binary depends on: the device, the driver and the compiler's options.
    std::string identity;
    /// Goes before every source.
    std::string prelude;
    size_t local_bytes;
    bool has_f64;
    /// A CPU runs work items one after another, so each should do more, on adjacent bytes.
    bool is_cpu;
};

/// One device, and one queue whose work is done in order.
class MUNTIN_API Driver : public std::enable_shared_from_this<Driver> {
public:
    virtual ~Driver() = default;

    virtual const DeviceTraits &traits() const = 0;
    virtual std::unique_ptr<Memory> allocate(size_t bytes) = 0;
    /// The error has the compiler's log.
    virtual std::unique_ptr<Module> compile(const std::string &source) = 0;
    virtual std::unique_ptr<Module> load(const std::string &binary) = 0;

    /// Enqueues it. The first may compile kernels.
    virtual void multiply(const MatrixProduct &product) = 0;
    /// Starts what has been enqueued.
    virtual void flush() {}
    /// Waits for what has been enqueued.
    virtual void sync() = 0;
};

} // namespace arm_compute::gpu
