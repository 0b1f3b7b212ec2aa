#include "src/cpu/kernels/ReshapeKernel.h"

#include "arm_compute/core/Validate.h"
#include "src/cpu/kernels/ActiveRoutines.h"

namespace arm_compute::cpu {
namespace {

/// A walk in the order of the elements. Operand 0 counts them, and operand 1 is the tensor.
Walk in_order(const ITensorInfo &info, const Window &window, bool follows_memory) {
    Walk walk;
    ptrdiff_t count = 1;
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        walk.add(window[d].start(), window[d].end(), {count, follows_memory ? broadcast_stride(info, d) : 0});
        count *= static_cast<ptrdiff_t>(info.dimension(d));
    }
    walk.simplify();
    return walk;
}

/// A place in a tensor, from which its next elements can be taken as a plane.
class Cursor {
public:
    Cursor(const Walk &walk, uint8_t *first, size_t index)
        : _walk(walk), _data(first), _column(index % walk[0].extent), _row(index / walk[0].extent % walk[1].extent) {
        for (size_t axis = 0; axis < walk.rank(); ++axis) {
            _data += static_cast<ptrdiff_t>(index % walk[axis].extent) * walk[axis].strides[1];
            index /= walk[axis].extent;
        }
    }

    size_t most_columns() const { return _walk[0].extent - _column; }
    size_t most_rows(size_t columns) const {
        return takes_whole_rows(columns) ? _walk[1].extent - _row : most_columns() / columns;
    }
    simd::Plane plane(size_t columns) const {
        const ptrdiff_t step = _walk[0].strides[1];
        return {_data, step, takes_whole_rows(columns) ? _walk[1].strides[1] : step * static_cast<ptrdiff_t>(columns)};
    }

private:
    bool takes_whole_rows(size_t columns) const { return columns == _walk[0].extent; }

    const Walk &_walk;
    uint8_t *_data;
    size_t _column;
    size_t _row;
};

} // namespace

ReshapeKernel::ReshapeKernel(const ops::Reflow & /*reflow*/, const Call &call)
    : _operands(call, {}), _routines(active_routines()) {
    configure(calculate_max_window(call.output->tensor_shape()),
              {.cost = cost_of_copying(*call.output), .split_granule = granules_of_bytes(*call.output, 2048)});
}

void ReshapeKernel::run_op(ITensorPack &tensors, const Window &window, const ThreadInfo & /*info*/) {
    ARM_COMPUTE_ERROR_ON_INVALID_SUBWINDOW(this->window(), window);
    const BoundOperands bound = _operands.bind(tensors);
    const ITensorInfo &output = *bound.infos[0];
    const Walk targets = in_order(output, this->window(), true);
    const Walk sources = in_order(*bound.infos[1], calculate_max_window(bound.infos[1]->tensor_shape()), true);

    // The window is ranges of consecutive elements, which are single ones if its first axis skips.
    const Walk ranges = in_order(output, window, false);
    const bool is_consecutive = ranges[0].strides[0] == 1;
    ranges.for_each_position(is_consecutive ? 1 : 0, [&](const PerOperand<ptrdiff_t> &offsets) {
        auto index = static_cast<size_t>(offsets[0]);
        for (const size_t end = index + (is_consecutive ? ranges[0].extent : 1); index < end;) {
            const Cursor to(targets, bound.planes[0].data, index);
            const Cursor from(sources, bound.planes[1].data, index);
            const size_t columns = std::min({to.most_columns(), from.most_columns(), end - index});
            const size_t rows = std::min({to.most_rows(columns), from.most_rows(columns), (end - index) / columns});
            _routines.copy(to.plane(columns), from.plane(columns), columns, rows, output.element_size(),
                           simd::Stores::Cached);
            index += columns * rows;
        }
    });
}

} // namespace arm_compute::cpu
