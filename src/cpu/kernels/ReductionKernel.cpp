#include "src/cpu/kernels/ReductionKernel.h"

#include "arm_compute/core/Validate.h"
#include "src/cpu/kernels/ActiveRoutines.h"

#include <cstring>

namespace arm_compute::cpu {
namespace {

constexpr size_t chunk_bytes = 1 << 18;
constexpr size_t most_chunked_outputs = 64;
constexpr size_t gather_bytes = 16384;

/// A loop may write whole groups, past the last output.
size_t padded_outputs(size_t outputs) { return round_up(outputs, simd::max_group_lanes); }

} // namespace

ReductionKernel::ReductionKernel(const ops::Fold &fold, const Call &call)
    : _fold(fold), _operands(call, {.uses_quantization = !fold.gives_indices()}),
      _loops(find_reduction(fold.op, fold.folded_type())), _before(fold.before), _after(fold.after),
      _value_size(data_size_from_type(fold.folded_type())),
      _total_size(data_size_from_type(ops::total_type(fold.op, fold.folded_type()))),
      _outputs(call.output->tensor_shape().total_size()) {
    const ITensorInfo &input = *call.inputs[0];
    const Window whole = calculate_max_window(input.tensor_shape());
    const float value_cost = _before.cost() + (fold.gives_indices() ? 6.f : 4.f) / static_cast<float>(_loops.lanes);
    if (const Chunking chunking = choose_chunks(input); chunking.partial_bytes != 0) {
        configure(whole, {.cost = value_cost, .chunking = chunking});
        return;
    }
    const size_t length = input.tensor_shape().total_size() / _outputs;
    KernelTraits traits{.cost = value_cost * static_cast<float>(length) + _after.cost()};
    const auto granules = granules_of_bytes(input, 2048);
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        if (!fold.is_reduced[d]) traits.split_granule[fold.output_dimension[d]] = granules[d];
    }
    configure(calculate_max_window(call.output->tensor_shape()), traits);
    _whole_lines = walk_lines(_operands.infos(), whole);
    _whole_order = choose_order(input, whole, _whole_lines[0]);
}

Chunking ReductionKernel::choose_chunks(const ITensorInfo &input) const {
    const size_t elements = input.tensor_shape().total_size();
    if (_outputs > most_chunked_outputs || elements < 2 * chunk_bytes / input.element_size()) return {};
    // The dimension whose steps are longest, among those that have enough of them.
    const auto merit = [&](size_t d) {
        return std::pair(std::min<size_t>(input.dimension(d), 16), std::abs(broadcast_stride(input, d)));
    };
    std::optional<size_t> best;
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        if (!_fold.is_reduced[d] && input.dimension(d) != 1 && input.dimension(d) != _outputs) return {};
        if (_fold.is_reduced[d] && (!best || merit(d) > merit(*best))) best = d;
    }
    const size_t dimension = best.value_or(0);
    return {padded_outputs(_outputs) * 2 * sizeof(int64_t), dimension,
            divide_up(chunk_bytes / input.element_size(), elements / input.dimension(dimension))};
}

Window ReductionKernel::input_window(int /*id*/, const ITensorInfo &input, const Window &output) const {
    if (is_chunked()) return output;
    Window box = calculate_max_window(input.tensor_shape());
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        if (!_fold.is_reduced[d]) box.set(d, output[_fold.output_dimension[d]]);
    }
    return box;
}

Walk ReductionKernel::walk_lines(const PerOperand<const ITensorInfo *> &infos, const Window &box) const {
    Walk lines;
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        if (_fold.is_reduced[d]) continue;
        const ptrdiff_t output_stride = is_chunked() ? 1 : broadcast_stride(*infos[0], _fold.output_dimension[d]);
        lines.add(box[d].start(), box[d].end(), {output_stride, broadcast_stride(*infos[1], d)});
    }
    lines.simplify();
    lines.lead_with_densest(1, _loops.lanes);
    return lines;
}

ReductionKernel::Order ReductionKernel::choose_order(const ITensorInfo &input, const Window &box,
                                                     const Walk::Axis &lines) const {
    Walk values;
    ptrdiff_t index_step = 1;
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        if (!_fold.is_reduced[d]) continue;
        values.add(box[d].start(), box[d].end(), {index_step, broadcast_stride(input, d)});
        index_step *= static_cast<ptrdiff_t>(input.dimension(d));
    }
    values.simplify();
    values.lead_with_densest(1, _loops.lanes);
    return {values, Lines{lines, values[0]}.suit_along(_loops.lanes), std::min<size_t>(lines.extent, 32)};
}

void ReductionKernel::run_op(ITensorPack &tensors, const Window &window, const ThreadInfo &info) {
    const bool is_whole = &window == &this->window();
    if (!is_whole) ARM_COMPUTE_ERROR_ON_INVALID_SUBWINDOW(this->window(), window);
    const BoundOperands bound = _operands.bind(tensors);
    const ITensorInfo &input = *bound.infos[1];
    if (is_chunked()) {
        const Walk lines = walk_lines(bound.infos, window);
        fold(totals_in(info.partial), bound.planes[1].data, lines[0].strides[1], _outputs,
             choose_order(input, window, lines[0]));
        return;
    }

    const auto run = [&](const Walk &lines, const Order &order) {
        alignas(cache_line) std::array<int64_t, simd::max_across_columns> values;
        alignas(cache_line) std::array<int64_t, simd::max_across_columns> indices;
        const simd::Totals totals{values.data(), indices.data()};
        const auto &[output_stride, input_stride] = std::pair(lines[0].strides[0], lines[0].strides[1]);
        lines.for_each_position(1, [&](const PerOperand<ptrdiff_t> &offsets) {
            for (size_t first = 0; first < lines[0].extent; first += values.size()) {
                const size_t count = std::min(values.size(), lines[0].extent - first);
                const auto skipped = static_cast<ptrdiff_t>(first);
                fold(totals, bound.planes[1].data + offsets[1] + skipped * input_stride, input_stride, count, order);
                write(bound.planes[0].data + offsets[0] + skipped * output_stride, output_stride, totals, count);
            }
        });
    };
    if (bound.is_as_configured) {
        run(is_whole ? _whole_lines : walk_lines(bound.infos, input_window(0, input, window)), _whole_order);
    } else {
        const Window whole = calculate_max_window(input.tensor_shape());
        run(walk_lines(bound.infos, input_window(0, input, window)),
            choose_order(input, whole, walk_lines(bound.infos, whole)[0]));
    }
}

void ReductionKernel::fold(const simd::Totals &totals, uint8_t *input, ptrdiff_t line_stride, size_t count,
                           const Order &order) const {
    const Walk::Axis &axis = order.values[0];
    // A lone line that lies in rows, such as a region of an image, is folded many rows at a time.
    const bool takes_rows = _outputs == 1 && order.goes_along && order.values.rank() > 1;
    if (takes_rows) {
        count = order.values[1].extent;
        line_stride = order.values[1].strides[1];
    }
    bool is_first = true;
    order.values.for_each_position(takes_rows ? 2 : 1, [&](const PerOperand<ptrdiff_t> &offsets) {
        simd::Block block{nullptr,
                          0,
                          axis.extent,
                          count,
                          offsets[0],
                          axis.strides[0],
                          std::exchange(is_first, false),
                          takes_rows ? order.values[1].strides[0] : 0};
        const simd::Plane lines{input + offsets[1], axis.strides[1], line_stride};
        if (order.goes_along) {
            fold_along(totals, lines, block, order.gathered_lines);
        } else {
            std::swap(block.columns, block.rows);
            fold_across(totals, turned(lines), block);
        }
    });
}

/// Each row is a line. They are cut into parts that are all at least a group long.
void ReductionKernel::fold_along(const simd::Totals &totals, const simd::Plane &lines, simd::Block block,
                                 size_t gathered_lines) const {
    const bool is_direct = _before.only_copies() && std::cmp_equal(lines.column_stride, _value_size);
    const size_t length = block.columns;
    const size_t count = block.rows;
    const size_t longest = is_direct ? _loops.lanes * _loops.most_steps
                                     : round_down(gather_bytes / _value_size / gathered_lines, _loops.lanes);
    alignas(cache_line) std::array<uint8_t, gather_bytes> buffer;
    for (size_t done = 0; done < length; done += block.columns) {
        const size_t left = length - done;
        block.columns = left <= longest ? left : std::min(longest, left - _loops.lanes);
        block.row_stride = is_direct ? lines.row_stride : static_cast<ptrdiff_t>(block.columns * _value_size);
        const size_t band = is_direct ? count : gather_bytes / _value_size / block.columns;
        for (size_t line = 0; line < count; line += band) {
            block.rows = std::min(band, count - line);
            block.data = is_direct ? address(lines, done, line) : buffer.data();
            if (!is_direct)
                _before.run({buffer.data(), static_cast<ptrdiff_t>(_value_size), block.row_stride},
                            simd::moved(lines, done, line), block.columns, block.rows);
            simd::Block part = block;
            part.first_index += static_cast<int64_t>(line) * block.row_index_step;
            part.is_first = block.is_first && (line == 0 || block.row_index_step == 0);
            _loops.along(block.row_index_step == 0 ? moved(totals, line) : totals, part);
        }
        block.first_index += static_cast<int64_t>(block.columns) * block.index_step;
        block.is_first = false;
    }
}

/// Each column is a line. Those past the last whole group are gathered too, beside zeros.
void ReductionKernel::fold_across(const simd::Totals &totals, const simd::Plane &lines, simd::Block block) const {
    const size_t count = block.columns;
    const size_t length = block.rows;
    const bool is_direct = _before.only_copies() && std::cmp_equal(lines.column_stride, _value_size);
    const size_t direct = is_direct ? round_down(count, _loops.lanes) : 0;
    const size_t tallest =
        direct == count ? _loops.most_steps : std::min(_loops.most_steps, gather_bytes / _value_size / _loops.lanes);
    alignas(cache_line) std::array<uint8_t, gather_bytes> buffer;
    for (size_t done = 0; done < length; done += block.rows) {
        block.rows = std::min(tallest, length - done);
        const size_t widest = round_down(gather_bytes / _value_size / block.rows, _loops.lanes);
        for (size_t line = 0; line < count; line += block.columns) {
            const size_t width = line < direct ? direct : std::min(widest, count - line);
            block.columns = round_up(width, _loops.lanes);
            block.data = line < direct ? address(lines, 0, done) : buffer.data();
            block.row_stride = line < direct ? lines.row_stride : static_cast<ptrdiff_t>(block.columns * _value_size);
            if (width != block.columns) std::memset(buffer.data(), 0, block.columns * block.rows * _value_size);
            if (line >= direct)
                _before.run({buffer.data(), static_cast<ptrdiff_t>(_value_size), block.row_stride},
                            simd::moved(lines, line, done), width, block.rows);
            _loops.across(moved(totals, line), block);
        }
        block.first_index += static_cast<int64_t>(block.rows) * block.index_step;
        block.is_first = false;
    }
}

simd::Totals ReductionKernel::moved(const simd::Totals &totals, size_t count) const {
    return {static_cast<uint8_t *>(totals.values) + count * _total_size, totals.indices + count};
}

void ReductionKernel::write(uint8_t *output, ptrdiff_t stride, const simd::Totals &totals, size_t count) const {
    const simd::Plane from =
        _fold.gives_indices()
            ? simd::Plane{reinterpret_cast<uint8_t *>(totals.indices), sizeof(int64_t), 0}
            : simd::Plane{static_cast<uint8_t *>(totals.values), static_cast<ptrdiff_t>(_total_size), 0};
    _after.run({output, stride, 0}, from, count, 1);
}

simd::Totals ReductionKernel::totals_in(const void *partial) const {
    auto *values = static_cast<int64_t *>(const_cast<void *>(partial));
    return {values, values + padded_outputs(_outputs)};
}

void ReductionKernel::combine(void *total, const void *next) const {
    _loops.merge(totals_in(total), totals_in(next), _outputs);
}

void ReductionKernel::finish(ITensorPack &tensors, const void *total) const {
    const BoundOperands bound = _operands.bind(tensors);
    ptrdiff_t stride = 0; // at most one dimension has more than one output
    for (size_t d = 0; d < MAX_DIMS; ++d) stride += broadcast_stride(*bound.infos[0], d);
    write(bound.planes[0].data, stride, totals_in(total), _outputs);
}

} // namespace arm_compute::cpu
