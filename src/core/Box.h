#pragma once

#include "arm_compute/core/ITensorInfo.h"

namespace arm_compute {

/// Throws, in the name of `function`, unless a box of `shape` at `corner` lies within `parent`.
inline void require_box_within(const char *function, const TensorShape &parent, const TensorShape &shape,
                               const Coordinates &corner) {
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        if (corner[d] >= 0 && shape[d] <= parent[d] && static_cast<size_t>(corner[d]) <= parent[d] - shape[d]) continue;
        throw_error("%s: shape %s at %s must lie within the parent's %s", function, to_string(shape).c_str(),
                    to_string(corner).c_str(), to_string(parent).c_str());
    }
}

} // namespace arm_compute
