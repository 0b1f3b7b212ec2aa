#include "src/cpu/simd/image/Rows.h"

namespace arm_compute::simd::MUNTIN_LEVEL {
namespace {

MixLoop find_mix(const ops::Mix &mix) {
    return mix.kind < ops::Mix::Kind::Least ? find_weighted_mix(mix) : find_ranked_mix(mix);
}

} // namespace

extern const ImageRoutines image_routines{vector_bytes,    shortest_row,      band_rows,     sampled_bytes, find_mix,
                                          find_square,     add_to_means,      gather,        find_sample,   warp,
                                          find_yuv_to_rgb, yuv_levels_to_rgb, reorder,       project,       normalise,
                                          split_pairs,     split_pixels,      differentiate, mark_ridges,   keep_edges,
                                          integrate,       measure_distances};

} // namespace arm_compute::simd::MUNTIN_LEVEL
