#include "src/ops/Layers.h"

#include "src/ops/Activation.h"
#include "src/ops/Arguments.h"
#include "src/ops/Checks.h"

namespace arm_compute::ops {
namespace {

/// Positions then fit an int.
constexpr uint64_t longest_side = 1 << 24;

void check_tensors(const Call &call, size_t least, size_t most) {
    require_input_count(call, std::clamp(call.inputs.size(), least, most));
    common_type(call, TypeSet(DataType::F32));
    for (size_t i = 0; i < call.inputs.size(); ++i) {
        require_channels(call, i, 1);
        if (call.inputs[i]->tensor_shape().total_size_upper(4) != 1)
            refuse(call, input_name(call, i), " must have at most 4 dimensions, got ", call.inputs[i]->tensor_shape());
    }
}

Slide slide_of(const Call &call, uint64_t inputs, uint64_t size, uint64_t stride, uint64_t dilation,
               PaddingInfo padding, DimensionRoundingType rounding) {
    const uint64_t padded = inputs + padding.first + padding.second;
    if (std::min({size, stride, dilation}) == 0 || std::max({padded, size, stride, dilation}) > longest_side)
        refuse(call, "a padded side, a window, a stride and a dilation must each be from 1 to 2^24, got ", padded, ", ",
               size, ", ", stride, " and ", dilation);
    const uint64_t reach = (size - 1) * dilation + 1;
    if (reach > padded)
        refuse(call, "a window must fit the padded input's ", padded, " positions, got one that spans ", reach);
    const uint64_t outputs = (padded - reach + (rounding == DimensionRoundingType::CEIL ? stride - 1 : 0)) / stride + 1;
    const auto narrow = [](uint64_t value) { return static_cast<int>(value); };
    return {narrow(inputs),   narrow(outputs),       narrow(size),          narrow(stride),
            narrow(dilation), narrow(padding.first), narrow(padding.second)};
}

Sliding sliding_of(const Call &call, DataLayout layout, Size2D size, const PadStrideInfo &placement, Size2D dilation,
                   size_t channels) {
    const ITensorInfo &input = *call.inputs[0];
    const MapDimensions d(layout);
    const Slide x = slide_of(call, input.dimension(d.x), size.width, placement.stride().first, dilation.width,
                             {placement.pad_left(), placement.pad_right()}, placement.round());
    const Slide y = slide_of(call, input.dimension(d.y), size.height, placement.stride().second, dilation.height,
                             {placement.pad_top(), placement.pad_bottom()}, placement.round());
    TensorShape shape = input.tensor_shape();
    shape.set(d.x, static_cast<size_t>(x.outputs)).set(d.y, static_cast<size_t>(y.outputs)).set(d.channel, channels);
    return {described(call, shape, 1, {DataType::F32}).set_data_layout(layout),
            d,
            x,
            y,
            input.dimension(d.channel),
            channels};
}

/// The weights have the input's layout, whatever their own tag says.
Sliding weighted(const Call &call, const PadStrideInfo &placement, Size2D dilation, size_t channels,
                 const ActivationLayerInfo &activation) {
    const DataLayout layout = call.inputs[0]->data_layout();
    const MapDimensions d(layout);
    if (call.inputs.size() == 3 && !have_same_extents(call.inputs[2]->tensor_shape(), TensorShape(channels)))
        refuse(call, "biases must have shape (", channels, "), got ", call.inputs[2]->tensor_shape());
    if (!call.inputs[1]->are_values_constant() || !call.inputs.back()->are_values_constant())
        refuse(call, "weights and biases must be constant, got one that is marked otherwise");
    Sliding sliding = sliding_of(call, layout, {call.inputs[1]->dimension(d.x), call.inputs[1]->dimension(d.y)},
                                 placement, dilation, channels);
    finish(sliding.activation, call, activation, {DataType::F32});
    return sliding;
}

} // namespace

std::pair<int, int> Slide::taps_within(int output) const {
    const auto taps_below = [&](int limit) {
        return std::min((std::max(limit - position(output, 0), 0) + dilation - 1) / dilation, size);
    };
    return {taps_below(0), taps_below(inputs)};
}

int Slide::end_of_like(int output) const {
    const int room = inputs - 1 - position(output, size - 1);
    return position(output, 0) < 0 || room < 0 ? output + 1 : output + 1 + room / stride;
}

Convolving lower(const op::Convolution &convolution, const Call &call) {
    check_tensors(call, 2, 3);
    const size_t channel = MapDimensions(call.inputs[0]->data_layout()).channel;
    const size_t channels = call.inputs[0]->dimension(channel), filters = call.inputs[1]->dimension(3);
    if (convolution.groups == 0 || channels % convolution.groups != 0 || filters % convolution.groups != 0)
        refuse(call, "num_groups must divide the ", channels, " channels and the ", filters, " filters, got ",
               convolution.groups);
    if (call.inputs[1]->dimension(channel) != channels / convolution.groups)
        refuse(call, "weights must have ", channels / convolution.groups, " channels in dimension ", channel,
               ", got shape ", call.inputs[1]->tensor_shape());
    return {weighted(call, convolution.placement, convolution.dilation, filters, convolution.activation),
            convolution.groups};
}

ChannelFold lower(const op::DepthwiseConvolution &convolution, const Call &call) {
    check_tensors(call, 2, 3);
    const size_t channel = MapDimensions(call.inputs[0]->data_layout()).channel;
    const uint64_t channels = uint64_t{call.inputs[0]->dimension(channel)} * convolution.multiplier;
    if (call.inputs[1]->dimension(channel) != channels || call.inputs[1]->dimension(3) != 1)
        refuse(call, "weights must have three dimensions, with ", channels, " channels in dimension ", channel,
               ", got shape ", call.inputs[1]->tensor_shape());
    return {weighted(call, convolution.placement, convolution.dilation, call.inputs[1]->dimension(channel),
                     convolution.activation),
            {}};
}

ChannelFold lower(const op::Pool &pool, const Call &call) {
    check_tensors(call, 1, 1);
    const PoolingLayerInfo &info = pool.info;
    if (info.pool_type < PoolingType::MAX || info.pool_type > PoolingType::L2)
        refuse(call, "pool_type must be a PoolingType, got ", static_cast<int>(info.pool_type));
    const ITensorInfo &input = *call.inputs[0];
    const DataLayout layout = info.data_layout != DataLayout::UNKNOWN ? info.data_layout : input.data_layout();
    const MapDimensions d(layout);
    const Size2D size = info.is_global_pooling ? Size2D(input.dimension(d.x), input.dimension(d.y)) : info.pool_size;
    return {sliding_of(call, layout, size, info.pad_stride_info, {1, 1}, input.dimension(d.channel)), info};
}

} // namespace arm_compute::ops
