#include "src/ops/image/Color.h"

#include "src/ops/Checks.h"

#include <cmath>

namespace arm_compute::ops {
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

} // namespace

void check_planes(const Call &call, const FrameInfo &frame, size_t other_inputs) {
    check_frame(call, frame);
    require_input_count(call, frame.num_planes() + other_inputs);
    for (size_t i = 0; i < frame.num_planes(); ++i)
        check_plane(call, text("plane ", i), *call.inputs[i], frame.plane(i));
}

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

Projection::Projection(const FrameInfo &to, size_t index) {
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

} // namespace arm_compute::ops
