// Cuts a pipeline's stages into groups, each of which runs band by band or is a single stage.
#pragma once

#include "arm_compute/core/CPP/ICPPKernel.h"
#include "src/runtime/pipeline/Graph.h"

namespace arm_compute::pipeline {

struct Group {
    /// Stages from the first to before the end.
    size_t first, end;
    /// For each of several stages, the dimension of its window that bands cut. It is the same in its outputs.
    std::vector<size_t> dimensions{};
    /// Why the next stage is not in it.
    std::string ending{};

    bool is_banded() const { return end - first > 1; }
};

std::vector<Group> find_groups(const Graph &graph);

/// The positions that a stage's window may be cut at multiples of; 0 if it may not be cut there.
int granule_of(const Stage &stage, size_t dimension);

/// The tensor without gaps, and with one dimension outermost, so that a range of that is a range of memory.
TensorInfo in_lines(const ITensorInfo &info, size_t dimension);

inline bool is_empty(const Window &window) {
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        if (window[d].end() <= window[d].start()) return true;
    }
    return false;
}

} // namespace arm_compute::pipeline
