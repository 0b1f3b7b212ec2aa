#include "src/ops/Layout.h"

#include "arm_compute/core/Helpers.h"
#include "src/ops/Arguments.h"
#include "src/ops/Checks.h"
#include "src/ops/image/Image.h"

#include <utility>

namespace arm_compute::ops {
namespace {

/// The first input's kind of elements in another shape.
TensorInfo reshaped(const Call &call, const TensorShape &shape) {
    TensorInfo output;
    auto_init_if_empty(output, *call.inputs[0]);
    if (!status_of([&] { output.reset_padding().set_tensor_shape(shape); }))
        refuse(call, "output would have shape ", shape, ", which is past the limits on extents and bytes");
    return output;
}

/// Moving elements cannot change what they stand for.
TensorInfo rearranged(const Call &call, const TensorShape &shape) {
    const ITensorInfo &input = *call.inputs[0];
    const QuantizationInfo &asked = call.output->quantization_info();
    if (is_data_type_quantized(input.data_type()) && !asked.empty() && asked != input.quantization_info()) {
        refuse(call, "output must have the input's quantisation, ", input.quantization_info(), ", got ", asked);
    }
    return reshaped(call, shape);
}

int extent_of(const Call &call, size_t dimension) { return static_cast<int>(call.inputs[0]->dimension(dimension)); }

/// `count` positions of a dimension.
struct Run {
    int first;
    int count;
    int step;
};

Run strided_run(const op::StridedSlice &slice, const Call &call, size_t d) {
    const auto has = [&](int32_t mask) { return ((mask >> d) & 1) != 0; };
    const int extent = extent_of(call, d);
    const int step = d < slice.strides.num_dimensions() ? slice.strides[d] : 1;
    if (step == 0) refuse(call, "strides must not hold 0, got ", slice.strides);
    const auto from_front = [&](int index) { return index < 0 ? index + extent : index; };
    const bool has_start = d < slice.starts.num_dimensions() && !has(slice.begin_mask);
    const bool has_end = d < slice.ends.num_dimensions() && !has(slice.end_mask);
    const int first = has_start ? std::clamp(from_front(slice.starts[d]), 0, extent - 1) : step > 0 ? 0 : extent - 1;
    if (has(slice.shrink_axis_mask)) return {first, 1, 1};
    const int end = has_end ? std::clamp(from_front(slice.ends[d]), -1, extent) : step > 0 ? extent : -1;
    const int64_t count = (int64_t{end} - first + step + (step > 0 ? -1 : 1)) / step;
    if (count <= 0)
        refuse(call, "the slice must not be empty, got ", first, " to ", end, " by ", step, " in dimension ", d);
    return {first, static_cast<int>(count), count > 1 ? step : 1};
}

/// What lies before the input, the input itself, and what lies after it, along one dimension.
std::array<Run, 3> padded_runs(const op::Pad &pad, const Call &call, size_t d) {
    const int extent = extent_of(call, d);
    const auto [before, after] = pad.padding[d];
    const int edge = pad.mode == PaddingMode::REFLECT ? 1 : 0;
    if (pad.mode != PaddingMode::CONSTANT && std::cmp_greater(std::max(before, after), extent - edge))
        refuse(call, "padding must be at most ", extent - edge, " to mirror dimension ", d, ", got ",
               std::max(before, after));
    return {{{static_cast<int>(before) - 1 + edge, static_cast<int>(before), -1},
             {0, extent, 1},
             {extent - 1 - edge, static_cast<int>(after), -1}}};
}

} // namespace

std::optional<Piece> Piece::within(const Window &window) const {
    Piece part = *this;
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        const int start = std::max(box[d].start(), window[d].start());
        const int end = std::min(box[d].end(), window[d].end());
        if (start >= end) return {};
        part.box.set(d, {start, end});
        part.origin[source[d]] += (start - box[d].start()) * steps[d];
    }
    return part;
}

Walk Piece::walk(const ITensorInfo &to, const ITensorInfo *from) const {
    const auto input_stride = [&](size_t d) { return input == constant ? 0 : broadcast_stride(*from, d); };
    Walk elements;
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        const ptrdiff_t output_stride = broadcast_stride(to, d);
        elements.add(0, box[d].end() - box[d].start(), {output_stride, input_stride(source[d]) * steps[d]});
        elements.skip(0, output_stride * box[d].start());
        elements.skip(1, input_stride(d) * origin[d]);
    }
    elements.simplify();
    return elements;
}

Window Move::input_window(int id, const Window &window) const {
    const auto input = static_cast<size_t>(id < ACL_SRC_VEC ? id : id - ACL_SRC_VEC);
    std::optional<Window> hull;
    for (const Piece &whole : pieces) {
        const std::optional<Piece> piece = whole.input == input ? whole.within(window) : std::nullopt;
        if (!piece) continue;
        Coordinates last = piece->origin;
        for (size_t d = 0; d < MAX_DIMS; ++d)
            last[piece->source[d]] += (piece->box[d].end() - 1 - piece->box[d].start()) * piece->steps[d];
        Window read;
        for (size_t d = 0; d < MAX_DIMS; ++d) {
            const auto [low, high] = std::minmax(piece->origin[d], last[d]);
            read.set(d, {hull ? std::min(low, (*hull)[d].start()) : low,
                         hull ? std::max(high + 1, (*hull)[d].end()) : high + 1});
        }
        hull = read;
    }
    Window nothing;
    nothing.set(Window::DimX, {0, 0});
    return hull.value_or(nothing);
}

Move lower(const op::Permute &permute, const Call &call) {
    require_input_count(call, 1);
    Piece piece;
    std::copy_n(permute.order.begin(), permute.order.num_dimensions(), piece.source.begin());
    if (!std::ranges::is_permutation(piece.source, Piece().source)) {
        refuse(call, "perm must hold each dimension below its length once, got ", permute.order);
    }
    TensorShape shape = call.inputs[0]->tensor_shape();
    arm_compute::permute(shape, permute.order);
    piece.box = calculate_max_window(shape);
    return {rearranged(call, shape), {piece}};
}

Move lower(const op::Orient &orient, const Call &call) {
    require_input_count(call, 1);
    const size_t x = ImageShape(*call.inputs[0]).x_dimension;
    const int turns = orient.turns & 3;
    Piece piece;
    TensorShape shape = call.inputs[0]->tensor_shape();
    if (turns % 2 != 0) {
        std::swap(piece.source[x], piece.source[x + 1]);
        shape.set(x, call.inputs[0]->dimension(x + 1)).set(x + 1, call.inputs[0]->dimension(x));
    }
    for (const auto &[d, is_backwards] :
         {std::pair(x, (turns == 1 || turns == 2) != orient.mirror), {x + 1, turns >= 2}}) {
        piece.steps[d] = is_backwards ? -1 : 1;
        piece.origin.set(piece.source[d], is_backwards ? extent_of(call, piece.source[d]) - 1 : 0);
    }
    piece.box = calculate_max_window(shape);
    return {rearranged(call, shape), {piece}};
}

Reflow lower(const op::Reshape & /*reshape*/, const Call &call) {
    require_input_count(call, 1);
    const size_t count = call.inputs[0]->tensor_shape().total_size();
    const TensorShape &shape = call.output->tensor_shape();
    if (shape.total_size() != count) refuse(call, "output must have a shape of ", count, " elements, got ", shape);
    return {rearranged(call, shape)};
}

Move lower(const op::Fill &fill, const Call &call) {
    require_input_count(call, 0);
    const ITensorInfo &output = *call.output;
    if (output.tensor_shape().total_size() == 0 || output.element_size() == 0)
        refuse(call, "tensor must have a shape and a type, got ", output.tensor_shape(), " of ", output.data_type());
    return {output,
            {{calculate_max_window(output.tensor_shape()), Piece::constant}},
            element_bytes(call, fill.value, output)};
}

Move lower(const op::Concatenate &concatenate, const Call &call) {
    require_input_count(call, std::max<size_t>(call.inputs.size(), 1));
    const size_t axis = concatenate.axis;
    if (axis >= MAX_DIMS) refuse(call, "axis must be from 0 to ", MAX_DIMS - 1, ", got ", axis);
    const ITensorInfo &first = *call.inputs[0];
    const DataType type = common_type(call, TypeSet(first.data_type()));
    const QuantizationInfo &asked = call.output->quantization_info();
    const QuantizationInfo &quantization = asked.empty() ? first.quantization_info() : asked;

    Move move{{}, {}, {}, std::vector<Program>(call.inputs.size())};
    TensorShape shape = first.tensor_shape();
    size_t length = 0;
    for (size_t i = 0; i < call.inputs.size(); ++i) {
        const ITensorInfo &input = *call.inputs[i];
        require_channels(call, i, first.num_channels());
        if (!have_same_extents(input.tensor_shape(), shape.set(axis, input.dimension(axis))))
            refuse(call, input_name(call, i), " must have shape ", shape, " to follow input1, got ",
                   input.tensor_shape());
        const size_t start = std::exchange(length, length + input.dimension(axis));
        if (!std::in_range<int>(length))
            refuse(call, "output would have an extent of 2^31 or more in dimension ", axis);
        move.pieces.push_back({calculate_max_window(shape), i});
        move.pieces.back().box.set(axis, {static_cast<int>(start), static_cast<int>(length)});

        if (!is_data_type_quantized(type) || input.quantization_info() == quantization) continue;
        require_type_in(call, "an input that is requantised", type, type_sets::quantized);
        require_channels(call, i, 1);
        Program &conversion = move.conversions[i] = {{storage_type(type)}};
        decode(conversion, 0, input_encoding(call, i));
        encode(conversion, output_encoding(call, input_encoding(call, 0)));
    }
    move.output = reshaped(call, shape.set(axis, length));
    move.output.set_quantization_info(quantization);
    return move;
}

Move lower(const op::Slice &slice, const Call &call) {
    require_input_count(call, 1);
    op::StridedSlice strided{slice.starts, slice.ends, {}};
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        if (slice.starts[d] < 0 || slice.starts[d] >= extent_of(call, d))
            refuse(call, "starts must lie within shape ", call.inputs[0]->tensor_shape(), ", got ", slice.starts);
        if (slice.ends[d] < 0) strided.end_mask |= 1 << d;
    }
    return lower(strided, call);
}

Move lower(const op::StridedSlice &slice, const Call &call) {
    require_input_count(call, 1);
    Piece piece;
    TensorShape shape(1);
    for (size_t d = 0, kept = 0; d < MAX_DIMS; ++d) {
        const Run run = strided_run(slice, call, d);
        piece.origin.set(d, run.first);
        if (((slice.shrink_axis_mask >> d) & 1) != 0) continue;
        piece.source[kept] = d;
        piece.steps[kept] = run.step;
        shape.set(kept++, static_cast<size_t>(run.count));
    }
    piece.box = calculate_max_window(shape);
    return {rearranged(call, shape), {piece}};
}

Move lower(const op::Pad &pad, const Call &call) {
    require_input_count(call, 1);
    if (pad.padding.size() > MAX_DIMS)
        refuse(call, "padding must list at most ", MAX_DIMS, " dimensions, got ", pad.padding.size());
    TensorShape shape = call.inputs[0]->tensor_shape();
    for (size_t d = 0; d < pad.padding.size(); ++d)
        shape.set(d, saturate_cast<size_t>(uint64_t{shape[d]} + pad.padding[d].first + pad.padding[d].second));
    Move move{
        rearranged(call, shape), {{calculate_max_window(shape)}}, element_bytes(call, pad.value, *call.inputs[0])};

    // From the outermost dimension in, so that a constant border is a few long runs.
    for (size_t d = pad.padding.size(); d-- > 0;) {
        const std::array runs = padded_runs(pad, call, d);
        for (Piece piece : std::exchange(move.pieces, {})) {
            if (piece.input == Piece::constant) {
                move.pieces.push_back(piece);
                continue;
            }
            int start = 0;
            for (const Run &run : runs) {
                piece.box.set(d, {start, start + run.count});
                piece.input = pad.mode == PaddingMode::CONSTANT && run.step < 0 ? Piece::constant : 0;
                piece.origin.set(d, run.first);
                piece.steps[d] = run.step;
                if (run.count > 0) move.pieces.push_back(piece);
                start += run.count;
            }
        }
    }
    return move;
}

} // namespace arm_compute::ops
