#include "src/cpu/simd/Level.h"

namespace arm_compute::simd::MUNTIN_LEVEL {
namespace {

LoopInfo find_loop(const LoopKey &key) {
    for (const auto find : {find_arithmetic_loop, find_bit_loop, find_cast_loop}) {
        if (const LoopInfo loop = find(key); loop.run != nullptr) return loop;
    }
    return {};
}

} // namespace

extern const Routines routines{vector_bytes, find_loop, copy};

} // namespace arm_compute::simd::MUNTIN_LEVEL
