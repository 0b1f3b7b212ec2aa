// What a plan assumes of its tensors: which have memory, and which of those share any. Nothing else about an address
// matters to it, so buffers can be swapped between runs.
#pragma once

#include "arm_compute/core/GPU/IDeviceTensor.h"

#include <unordered_map>
#include <vector>

namespace arm_compute::pipeline {

enum class Sharing : uint8_t { None, Exact, Partial };

class Watch {
public:
    enum class Change { None, Placement, Memory, Sharing };

    /// Returns the tensor's index, which is the same each time.
    size_t add(const ITensor *tensor, bool is_written);
    /// Call after the last add().
    void start();

    /// When it was added.
    bool had_memory(size_t tensor) const { return _entries[tensor].had_memory; }
    bool had_memory(const ITensor *tensor) const { return had_memory(_indices.at(tensor)); }
    /// None between tensors that are only read.
    Sharing sharing(size_t a, size_t b) const { return _sharing[a * _entries.size() + b]; }

    /// The greatest change since start(), or for Placement since the last look. It allocates nothing.
    Change look();

private:
    struct State {
        uint64_t stamp;
        /// Null for the host's.
        const void *space;
        const uint8_t *first, *mapping;
        const gpu::Memory *memory;
        bool operator==(const State &) const = default;
    };

    struct Entry {
        const ITensor *tensor;
        const IDeviceTensor *on_device;
        bool is_written = false, had_memory = false;
        State seen{};

        State now() const;
    };

    static Sharing sharing_of(const Entry &a, const Entry &b);

    std::unordered_map<const ITensor *, size_t> _indices;
    std::vector<Entry> _entries;
    std::vector<size_t> _with_memory;
    std::vector<Sharing> _sharing;
    Change _lasting = Change::None;
};

} // namespace arm_compute::pipeline
