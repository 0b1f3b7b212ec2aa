#include "src/cpu/kernels/ActiveRoutines.h"

#include "src/core/Isa.h"

#include <unistd.h>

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

simd::Stores stores_for(const Call &call) {
    const auto bytes_of = [](const ITensorInfo *info) {
        return uint64_t{info->tensor_shape().total_size()} * info->element_size();
    };
    uint64_t bytes = bytes_of(call.output);
    for (const ITensorInfo *input : call.inputs) bytes += bytes_of(input);
    // A server reports the cache of all its cores together, and others use it too.
    static const auto cache = static_cast<uint64_t>(std::clamp(sysconf(_SC_LEVEL3_CACHE_SIZE), 8L << 20, 32L << 20));
    return simd::can_stream && bytes > cache * 2 / 5 ? simd::Stores::Streaming : simd::Stores::Cached;
}

} // namespace arm_compute::cpu
