#include "src/ops/image/Tensorizing.h"

#include "src/ops/Checks.h"
#include "src/ops/Quantization.h"

#include <cstring>

namespace arm_compute::ops {
namespace {

Tensorizing normalising(Tensorizing form) {
    const DataType type = form.output.data_type();
    UniformQuantizationInfo quantization{type == DataType::U8 ? 1.f / 255 : 1, 0};
    if (is_data_type_quantized(type)) quantization = form.output.quantization_info().uniform();
    const ImageToTensorInfo &info = form.operation.info;
    for (size_t c = 0; c < 3; ++c) {
        const double unit = double{info.deviation[c]} * quantization.scale;
        form.scales[c] = static_cast<float>(1 / (unit * (255 << level_bits)));
        form.offsets[c] =
            static_cast<float>((type == DataType::QSYMM8 ? 0 : quantization.offset) - info.mean[c] / unit);
    }
    return form;
}

} // namespace

Tensorizing lower(const op::ImageToTensor &conversion, const Call &call) {
    using enum DataType;
    const auto &[frame, info] = conversion;
    check_planes(call, frame, 1);
    const ITensorInfo &output = *call.output;
    require_type_in(call, "output", output.data_type(), TypeSet(U8, QASYMM8, QASYMM8_SIGNED, QSYMM8, F16, F32));
    output_encoding(call, {output.data_type()});
    if (output.data_layout() != DataLayout::NCHW && output.data_layout() != DataLayout::NHWC)
        refuse(call, "output must be NCHW or NHWC, got another layout");
    const ImageShape image(output);
    const size_t channels = output.dimension(output.dimension(DataLayoutDimension::CHANNEL));
    if (output.num_channels() != 1 || output.num_dimensions() > 4 ||
        (channels != 3 && (channels != 1 || frame.format != Format::U8)))
        refuse(call, "output must have 3 channels in its layout, or 1 for a gray frame, and then a batch; got shape ",
               output.tensor_shape());
    if (std::max(image.width, image.height) > max_image_side)
        refuse(call, "output must be at most 2^22 pixels on a side, got ", output.tensor_shape());
    const ITensorInfo &regions = *call.inputs.back();
    if (regions.data_type() != F32 || regions.num_channels() != 1 ||
        !have_same_extents(regions.tensor_shape(), TensorShape(5, output.dimension(3))))
        refuse(call, "the regions must be F32 of shape (5, ", output.dimension(3), "), got ", regions.data_type(),
               " of ", regions.tensor_shape());
    if (info.fit < Fit::Letterbox || info.fit > Fit::Crop || info.order < ChannelOrder::RGB ||
        info.order > ChannelOrder::BGR)
        refuse(call, "info must have a Fit and a ChannelOrder, got other values");
    for (size_t c = 0; c < 3; ++c) {
        if (!std::isfinite(info.mean[c]) || !std::isnormal(info.deviation[c]))
            refuse(call, "mean and deviation must be finite, and deviation not 0, got ", info.mean[c], " and ",
                   info.deviation[c]);
        if (output.data_type() == U8 && (info.mean[c] != 0 || info.deviation[c] != 1))
            refuse(call, "a U8 output holds pixels, so mean must be 0 and deviation 1, got ", info.mean[c], " and ",
                   info.deviation[c]);
    }
    return normalising({output, conversion});
}

Footprint::Footprint(const Placement &placed, const FrameInfo &frame) : placement(placed) {
    // Keeps an edge that is meant to be a whole number from reaching into the next pixel.
    constexpr double slack = 1e-3;
    for (size_t coordinate = 0; coordinate < 2; ++coordinate) {
        const auto corner = [&](int x, int y) {
            return position(coordinate, placed.left + x - 0.5, placed.top + y - 0.5);
        };
        const auto [low, high] = std::minmax(
            {corner(0, 0), corner(placed.width, 0), corner(0, placed.height), corner(placed.width, placed.height)});
        const int last = static_cast<int>(coordinate == 0 ? frame.width : frame.height) - 1;
        const int first = std::clamp(static_cast<int>(std::floor(low + slack)), 0, last);
        hull[coordinate] = {first, std::clamp(static_cast<int>(std::floor(high - slack)), first, last)};
    }
}

Regions::Regions(const Tensorizing &form, const Call &call)
    : _operation(form.operation), _shape(form.output), _roster(call, {}, call.inputs.size() - 1, 1) {}

Footprint Regions::footprint(const ITensorPack &tensors, size_t item) const {
    const ITensor &regions = _roster.find(tensors, 1);
    if (regions.buffer() == nullptr) _roster.refuse_without_memory(1);
    const auto number = [&](int index) {
        float value = 0;
        std::memcpy(&value, regions.ptr_to_element({index, static_cast<int>(item)}), sizeof value);
        return value;
    };
    const Region region{number(0), number(1), number(2), number(3), number(4)};
    try {
        return {{_operation.info, region, _shape.width, _shape.height}, _operation.frame};
    } catch (const std::runtime_error &error) {
        _roster.refuse(1, text("is not valid: ", error.what()));
    }
}

} // namespace arm_compute::ops
