#include "src/cpu/kernels/ActiveRoutines.h"

#include "src/core/Isa.h"

namespace arm_compute::simd {

#define MUNTIN_DECLARE(level)                                                                                          \
    namespace level {                                                                                                  \
    extern const Routines routines;                                                                                    \
    }
MUNTIN_ISA_LEVELS(MUNTIN_DECLARE)
#ifdef __arm__
MUNTIN_DECLARE(vfp)
#endif

} // namespace arm_compute::simd

namespace arm_compute::cpu {

const simd::Routines &active_routines() {
#define MUNTIN_ADDRESS(level) &simd::level::routines,
    constexpr std::array levels{MUNTIN_ISA_LEVELS(MUNTIN_ADDRESS)};
    return *levels.at(static_cast<size_t>(active_isa()));
}

simd::LoopInfo find_loop(const simd::LoopKey &key) {
    simd::LoopInfo loop = active_routines().find_loop(key);
#ifdef __arm__
    if (loop.run == nullptr) loop = simd::vfp::routines.find_loop(key);
#endif
    if (loop.run == nullptr)
        throw_error("%s has no loop for %s", row_of(key.op).name, string_from_data_type(key.operand).c_str());
    return loop;
}

} // namespace arm_compute::cpu
