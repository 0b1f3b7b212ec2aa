#include "src/runtime/pipeline/Watch.h"

#include "src/core/Overlap.h"

namespace arm_compute::pipeline {

Watch::State Watch::Entry::now() const {
    const ITensorInfo &info = *tensor->info();
    State state{info.stamp(), nullptr, nullptr, tensor->buffer(), on_device != nullptr ? on_device->memory() : nullptr};
    auto address = reinterpret_cast<uintptr_t>(state.mapping);
    if (state.memory != nullptr) {
        state.space = state.memory->facts().space;
        address = state.memory->facts().address + 1; // which may be 0
    }
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it is only compared
    if (address != 0) state.first = reinterpret_cast<const uint8_t *>(address + info.offset_first_element_in_bytes());
    return state;
}

size_t Watch::add(const ITensor *tensor, bool is_written) {
    const auto [found, is_new] = _indices.try_emplace(tensor, _entries.size());
    if (is_new) _entries.push_back({tensor, dynamic_cast<const IDeviceTensor *>(tensor)});
    Entry &entry = _entries[found->second];
    if (is_new) entry.had_memory = (entry.seen = entry.now()).first != nullptr;
    entry.is_written = entry.is_written || is_written;
    return found->second;
}

void Watch::start() {
    for (size_t i = 0; i < _entries.size(); ++i) {
        if (had_memory(i)) _with_memory.push_back(i);
    }
    _sharing.resize(_entries.size() * _entries.size());
    for (const size_t a : _with_memory) {
        for (const size_t b : _with_memory)
            _sharing[a * _entries.size() + b] = b < a ? sharing(b, a) : sharing_of(_entries[a], _entries[b]);
    }
}

Sharing Watch::sharing_of(const Entry &a, const Entry &b) {
    if ((!a.is_written && !b.is_written) || a.seen.space != b.seen.space || a.seen.first == nullptr ||
        b.seen.first == nullptr || !may_overlap(*a.tensor->info(), a.seen.first, *b.tensor->info(), b.seen.first))
        return Sharing::None;
    return coincide(*a.tensor->info(), a.seen.first, *b.tensor->info(), b.seen.first) ? Sharing::Exact
                                                                                      : Sharing::Partial;
}

Watch::Change Watch::look() {
    bool has_moved = false;
    for (Entry &entry : _entries) {
        const State now = entry.now();
        if (now == entry.seen) continue;
        has_moved = true;
        if (now.first == nullptr || entry.seen.first == nullptr) _lasting = std::max(_lasting, Change::Memory);
        entry.seen = now;
    }
    for (size_t i = 0; i < _with_memory.size() && has_moved; ++i) {
        for (size_t j = 0; j < i; ++j) {
            const size_t a = _with_memory[j], b = _with_memory[i];
            if (sharing_of(_entries[a], _entries[b]) != sharing(a, b)) _lasting = Change::Sharing;
        }
    }
    return std::max(_lasting, has_moved ? Change::Placement : Change::None);
}

} // namespace arm_compute::pipeline
