#include "src/ops/image/Analysis.h"

#include "src/ops/Arguments.h"
#include "src/ops/Checks.h"

namespace arm_compute::ops {
namespace {

using enum DataType;

void require_pixels(const Call &call, const ImageShape &image, uint64_t most) {
    if (uint64_t{image.width} * image.height > most)
        refuse(call, "input must have at most ", most, " pixels, got ", image.width, " x ", image.height);
}

void require_one_image(const Call &call, const ImageShape &image) {
    const TensorShape &shape = call.inputs[0]->tensor_shape();
    if (shape.total_size_upper(image.y_dimension() + 1) != 1)
        refuse(call, "input must be one image, got a batch of shape ", shape);
}

} // namespace

Checked<op::TableLookup> lower(const op::TableLookup &lookup, const Call &call) {
    const ImageShape image = checked_image(call, TypeSet(U8));
    return {image_like_input(call, image.width, image.height, U8), lookup};
}

Checked<op::Histogram> lower(const op::Histogram &histogram, const Call &call) {
    const ImageShape image = checked_image(call, TypeSet(U8));
    require_one_image(call, image);
    require_pixels(call, image, UINT32_MAX);
    return {{TensorShape(256, image.channels), 1, U32}, histogram};
}

Checked<op::Integral> lower(const op::Integral &integral, const Call &call) {
    const ImageShape image = checked_image(call, TypeSet(U8), 1);
    const DataType type = call.output->data_type() == U32 ? U32 : S32;
    require_pixels(call, image, (type == U32 ? UINT32_MAX : INT32_MAX) / 255);
    return {image_like_input(call, image.width + 1, image.height + 1, type), integral};
}

Checked<op::MarkEdges> lower(const op::MarkEdges &marking, const Call &call) {
    const ImageShape image = checked_image(call, TypeSet(U8), 1);
    if (marking.low < 0 || !(marking.low <= marking.high))
        refuse(call, "low must be from 0 to high, got ", marking.low, " and ", marking.high);
    return {image_like_input(call, image.width, image.height, U8), marking};
}

Checked<op::TraceEdges> lower(const op::TraceEdges &tracing, const Call &call) {
    require_input_count(call, 0);
    checked_image({call.function, {call.output}, call.output}, TypeSet(U8), 1);
    return {*call.output, tracing};
}

Checked<op::LabelComponents> lower(const op::LabelComponents &labelling, const Call &call) {
    const ImageShape image = checked_image(call, TypeSet(U8), 1);
    require_one_image(call, image);
    require_pixels(call, image, INT32_MAX);
    if (labelling.connectivity != 4 && labelling.connectivity != 8)
        refuse(call, "connectivity must be 4 or 8, got ", labelling.connectivity);
    return {image_like_input(call, image.width, image.height, S32), labelling};
}

Checked<op::MeasureComponents> lower(const op::MeasureComponents &measuring, const Call &call) {
    const ImageShape image = checked_image(call, TypeSet(S32), 1);
    require_one_image(call, image);
    require_pixels(call, image, INT32_MAX);
    if (call.output->tensor_shape().total_size() == 0 || call.output->data_layout() == DataLayout::NHWC)
        refuse(call, "boxes must have shape (5, the most components to list), and not be NHWC");
    return {{TensorShape(5, call.output->dimension(1)), 1, S32}, measuring};
}

Checked<op::HammingMatch> lower(const op::HammingMatch &matching, const Call &call) {
    constexpr size_t longest = 8191; // distances have 16 bits
    require_input_count(call, 2);
    common_type(call, TypeSet(U8));
    const size_t length = call.inputs[0]->dimension(0);
    for (size_t i = 0; i < 2; ++i) {
        require_channels(call, i, 1);
        const TensorShape &shape = call.inputs[i]->tensor_shape();
        if (shape.total_size_upper(2) != 1 || shape[0] != length || length > longest)
            refuse(call, input_name(call, i), " must have shape (bytes, descriptors), with at most ", longest,
                   " bytes and as many as the other, got ", shape);
    }
    return {{TensorShape(2, call.inputs[0]->dimension(1), 2), 1, S32}, matching};
}

} // namespace arm_compute::ops
