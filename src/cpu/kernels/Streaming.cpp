#include "src/cpu/kernels/Streaming.h"

#include <unistd.h>

namespace arm_compute::cpu {

StorePolicy::StorePolicy(const Call &call) {
    const auto bytes_of = [](const ITensorInfo *info) {
        return uint64_t{info->tensor_shape().total_size()} * info->element_size();
    };
    uint64_t bytes = bytes_of(call.output);
    for (const ITensorInfo *input : call.inputs) bytes += bytes_of(input);
    // A server reports the cache of all its cores together, and others use it too.
    static const auto cache = static_cast<uint64_t>(std::clamp(sysconf(_SC_LEVEL3_CACHE_SIZE), 8L << 20, 32L << 20));
    const auto past = [&](uint64_t limit) {
        return simd::can_stream && bytes > limit ? simd::Stores::Streaming : simd::Stores::Cached;
    };
    // One core waits on its misses, which streaming spares. Several wait on memory's writes, which the cache spares.
    _alone = past(cache * 3 / 5);
    _together = past(cache * 7 / 5);
}

} // namespace arm_compute::cpu
