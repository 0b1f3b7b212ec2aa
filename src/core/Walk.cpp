#include "src/core/Walk.h"

namespace arm_compute {

template <size_t Operands>
void WalkOf<Operands>::add(int start, int end, const Strides &strides) {
    _is_empty = _is_empty || end <= start;
    // An output that runs backwards is walked from its other end.
    const bool is_backwards = strides[0] < 0;
    Axis axis{static_cast<size_t>(end - start)};
    for (size_t i = 0; i < Operands; ++i) {
        _offsets[i] += strides[i] * (is_backwards ? end - 1 : start);
        axis.strides[i] = is_backwards ? -strides[i] : strides[i];
    }
    if (axis.extent == 1) return;
    size_t at = _rank++;
    for (; at > 0 && _axes[at - 1].strides[0] > axis.strides[0]; --at) _axes[at] = _axes[at - 1];
    _axes[at] = axis;
}

template <size_t Operands>
void WalkOf<Operands>::simplify() {
    const auto continues = [](const Axis &inner, const Axis &outer) {
        return std::ranges::equal(inner.strides, outer.strides, [&](int64_t step, int64_t next) {
            return step * static_cast<int64_t>(inner.extent) == next;
        });
    };
    size_t kept = 0;
    for (size_t axis = 0; axis < _rank; ++axis) {
        const Axis next = std::exchange(_axes[axis], {});
        if (kept > 0 && continues(_axes[kept - 1], next)) {
            _axes[kept - 1].extent *= next.extent;
        } else {
            _axes[kept++] = next;
        }
    }
    _rank = kept;
}

template <size_t Operands>
void WalkOf<Operands>::drop_innermost() {
    for (size_t axis = 1; axis < _rank; ++axis) _axes[axis - 1] = _axes[axis];
    _axes[--_rank] = {};
}

template <size_t Operands>
size_t WalkOf<Operands>::densest(size_t operand, size_t enough) const {
    const auto drawback = [&](const Axis &axis) { return axis.drawback(operand, enough); };
    return static_cast<size_t>(std::ranges::min_element(_axes.begin(), _axes.begin() + _rank, {}, drawback) -
                               _axes.begin());
}

template <size_t Operands>
uint64_t WalkOf<Operands>::count() const {
    uint64_t positions = _is_empty ? 0 : 1;
    for (size_t axis = 0; axis < _rank; ++axis) positions *= _axes[axis].extent;
    return positions;
}

template class WalkOf<Walk::operands>;
template class WalkOf<WideWalk::operands>;

} // namespace arm_compute
