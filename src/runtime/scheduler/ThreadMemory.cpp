#include "src/runtime/scheduler/ThreadMemory.h"

#include <array>
#include <vector>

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

Loans &loans() {
    thread_local Loans of_this_thread;
    return of_this_thread;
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
