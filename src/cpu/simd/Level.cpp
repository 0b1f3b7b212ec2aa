#include "src/cpu/simd/Level.h"

namespace arm_compute::simd::MUNTIN_LEVEL {
namespace {

LoopInfo find_loop(const LoopKey &key) {
    for (const auto find : {find_activation_loop, find_arithmetic_loop, find_bit_loop, find_cast_loop,
                            find_comparison_loop, find_complex_loop, find_division_loop, find_elementary_loop,
                            find_lookup_loop, find_power_loop, find_quantized_loop}) {
        if (const LoopInfo loop = find(key); loop.run != nullptr) return loop;
    }
    return {};
}

} // namespace

extern const Routines routines{vector_bytes, find_loop, chains, find_reduction, find_softmax, copy};

} // namespace arm_compute::simd::MUNTIN_LEVEL
