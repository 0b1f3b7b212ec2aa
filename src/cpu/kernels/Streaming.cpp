#include "src/cpu/kernels/Streaming.h"

#include <unistd.h>

namespace arm_compute::cpu {

simd::Stores stores_for(const Call &call) {
    const auto bytes_of = [](const ITensorInfo *info) {
        return uint64_t{info->tensor_shape().total_size()} * info->element_size();
    };
    uint64_t bytes = bytes_of(call.output);
    for (const ITensorInfo *input : call.inputs) bytes += bytes_of(input);
    // A server reports the cache of all its cores together, and others use it too.
    static const auto cache = static_cast<uint64_t>(std::clamp(sysconf(_SC_LEVEL3_CACHE_SIZE), 8L << 20, 32L << 20));
    return simd::can_stream && bytes > cache * 3 / 5 ? simd::Stores::Streaming : simd::Stores::Cached;
}

} // namespace arm_compute::cpu
