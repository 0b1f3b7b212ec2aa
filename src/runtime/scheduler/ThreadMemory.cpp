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

/// A thread gives larger blocks back, so that one huge job does not hold memory for good.
constexpr size_t most_kept_lines = (16 << 20) / sizeof(CacheLine);

/// Uninitialised, so that pages which a kernel does not touch cost nothing.
struct Block {
    std::unique_ptr<CacheLine[]> data;
    size_t lines = 0;
};

/// A block for each depth of nesting.
struct Loans {
    std::vector<Block> blocks;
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
    if (blocks[depth].lines < lines) blocks[depth] = {std::make_unique_for_overwrite<CacheLine[]>(lines), lines};
    return reinterpret_cast<std::byte *>(blocks[depth++].data.get());
}

} // namespace

ThreadMemory::ThreadMemory(size_t bytes) : _data(borrow(bytes)) {}

ThreadMemory::~ThreadMemory() {
    auto &[blocks, depth] = loans();
    if (blocks[--depth].lines > most_kept_lines) blocks[depth] = {};
}

} // namespace arm_compute
