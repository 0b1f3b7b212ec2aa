#include "src/ops/image/Image.h"

#include "src/core/Walk.h"
#include "src/ops/Arguments.h"
#include "src/ops/Checks.h"

namespace arm_compute::ops {
namespace {

void require_sides(const Call &call, const char *argument, const ImageShape &image) {
    if (std::max(image.width, image.height) > max_image_side)
        refuse(call, argument, " must be at most 2^22 pixels on a side, got ", image.width, " x ", image.height);
}

} // namespace

ImageShape::ImageShape(const ITensorInfo &info, DataLayout layout)
    : x_dimension((layout != DataLayout::UNKNOWN ? layout : info.data_layout()) == DataLayout::NHWC &&
                          info.num_channels() == 1
                      ? 1
                      : 0),
      width(info.dimension(x_dimension)), height(info.dimension(y_dimension())),
      channels(x_dimension == 1 ? info.dimension(0) : info.num_channels()) {}

ImageStrides::ImageStrides(const ImageShape &shape, const ITensorInfo &info) {
    const auto size = static_cast<ptrdiff_t>(data_size_from_type(info.data_type()));
    channel_stride = shape.x_dimension == 1 && shape.channels > 1 ? broadcast_stride(info, 0) : size;
    pixel_stride =
        shape.width > 1 ? broadcast_stride(info, shape.x_dimension) : static_cast<ptrdiff_t>(shape.channels) * size;
    row_stride = broadcast_stride(info, shape.y_dimension());
}

ImageShape checked_image(const Call &call, TypeSet types, size_t most_channels, DataLayout layout) {
    require_input_count(call, 1);
    common_type(call, types);
    const ImageShape image(*call.inputs[0], layout);
    require_sides(call, "input", image);
    if (image.channels > most_channels || image.values() > 4 * max_image_side)
        refuse(call, "input must have at most ", std::min(most_channels, 4 * max_image_side / image.width),
               " channel(s), got ", image.channels);
    return image;
}

TensorInfo image_like_input(const Call &call, size_t width, size_t height, DataType type, DataLayout layout) {
    const ITensorInfo &input = *call.inputs[0];
    const ImageShape image(input, layout);
    TensorShape shape = input.tensor_shape();
    shape.set(image.x_dimension, width).set(image.y_dimension(), height);
    TensorInfo output = described(call, shape, input.num_channels(), {type});
    if (is_data_type_quantized(type)) {
        const QuantizationInfo &asked = call.output->quantization_info();
        if (!asked.empty() && asked != input.quantization_info())
            refuse(call, "output must have the input's quantisation, ", input.quantization_info(), ", got ", asked);
        output.set_quantization_info(input.quantization_info());
    }
    return output;
}

TensorInfo resized_input(const Call &call, DataLayout layout) {
    if (call.output->tensor_shape().total_size() == 0) refuse(call, "output must have a shape, to give its size");
    const ImageShape input(*call.inputs[0], layout);
    ImageShape output = input;
    output.width = call.output->dimension(input.x_dimension);
    output.height = call.output->dimension(input.y_dimension());
    require_sides(call, "output", output);
    return image_like_input(call, output.width, output.height, call.inputs[0]->data_type(), layout);
}

void check_border(const Call &call, const Border &border, DataType type) {
    if (border.mode < BorderMode::UNDEFINED || border.mode > BorderMode::REFLECT)
        refuse(call, "border must be a BorderMode, got ", static_cast<int>(border.mode));
    visit_type(type, [&]<typename T>(T) {
        if (std::is_integral_v<T> && static_cast<float>(saturate_cast<T>(border.value)) != border.value)
            refuse(call, "the border's value must be a number that ", type, " can hold, got ", border.value);
    });
}

int within(int position, int extent, BorderMode mode) {
    if (position >= 0 && position < extent) return position;
    if (mode == BorderMode::CONSTANT) return -1;
    if (mode != BorderMode::REFLECT || extent == 1) return std::clamp(position, 0, extent - 1);
    const int phase = std::abs(position) % (2 * extent - 2);
    return phase < extent ? phase : 2 * extent - 2 - phase;
}

} // namespace arm_compute::ops
