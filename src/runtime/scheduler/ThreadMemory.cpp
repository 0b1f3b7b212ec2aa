#include "src/runtime/scheduler/ThreadMemory.h"

#include <array>
#include <memory>
#include <vector>

#include <pthread.h>

namespace arm_compute {
namespace {

struct alignas(ThreadMemory::alignment) CacheLine {
    std::array<std::byte, ThreadMemory::alignment> bytes;
};

/// A block for each depth of nesting.
struct Loans {
    std::vector<std::vector<CacheLine>> blocks;
    size_t depth = 0;
};

/// Not a thread_local object, which the main thread would destroy before exit handlers have run their kernels.
Loans &loans() {
    static const pthread_key_t key = [] {
        pthread_key_t created{};
        if (pthread_key_create(&created, [](void *ended) { delete static_cast<Loans *>(ended); }) != 0)
            throw std::bad_alloc();
        return created;
    }();
    if (void *existing = pthread_getspecific(key)) return *static_cast<Loans *>(existing);
    auto fresh = std::make_unique<Loans>();
    if (pthread_setspecific(key, fresh.get()) != 0) throw std::bad_alloc();
    return *fresh.release();
}

std::byte *borrow(size_t bytes) {
    auto &[blocks, depth] = loans();
    if (depth == blocks.size()) blocks.emplace_back();
    const size_t lines = bytes / sizeof(CacheLine) + 1;
    if (blocks[depth].size() < lines) blocks[depth] = std::vector<CacheLine>(lines);
    return reinterpret_cast<std::byte *>(blocks[depth++].data());
}

} // namespace

ThreadMemory::ThreadMemory(size_t bytes) : _data(borrow(bytes)) {}

ThreadMemory::~ThreadMemory() { --loans().depth; }

} // namespace arm_compute
