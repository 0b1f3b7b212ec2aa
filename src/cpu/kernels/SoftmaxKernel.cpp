#include "src/cpu/kernels/SoftmaxKernel.h"

#include "arm_compute/core/Validate.h"
#include "src/cpu/kernels/ActiveRoutines.h"

#include <cstring>

namespace arm_compute::cpu {
namespace {

/// A tile of this size is still in the cache for its second and third pass.
constexpr size_t tile_bytes = 16384;
/// Longer lines are always summed along their length, which keeps the rounding small.
constexpr size_t longest_across = 4096;

} // namespace

SoftmaxKernel::SoftmaxKernel(const ops::Normalization &softmax, const Call &call)
    : _axis(softmax.axis), _length(call.output->dimension(_axis)), _beta(softmax.beta),
      _operands(call, {.allows_in_place = true, .uses_quantization = true}),
      _loops(find_softmax(softmax.after.inputs[0], softmax.is_log)), _before(softmax.before), _after(softmax.after),
      _value_size(data_size_from_type(softmax.after.inputs[0])) {
    Window window = calculate_max_window(call.output->tensor_shape());
    window.set(_axis, {});
    const size_t lines_at_once =
        _length > longest_across ? std::min<size_t>(window.num_iterations_total(), _loops.lanes) : _loops.lanes;
    const float value_cost = 48.f / static_cast<float>(_loops.lanes) + _before.cost() + _after.cost();
    configure(window, {.cost = value_cost * static_cast<float>(_length),
                       .split_granule = granules_of_bytes(*call.output, 512),
                       .scratch_bytes = std::max(tile_bytes, _length * _value_size * lines_at_once)});
}

Window SoftmaxKernel::input_window(int /*id*/, const ITensorInfo & /*input*/, const Window &output) const {
    Window box = output;
    box.set(_axis, {0, static_cast<int>(_length)});
    return box;
}

Walk SoftmaxKernel::walk_lines(const PerOperand<const ITensorInfo *> &infos, const Window &window) const {
    Walk lines;
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        if (window[d] != Window::Dimension())
            lines.add(window[d].start(), window[d].end(),
                      {broadcast_stride(*infos[0], d), broadcast_stride(*infos[1], d)});
    }
    lines.simplify();
    lines.lead_with_densest(1, _loops.lanes);
    return lines;
}

void SoftmaxKernel::run_op(ITensorPack &tensors, const Window &window, const ThreadInfo &info) {
    ARM_COMPUTE_ERROR_ON_INVALID_SUBWINDOW(this->window(), window);
    const BoundOperands bound = _operands.bind(tensors);
    const Walk::Axis values{_length,
                            {broadcast_stride(*bound.infos[0], _axis), broadcast_stride(*bound.infos[1], _axis)}};
    // The direction decides how a sum rounds, so it follows from the whole tensor and not from this thread's share.
    const bool goes_along =
        _length > longest_across || Lines{walk_lines(bound.infos, this->window())[0], values}.suit_along(_loops.lanes);
    auto *scratch = static_cast<uint8_t *>(info.scratch);
    const Walk lines = walk_lines(bound.infos, window);
    lines.for_each_position(1, [&](const PerOperand<ptrdiff_t> &offsets) {
        const auto plane = [&](size_t i) {
            return simd::Plane{bound.planes[i].data + offsets[i], values.strides[i], lines[0].strides[i]};
        };
        if (goes_along) {
            run_along(plane(0), plane(1), lines[0].extent, scratch);
        } else {
            run_across(turned(plane(0)), turned(plane(1)), lines[0].extent, scratch);
        }
    });
}

bool SoftmaxKernel::is_direct(const simd::Plane &to, const simd::Plane &from) const {
    return _before.only_copies() && _after.only_copies() && std::cmp_equal(to.column_stride, _value_size) &&
           from.column_stride == to.column_stride;
}

void SoftmaxKernel::run_along(const simd::Plane &to, const simd::Plane &from, size_t count, uint8_t *scratch) const {
    if (is_direct(to, from)) {
        _loops.along(to, from, _length, count, _beta);
        return;
    }
    const simd::Plane tile{scratch, static_cast<ptrdiff_t>(_value_size), static_cast<ptrdiff_t>(_length * _value_size)};
    // Lines that interleave are gathered many at a time.
    const bool interleave = std::abs(from.row_stride) < std::abs(from.column_stride) ||
                            std::abs(to.row_stride) < std::abs(to.column_stride);
    const size_t band =
        std::max<size_t>((interleave ? traits().scratch_bytes : tile_bytes) / (_length * _value_size), 1);
    for (size_t line = 0; line < count; line += band) {
        const size_t rows = std::min(band, count - line);
        _before.run(tile, moved(from, 0, line), _length, rows);
        _loops.along(tile, tile, _length, rows, _beta);
        _after.run(moved(to, 0, line), tile, _length, rows);
    }
}

void SoftmaxKernel::run_across(const simd::Plane &to, const simd::Plane &from, size_t count, uint8_t *scratch) const {
    const size_t direct = is_direct(to, from) ? round_down(count, _loops.lanes) : 0;
    for (size_t line = 0; line < direct; line += simd::max_across_columns)
        _loops.across(moved(to, line, 0), moved(from, line, 0), std::min(simd::max_across_columns, direct - line),
                      _length, _beta);

    const size_t widest = std::clamp(round_down(tile_bytes / (_length * _value_size), _loops.lanes), _loops.lanes,
                                     simd::max_across_columns);
    for (size_t line = direct; line < count; line += widest) {
        const size_t width = std::min(widest, count - line);
        const size_t padded = round_up(width, _loops.lanes);
        const simd::Plane tile{scratch, static_cast<ptrdiff_t>(_value_size),
                               static_cast<ptrdiff_t>(padded * _value_size)};
        if (padded != width) std::memset(scratch, 0, padded * _length * _value_size);
        _before.run(tile, moved(from, line, 0), width, _length);
        _loops.across(tile, tile, padded, _length, _beta);
        _after.run(moved(to, line, 0), tile, width, _length);
    }
}

} // namespace arm_compute::cpu
