#pragma once

#include "arm_compute/core/GPU/Driver.h"

#include <functional>
#include <map>
#include <mutex>
#include <tuple>
#include <vector>

namespace arm_compute::gpu {

/// Picks work-group sizes by timing them. A kernel's first launches, a few dozen at most for each power of two of work
/// items, each try one size and wait for the device. Nothing runs twice, and results do not depend on the size.
class MUNTIN_API Tuner {
public:
    explicit Tuner(bool tune_new_kernels = true) : _tunes(tune_new_kernels) {}

    /// Sizes that have been picked stay in use either way.
    void set_tune_new_kernels(bool tunes);
    bool tune_new_kernels() const;

    /// Calls launch(size) once, with a size of at most `largest`. `kernel` is only compared.
    void run(Driver &driver, const void *kernel, size_t items, size_t usual, size_t largest,
             const std::function<void(size_t)> &launch);

private:
    struct Trial {
        size_t size;
        double seconds;
    };
    struct Search {
        std::vector<Trial> trials;
        size_t launches = 0;
    };

    mutable std::mutex _mutex;
    bool _tunes;
    std::map<std::tuple<const void *, size_t, size_t>, Search> _searches;
};

} // namespace arm_compute::gpu
