#include "src/ops/image/Color.h"

#include "src/ops/Checks.h"
#include "src/ops/Quantization.h"

#include <cmath>

namespace arm_compute {
namespace ops {
namespace {

/// The shares of red, green and blue in luma.
std::array<double, 3> shares_of(ColorMatrix matrix) {
    const auto [red, blue] = matrix == ColorMatrix::BT601   ? std::pair(0.299, 0.114)
                             : matrix == ColorMatrix::BT709 ? std::pair(0.2126, 0.0722)
                                                            : std::pair(0.2627, 0.0593);
    return {red, 1 - red - blue, blue};
}

/// The part of 255 that luma or chroma spans.
double span_of(ColorRange range, bool is_luma) { return range == ColorRange::Full ? 1 : (is_luma ? 219. : 224.) / 255; }

int16_t fixed(double value, int bits) { return static_cast<int16_t>(std::lround(std::ldexp(value, bits))); }

void check_frame(const Call &call, const FrameInfo &frame) {
    if (const Status known = status_of([&] { frame.num_planes(); }); !known) refuse(call, known.error_description());
    if (std::min(frame.width, frame.height) == 0 || std::max(frame.width, frame.height) > max_image_side)
        refuse(call, "a frame must be from 1 to 2^22 pixels on a side, got ", frame.width, " x ", frame.height);
    if (frame.matrix < ColorMatrix::BT601 || frame.matrix > ColorMatrix::BT2020 || frame.range < ColorRange::Limited ||
        frame.range > ColorRange::Full)
        refuse(call, "a frame must have a ColorMatrix and a ColorRange, got other values");
}

void check_plane(const Call &call, const std::string &argument, const ITensorInfo &given, const TensorInfo &plane) {
    const ImageShape image(given);
    require_type_in(call, argument, given.data_type(), TypeSet(DataType::U8));
    if (image.width != plane.dimension(0) || image.height != plane.dimension(1) ||
        image.channels != plane.num_channels() || given.tensor_shape().total_size_upper(image.y_dimension() + 1) != 1)
        refuse(call, argument, " must be ", plane.dimension(0), " x ", plane.dimension(1), " pixels of ",
               plane.num_channels(), " channel(s), got shape ", given.tensor_shape(), " of ", given.num_channels());
}

void check_planes(const Call &call, const FrameInfo &frame, size_t other_inputs) {
    check_frame(call, frame);
    require_input_count(call, frame.num_planes() + other_inputs);
    for (size_t i = 0; i < frame.num_planes(); ++i)
        check_plane(call, text("plane ", i), *call.inputs[i], frame.plane(i));
}

} // namespace

FrameLayout::FrameLayout(Format format) {
    constexpr Component luma{0, 0, 1};
    const auto pixels = [&](size_t step, size_t red) {
        components = {{{0, red, step}, {0, step > 1 ? 1U : 0, step}, {0, step > 1 ? 2 - red : 0, step}}};
    };
    const auto yuv = [&](const std::array<Component, 3> &given) {
        components = given;
        is_yuv = true;
    };
    switch (format) {
    case Format::U8: pixels(1, 0); break;
    case Format::RGB888: pixels(3, 0); break;
    case Format::BGR888: pixels(3, 2); break;
    case Format::RGBA8888: pixels(4, 0); break;
    case Format::BGRA8888: pixels(4, 2); break;
    case Format::NV12: yuv({luma, {1, 0, 2, 1, 1}, {1, 1, 2, 1, 1}}); break;
    case Format::NV21: yuv({luma, {1, 1, 2, 1, 1}, {1, 0, 2, 1, 1}}); break;
    case Format::IYUV: yuv({luma, {1, 0, 1, 1, 1}, {2, 0, 1, 1, 1}}); break;
    case Format::YUYV422: yuv({{{0, 0, 2}, {0, 1, 4, 1}, {0, 3, 4, 1}}}); break;
    case Format::UYVY422: yuv({{{0, 1, 2}, {0, 0, 4, 1}, {0, 2, 4, 1}}}); break;
    default:
        throw_error(
            "a frame's format must be U8, RGB888, BGR888, RGBA8888, BGRA8888, NV12, NV21, IYUV, YUYV422 or UYVY422");
    }
}

YuvToRgb::YuvToRgb(const FrameInfo &frame)
    : black(frame.range == ColorRange::Full ? 0 : 16), luma(fixed(1 / span_of(frame.range, true), 14)) {
    const auto [red, green, blue] = shares_of(frame.matrix);
    const double stretch = 2 / span_of(frame.range, false);
    red_from_v = fixed(stretch * (1 - red), 13);
    blue_from_u = fixed(stretch * (1 - blue), 13);
    green_from_u = fixed(-stretch * (1 - blue) * blue / green, 13);
    green_from_v = fixed(-stretch * (1 - red) * red / green, 13);
}

Projection::Projection(const FrameInfo &from, const FrameInfo &to, size_t index) {
    const bool is_gray = to.format == Format::U8;
    const ColorRange range = is_gray ? ColorRange::Full : to.range;
    std::array<double, 3> real = shares_of(is_gray ? ColorMatrix::BT601 : to.matrix);
    double scale = span_of(range, index == 0);
    if (index != 0) { // blue or red, less luma
        double &own = real[index == 1 ? 2 : 0];
        scale /= 2 * (own - 1);
        own -= 1;
    }
    // The one that rounding hurts least makes up the sum, so that grays come out right.
    const auto error = [&](size_t i) { return std::ldexp(real[i] * scale, 8) - weights[i]; };
    for (size_t i = 0; i < 3; ++i) weights[i] = fixed(real[i] * scale, 8);
    if (const long excess = std::lround(error(0) + error(1) + error(2)); excess != 0) {
        int16_t &nearest = weights[std::ranges::max({0U, 1U, 2U}, {},
                                                    [&](size_t i) { return error(i) * static_cast<double>(excess); })];
        nearest = static_cast<int16_t>(nearest + excess);
    }
    if (FrameLayout(from.format).components[0].offset != 0) std::swap(weights[0], weights[2]);
    // A half short of 256 is the most that chroma can reach.
    bias = index != 0 ? 128 * 256 + 127 : range == ColorRange::Full ? 128 : 16 * 256 + 128;
}

Checked<op::ConvertColor> lower(const op::ConvertColor &conversion, const Call &call) {
    const auto &[from, to, plane] = conversion;
    check_planes(call, from, 0);
    check_frame(call, to);
    if (to.width != from.width || to.height != from.height)
        refuse(call, "output must be ", from.width, " x ", from.height, " like the input, got ", to.width, " x ",
               to.height);
    if (FrameLayout(from.format).is_yuv && FrameLayout(to.format).is_yuv)
        refuse(call, "input or output must be RGB or gray, got YUV for both");
    if (plane >= to.num_planes()) refuse(call, "plane must be below ", to.num_planes(), ", got ", plane);
    if (call.output->total_size() == 0) return {to.plane(plane), conversion};
    check_plane(call, "output", *call.output, to.plane(plane));
    return {*call.output, conversion};
}

Checked<op::ImageToTensor> lower(const op::ImageToTensor &conversion, const Call &call) {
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
    return {output, conversion};
}

} // namespace ops

size_t FrameInfo::num_planes() const { return ops::FrameLayout(format).components[2].plane + 1; }

TensorInfo FrameInfo::plane(size_t index) const {
    if (index >= num_planes()) throw_error("FrameInfo: index must be below %zu, got %zu", num_planes(), index);
    if (index > 0)
        return {TensorShape((width + 1) / 2, (height + 1) / 2), format == Format::IYUV ? Format::U8 : Format::UV88};
    if (num_planes() > 1) return {TensorShape(width, height), Format::U8};
    return {TensorShape(ops::FrameLayout(format).is_yuv ? (width + 1) / 2 * 2 : width, height), format};
}

} // namespace arm_compute
