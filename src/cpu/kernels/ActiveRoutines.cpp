#include "src/cpu/kernels/ActiveRoutines.h"

#include "src/core/Isa.h"

namespace arm_compute::simd {

#define MUNTIN_DECLARE(level)                                                                                          \
    namespace level {                                                                                                  \
    extern const Routines routines;                                                                                    \
    extern const ProductRoutines product_routines;                                                                     \
    extern const LayerRoutines layer_routines;                                                                         \
    extern const ImageRoutines image_routines;                                                                         \
    }
MUNTIN_ISA_LEVELS(MUNTIN_DECLARE)
#ifdef __arm__
MUNTIN_DECLARE(vfp)
#endif

} // namespace arm_compute::simd

namespace arm_compute::cpu {

namespace {

struct Level {
    const simd::Routines &general;
    const simd::ImageRoutines &image;
    const simd::ProductRoutines &product;
    const simd::LayerRoutines &layer;
};

const Level &active_level() {
#define MUNTIN_LEVEL_OF(level)                                                                                         \
    Level{simd::level::routines, simd::level::image_routines, simd::level::product_routines,                           \
          simd::level::layer_routines},
    static constexpr std::array levels{MUNTIN_ISA_LEVELS(MUNTIN_LEVEL_OF)};
    return levels.at(static_cast<size_t>(active_isa()));
}

/// On Armv7, what NEON lacks is with the scalar unit's routines.
template <typename Find>
auto find_in_either(Find find) {
    auto found = find(active_routines());
#ifdef __arm__
    if (found.lanes == 0) found = find(simd::vfp::routines);
#endif
    return found;
}

} // namespace

const simd::Routines &active_routines() { return active_level().general; }
const simd::ImageRoutines &active_image_routines() { return active_level().image; }
const simd::ProductRoutines &active_product_routines() { return active_level().product; }
const simd::LayerRoutines &active_layer_routines() { return active_level().layer; }

simd::LoopInfo find_loop(const simd::LoopKey &key) {
    return find_in_either([&](const simd::Routines &routines) { return routines.find_loop(key); });
}

simd::ReduceLoops find_reduction(ReductionOperation op, DataType type) {
    return find_in_either([&](const simd::Routines &routines) { return routines.find_reduction(op, type); });
}

simd::SoftmaxLoops find_softmax(DataType type, bool is_log) {
    return find_in_either([&](const simd::Routines &routines) { return routines.find_softmax(type, is_log); });
}

} // namespace arm_compute::cpu
