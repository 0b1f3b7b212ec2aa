#include "src/core/Overlap.h"

#include <cstdlib>

namespace arm_compute {
namespace {

/// The sums that can be made from steps of several sizes, each taken at most a given number of times.
class Reachable {
public:
    /// Adds the steps that lead from a tensor's lowest element to each of the others.
    void add(const ITensorInfo &info) {
        for (size_t d = 0; d < info.num_dimensions(); ++d) {
            if (info.dimension(d) > 1)
                add(static_cast<uint64_t>(std::abs(info.strides_in_bytes()[d])), info.dimension(d) - 1);
        }
    }

    void add(uint64_t size, uint64_t times) {
        if (size == 0 || times == 0) return;
        size_t at = 0;
        while (at < _count && _steps[at].size > size) ++at;
        if (_steps[at].size != size) {
            for (size_t i = _count++; i > at; --i) _steps[i] = _steps[i - 1];
            _steps[at] = {size, 0};
        }
        _steps[at].times += times;
    }

    /// A search from the largest step down. Views of one buffer leave a choice of two at most per step; stranger
    /// layouts exhaust the budget and count as reachable.
    bool may_reach(uint64_t sum, size_t first = 0) { // NOLINT(misc-no-recursion): one level per step size
        if (first == _count) return sum == 0;
        uint64_t rest = 0;
        for (size_t i = first + 1; i < _count; ++i) rest += _steps[i].size * _steps[i].times;
        const auto [size, most] = _steps[first];
        for (uint64_t times = sum > rest ? (sum - rest + size - 1) / size : 0; times <= std::min(most, sum / size);
             ++times) {
            if (--_budget < 0 || may_reach(sum - times * size, first + 1)) return true;
        }
        return false;
    }

private:
    struct Step {
        uint64_t size, times;
    };
    std::array<Step, 2 * MAX_DIMS + 1> _steps{}; // largest first
    size_t _count = 0;
    int _budget = 1 << 14;
};

} // namespace

ByteRange byte_range(const ITensorInfo &info) {
    ByteRange range{0, static_cast<ptrdiff_t>(info.element_size())};
    for (size_t d = 0; d < info.num_dimensions(); ++d) {
        const auto reach =
            static_cast<ptrdiff_t>(info.strides_in_bytes()[d] * (static_cast<int64_t>(info.dimension(d)) - 1));
        (reach < 0 ? range.begin : range.end) += reach;
    }
    return range;
}

bool may_overlap(const ITensorInfo &a, const uint8_t *a_first, const ITensorInfo &b, const uint8_t *b_first) {
    const auto buffer_of = [](const ITensorInfo &info, const uint8_t *first) {
        return reinterpret_cast<uintptr_t>(first) - info.offset_first_element_in_bytes();
    };
    if (buffer_of(a, a_first) + a.total_size() <= buffer_of(b, b_first) ||
        buffer_of(b, b_first) + b.total_size() <= buffer_of(a, a_first))
        return false;
    // A common byte is some steps up from a's lowest byte and some steps down from b's highest.
    const auto lowest = reinterpret_cast<uintptr_t>(a_first + byte_range(a).begin);
    const auto highest = reinterpret_cast<uintptr_t>(b_first + byte_range(b).end - 1);
    if (highest < lowest) return false;
    Reachable distances;
    distances.add(a);
    distances.add(b);
    distances.add(1, a.element_size() + b.element_size() - 2);
    return distances.may_reach(highest - lowest);
}

bool may_overlap_itself(const ITensorInfo &info) {
    std::array<std::pair<uint64_t, uint64_t>, MAX_DIMS> axes;
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        if (info.dimension(d) > 1) axes[d] = {std::abs(info.strides_in_bytes()[d]), info.dimension(d) - 1};
    }
    std::ranges::sort(axes);
    uint64_t span = info.element_size();
    for (const auto &[stride, steps] : axes) {
        if (steps > 0 && stride < span) return true;
        span += stride * steps;
    }
    return false;
}

bool coincide(const ITensorInfo &a, const uint8_t *a_first, const ITensorInfo &b, const uint8_t *b_first) {
    if (a_first != b_first || a.element_size() != b.element_size()) return false;
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        if (a.dimension(d) != b.dimension(d)) return false;
        if (a.dimension(d) > 1 && a.strides_in_bytes()[d] != b.strides_in_bytes()[d]) return false;
    }
    return true;
}

} // namespace arm_compute
