#include "arm_compute/core/GPU/Tuner.h"

#include <algorithm>
#include <bit>
#include <chrono>
#include <cmath>

namespace arm_compute::gpu {
namespace {

/// A driver may compile again for each size, so the first round says little.
constexpr size_t rounds = 3;
constexpr size_t smallest_size = 4;
constexpr size_t largest_size = 1024;

} // namespace

void Tuner::set_tune_new_kernels(bool tunes) {
    const std::scoped_lock lock(_mutex);
    _tunes = tunes;
}

bool Tuner::tune_new_kernels() const {
    const std::scoped_lock lock(_mutex);
    return _tunes;
}

void Tuner::run(Driver &driver, const void *kernel, size_t items, size_t usual, size_t largest,
                const std::function<void(size_t)> &launch) {
    const std::scoped_lock lock(_mutex);
    auto &[trials, launches] = _searches[{kernel, std::bit_floor(items), largest}];
    if (trials.empty()) {
        trials.push_back({usual, HUGE_VAL});
        for (size_t size = smallest_size; size <= std::min(largest, largest_size); size *= 2) {
            if (size != usual) trials.push_back({size, HUGE_VAL});
        }
    }
    if (launches == rounds * trials.size()) return launch(std::ranges::min_element(trials, {}, &Trial::seconds)->size);
    if (!_tunes) return launch(usual);

    Trial &trial = trials[launches % trials.size()];
    driver.sync();
    const auto start = std::chrono::steady_clock::now();
    launch(trial.size);
    driver.sync();
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    trial.seconds = std::min(trial.seconds, taken.count() / static_cast<double>(items));
    ++launches;
}

} // namespace arm_compute::gpu
