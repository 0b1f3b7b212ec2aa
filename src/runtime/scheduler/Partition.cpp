#include "src/runtime/scheduler/Partition.h"

namespace arm_compute {
namespace {

/// The last granule takes the iterations that are left over.
size_t count_granules(const Window &window, const Partition::Granules &granules, size_t dimension) {
    if (granules[dimension] == 0) return 1;
    return std::max<size_t>(window.num_iterations(dimension) / granules[dimension], 1);
}

} // namespace

Partition::Partition(const Window &window, const Granules &granules, size_t most_parts)
    : _window(window), _granules(granules) {
    for (size_t d = MAX_DIMS; d-- > 0;) {
        const size_t room = std::max<size_t>(most_parts / _size, 1);
        _parts[d] = room == 1 ? 1 : std::min(count_granules(window, granules, d), room);
        _size *= _parts[d];
    }
}

Window Partition::operator[](size_t part) const {
    Window result = _window;
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        if (_parts[d] == 1) continue;
        const Window::Dimension &range = _window[d];
        const uint64_t granules = count_granules(_window, _granules, d);
        const auto start_of = [&](uint64_t index) {
            if (index == _parts[d]) return range.end();
            return static_cast<int>(range.start() +
                                    static_cast<int64_t>(index * granules / _parts[d]) * _granules[d] * range.step());
        };
        result.set(d, {start_of(part % _parts[d]), start_of(part % _parts[d] + 1), range.step()});
        part /= _parts[d];
    }
    return result;
}

unsigned int best_split_dimension(const ICPPKernel &kernel) {
    constexpr size_t plenty = 32;
    const auto parts = [&](size_t d) {
        return kernel.traits().split_granule[d] == 0
                   ? 0
                   : std::min(count_granules(kernel.window(), kernel.traits().split_granule, d), plenty);
    };
    unsigned int best = MAX_DIMS - 1;
    for (unsigned int d = best; d-- > 0;) {
        if (parts(d) > parts(best)) best = d;
    }
    return best;
}

} // namespace arm_compute
