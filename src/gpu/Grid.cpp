#include "src/gpu/Grid.h"

#include <bit>
#include <cstring>
#include <span>

namespace arm_compute::gpu {

void Grid::add(uint64_t extent, PerView step, uint64_t times) {
    if (extent == 1) return;
    for (int64_t &stride : step) stride *= static_cast<int64_t>(times);
    _axes.at(_rank++) = {extent, step};
}

void Grid::order_by(size_t view) {
    std::ranges::sort(std::span(_axes).first(_rank), {},
                      [&](const Axis &axis) { return std::abs(axis.strides[view]); });
}

bool Grid::is_aligned(size_t view, uint64_t unit) const {
    auto bits = static_cast<uint64_t>(_offsets[view]);
    for (const Axis &axis : _axes) bits |= static_cast<uint64_t>(axis.strides[view]);
    return bits % unit == 0;
}

// NOLINTNEXTLINE(misc-no-recursion): each level halves an axis
void Grid::for_each_part(const std::function<void(const Part &)> &visit, uint64_t limit) const {
    uint64_t count = 1;
    uint64_t reach = 0;
    uint64_t longest = 0;
    size_t cut = 0;
    for (size_t axis = 0; axis < _rank; ++axis) {
        const auto &[extent, strides] = _axes[axis];
        uint64_t stride = count;
        for (const int64_t one : strides) stride = std::max(stride, static_cast<uint64_t>(std::abs(one)));
        const uint64_t length = stride * (extent - 1);
        if (length > longest) std::tie(longest, cut) = std::pair(length, axis);
        reach += length;
        count *= extent;
    }
    if (reach + 1 < limit) return visit(packed());

    Grid half = *this;
    const uint64_t first = half._axes[cut].extent /= 2;
    half.for_each_part(visit, limit);
    half._axes[cut].extent = _axes[cut].extent - first;
    for (size_t view = 0; view < _views; ++view)
        half.skip(view, _axes[cut].strides[view] * static_cast<int64_t>(first));
    half.for_each_part(visit, limit);
}

Grid::Part Grid::packed() const {
    Part part{{}, (2 * _views + 2 + max_rank * (3 + _views)) * sizeof(uint32_t), 1};
    std::memcpy(part.words.data(), _offsets.data(), _views * sizeof(int64_t));
    uint32_t &rank = part.words[2 * _views + 1];
    uint32_t *next = &rank + 1;
    for (const auto &[extent, strides] : std::span(_axes).first(_rank)) {
        if (extent == 1) continue;
        // Granlund and Montgomery's division: n / extent is (the high half of n * magic, plus n) >> shift.
        const auto shift = static_cast<uint32_t>(std::bit_width(extent - 1));
        const auto magic = static_cast<uint32_t>((((uint64_t{1} << shift) - extent) << 32) / extent + 1);
        for (const uint32_t word : {static_cast<uint32_t>(extent), magic, shift}) *next++ = word;
        for (size_t view = 0; view < _views; ++view) *next++ = static_cast<uint32_t>(strides[view]);
        part.count *= static_cast<uint32_t>(extent);
        ++rank;
    }
    part.words[2 * _views] = part.count;
    return part;
}

} // namespace arm_compute::gpu
