// The functions on frames. A 4:2:0 frame is a tuple of planes, or one array with the chroma under the luma.
#include "utils/python/Images.h"

#include <nanobind/stl/optional.h>

namespace arm_compute::python {
namespace {

using namespace nb::literals;

FrameInfo frame_info(const char *name, std::string_view format, std::string_view matrix, std::string_view range) {
    using enum Format;
    using enum ColorMatrix;
    return {0, 0,
            chosen<Format>(name, "a format", format,
                           {{"nv12", NV12},
                            {"nv21", NV21},
                            {"i420", IYUV},
                            {"yuyv", YUYV422},
                            {"uyvy", UYVY422},
                            {"rgb", RGB888},
                            {"bgr", BGR888},
                            {"rgba", RGBA8888},
                            {"bgra", BGRA8888},
                            {"gray", U8}}),
            chosen<ColorMatrix>(name, "matrix", matrix, {{"bt601", BT601}, {"bt709", BT709}, {"bt2020", BT2020}}),
            chosen<ColorRange>(name, "range", range, {{"limited", ColorRange::Limited}, {"full", ColorRange::Full}})};
}

Shape shape_of(const TensorInfo &plane) {
    Shape shape{2, {static_cast<Py_ssize_t>(plane.dimension(1)), static_cast<Py_ssize_t>(plane.dimension(0))}};
    if (plane.num_channels() > 1) shape.add(static_cast<Py_ssize_t>(plane.num_channels()));
    return shape;
}

/// Views of the planes of a 4:2:0 frame in one array. A row of the array holds two rows of I420's chroma.
nb::tuple split(const char *name, nb::handle object, Format format) {
    const Array whole = image_of(name, object, TypeSet(DataType::U8), "uint8");
    const Py_ssize_t height = whole.shape.extents[0] / 3 * 2;
    const Py_ssize_t width = whole.shape.extents[1];
    if (whole.shape.rank != 2 || whole.shape.extents[0] % 3 != 0 || width % 2 != 0)
        raise(PyExc_ValueError, name,
              "a 4:2:0 frame must be a tuple of planes, or have shape (height * 3 / 2, width) with both even, got {}",
              whole.shape.tuple());
    const nb::object array = Array(whole).release();
    const nb::object luma = array[nb::slice(height)];
    const nb::object chroma = array[nb::slice(height, height / 2 * 3)];
    if (format != Format::IYUV) return nb::make_tuple(luma, chroma.attr("reshape")(height / 2, width / 2, 2));
    const nb::object both = chroma.attr("reshape")(2, height / 2, width / 2);
    return nb::make_tuple(luma, both[nb::int_(0)], both[nb::int_(1)]);
}

/// Fills in the frame's size.
std::vector<Array> planes_of(const char *name, nb::handle x, FrameInfo &frame) {
    const bool is_tuple = nb::isinstance<nb::tuple>(x);
    const nb::tuple given = is_tuple                 ? nb::borrow<nb::tuple>(x)
                            : frame.num_planes() > 1 ? split(name, x, frame.format)
                                                     : nb::make_tuple(x);
    if (given.size() != frame.num_planes())
        raise(PyExc_ValueError, name, "this format has {} plane(s), got {}", frame.num_planes(), given.size());
    std::vector<Array> planes;
    planes.reserve(given.size() + 1);
    for (const nb::handle object : given) {
        const Array &plane = planes.emplace_back(image_of(name, object, TypeSet(DataType::U8), "uint8"));
        frame.height = static_cast<size_t>(planes[0].shape.extents[0]);
        frame.width = static_cast<size_t>(planes[0].shape.extents[1]);
        if (const Shape wanted = shape_of(frame.plane(planes.size() - 1)); plane.shape != wanted)
            raise(PyExc_ValueError, name, "plane {} of this format must have shape {}, got {}", planes.size() - 1,
                  wanted.tuple(), plane.shape.tuple());
    }
    return planes;
}

nb::object convert_color(nb::handle x, std::string_view source, std::string_view target, std::string_view matrix,
                         std::string_view range, nb::handle out) {
    constexpr const char *name = "convert_color";
    FrameInfo from = frame_info(name, source, matrix, range);
    std::vector<Array> inputs = planes_of(name, x, from);
    FrameInfo to = from;
    to.format = frame_info(name, target, matrix, range).format;
    const auto write = [&](size_t plane, nb::handle into) {
        const Shape shape = shape_of(to.plane(plane));
        return launch(
            {name, op::ConvertColor{from, to, plane}, key_of(from.format, to.format, from.matrix, from.range, plane)},
            inputs,
            {.shape = shape,
             .element = bytes,
             .out = into,
             .layout = shape.rank == 3 ? DataLayout::NHWC : DataLayout::NCHW});
    };
    if (to.num_planes() == 1) return write(0, out);

    nb::object result = nb::borrow(out);
    if (out.is_none() && (to.width % 2 != 0 || to.height % 2 != 0)) {
        nb::list planes;
        for (size_t plane = 0; plane < to.num_planes(); ++plane) planes.append(write(plane, out));
        return nb::tuple(planes);
    }
    if (out.is_none())
        result = new_result(inputs,
                            {2, {static_cast<Py_ssize_t>(to.height / 2 * 3), static_cast<Py_ssize_t>(to.width)}}, bytes)
                     .release();
    const bool is_tuple = nb::isinstance<nb::tuple>(result);
    const nb::tuple planes = is_tuple ? nb::borrow<nb::tuple>(result) : split(name, result, to.format);
    // Every plane is checked before one is written, and none may be a copy that reshaping made.
    FrameInfo given = to;
    planes_of(name, planes, given);
    if (const Array whole(name, is_tuple ? planes[0] : nb::handle(result), true);
        !is_tuple && to.format == Format::IYUV && whole.strides[0] != whole.strides[1] * whole.shape.extents[1])
        raise(PyExc_ValueError, name, "out must have no gaps between its rows to hold I420, or be a tuple of planes");
    // Writing one plane could spoil the source of the next.
    for (const nb::handle plane : planes) copy_overlapping(inputs, Array(name, plane, true), false);
    for (size_t plane = 0; plane < to.num_planes(); ++plane) write(plane, planes[plane]);
    return result;
}

/// (x, y, width, height, degrees) for each region.
struct Regions {
    Regions(const char *name, nb::handle roi, Py_ssize_t frame_width, Py_ssize_t frame_height) {
        if (roi.is_none()) {
            all.push_back({0, 0, static_cast<float>(frame_width), static_cast<float>(frame_height)});
            return;
        }
        is_batch = nb::len(roi) == 0 || nb::hasattr(roi[nb::int_(0)], "__len__");
        for (const nb::handle one : is_batch ? nb::tuple(roi) : nb::make_tuple(roi)) {
            const Numbers numbers(name, one);
            if (numbers.shape.rank != 1 || numbers.values.size() < 4 || numbers.values.size() > 5)
                raise(PyExc_ValueError, name, "roi must be (x, y, width, height[, degrees]) or a list of them, got {}",
                      one);
            const auto at = [&](size_t i) {
                return i < numbers.values.size() ? static_cast<float>(numbers.values[i]) : 0;
            };
            all.push_back({at(0), at(1), at(2), at(3), at(4)});
        }
    }

    Placement placement(const char *name, size_t index, const ImageToTensorInfo &info, const Shape &size) const {
        try {
            return {info, all[index], static_cast<size_t>(size.extents[1]), static_cast<size_t>(size.extents[0])};
        } catch (const std::runtime_error &error) {
            raise(PyExc_ValueError, name, "{}", error.what());
        }
    }

    std::vector<Region> all;
    bool is_batch = false;
};

ImageToTensorInfo geometry_of(const char *name, std::string_view fit, bool mirror, int turns) {
    return {.fit = chosen<Fit>(name, "fit", fit,
                               {{"letterbox", Fit::Letterbox}, {"stretch", Fit::Stretch}, {"crop", Fit::Crop}}),
            .turns = turns,
            .mirror = mirror};
}

std::array<float, 3> per_channel(const char *name, const char *argument, nb::handle given) {
    if (is_number(given)) return {nb::cast<float>(given), nb::cast<float>(given), nb::cast<float>(given)};
    const Numbers numbers(name, given);
    if (numbers.values.size() != 1 && numbers.values.size() != 3)
        raise(PyExc_ValueError, name, "{} must be one number or three, got {}", argument, given);
    const auto at = [&](size_t i) { return static_cast<float>(numbers.values[i % numbers.values.size()]); };
    return {at(0), at(1), at(2)};
}

nb::object image_to_tensor(nb::handle x, std::string_view source, Py_ssize_t width, Py_ssize_t height,
                           std::string_view fit, uint8_t pad, nb::handle mean, nb::handle deviation,
                           std::string_view layout_name, std::string_view order, nb::handle dtype, nb::handle roi,
                           std::string_view matrix, std::string_view range, bool mirror, int turns,
                           std::optional<float> scale, int zero_point, nb::handle out) {
    constexpr const char *name = "image_to_tensor";
    FrameInfo frame = frame_info(name, source, matrix, range);
    std::vector<Array> inputs = planes_of(name, x, frame);
    ImageToTensorInfo info = geometry_of(name, fit, mirror, turns);
    info.pad = pad;
    info.mean = per_channel(name, "mean", mean);
    info.deviation = per_channel(name, "std", deviation);
    const bool is_gray = order == "gray";
    info.order = chosen<ChannelOrder>(
        name, "order", order, {{"rgb", ChannelOrder::RGB}, {"bgr", ChannelOrder::BGR}, {"gray", ChannelOrder::RGB}});
    const Shape size = resized(name, {2}, width, height);
    const Regions regions(name, roi, inputs[0].shape.extents[1], inputs[0].shape.extents[0]);
    const Py_ssize_t batch = std::ssize(regions.all);
    const Array &table = inputs.emplace_back(Array::allocate({2, {batch, 5}}, {DataType::F32}, nullptr));
    for (size_t i = 0; i < regions.all.size(); ++i) {
        regions.placement(name, i, info, size);
        std::memcpy(table.data() + i * sizeof(Region), &regions.all[i], sizeof(Region));
    }

    Result result{.shape = {}, .element = Element::of_dtype(name, dtype), .out = out};
    result.layout =
        chosen<DataLayout>(name, "layout", layout_name, {{"chw", DataLayout::NCHW}, {"hwc", DataLayout::NHWC}});
    if (regions.is_batch) result.shape.add(batch);
    const Py_ssize_t channels = is_gray ? 1 : 3;
    for (const Py_ssize_t extent :
         result.layout == DataLayout::NCHW ? std::array{channels, height, width} : std::array{height, width, channels})
        result.shape.add(extent);
    if (result.element.kind != Element::Kind::Number ||
        !TypeSet(DataType::U8, DataType::S8, DataType::F16, DataType::F32).contains(result.element.type))
        raise(PyExc_TypeError, name, "dtype must be float32, float16, uint8 or int8, got {}", result.element.dtype());
    if (is_float(result.element) ? scale || zero_point != 0 : !scale && (result.element != bytes || zero_point != 0))
        raise(PyExc_ValueError, name, "scale is needed for int8 or a zero_point, and is for uint8 and int8 alone");
    if (scale) {
        result.element.type = result.element == bytes ? DataType::QASYMM8 : DataType::QASYMM8_SIGNED;
        result.quantization = {*scale, zero_point};
    }
    const auto &[m, d] = std::pair(info.mean, info.deviation);
    return launch({name, op::ImageToTensor{frame, info},
                   key_of(frame.format, frame.matrix, frame.range, info.fit, pad, m[0], m[1], m[2], d[0], d[1], d[2],
                          info.order, turns, mirror)},
                  inputs, result);
}

nb::object tensor_to_frame(Py_ssize_t frame_width, Py_ssize_t frame_height, Py_ssize_t width, Py_ssize_t height,
                           std::string_view fit, nb::handle roi, bool mirror, int turns) {
    constexpr const char *name = "tensor_to_frame";
    const Regions regions(name, roi, frame_width, frame_height);
    Array matrices = Array::allocate(regions.is_batch ? Shape{3, {std::ssize(regions.all), 2, 3}} : Shape{2, {2, 3}},
                                     {DataType::F64}, nullptr);
    for (size_t i = 0; i < regions.all.size(); ++i) {
        const Placement placement =
            regions.placement(name, i, geometry_of(name, fit, mirror, turns), resized(name, {2}, width, height));
        std::memcpy(matrices.data() + i * sizeof placement.matrix, placement.matrix.data(), sizeof placement.matrix);
    }
    return std::move(matrices).release();
}

} // namespace

void define_camera(nb::module_ &module) {
    const std::string frame = "x: ArrayLike | tuple[ArrayLike, ...], source: str, ";
    const std::string colour =
        "matrix: Literal['bt601', 'bt709', 'bt2020'] = 'bt601', range: Literal['limited', 'full'] = 'limited'";
    const std::string size = "width: int, height: int, fit: Literal['letterbox', 'stretch', 'crop'] = 'letterbox', ";
    define(module, "convert_color", frame + "target: str, " + colour,
           "A frame in another format: nv12, nv21, i420, yuyv, uyvy, rgb, bgr, rgba, bgra or gray.\n\n"
           "A 4:2:0 frame is a tuple of planes, or if its sides are even one array of shape (height * 3 / 2, width).",
           "Any", convert_color, "x"_a, "source"_a, "target"_a, "matrix"_a = "bt601", "range"_a = "limited");
    define(module, "image_to_tensor",
           frame + size +
               "pad: int = 114, mean: ArrayLike = 0, std: ArrayLike = 1, layout: Literal['chw', 'hwc'] = 'chw', "
               "order: Literal['rgb', 'bgr', 'gray'] = 'rgb', dtype: DTypeLike = 'f4', roi: Any = None, " +
               colour + ", mirror: bool = False, turns: int = 0, scale: float | None = None, zero_point: int = 0",
           "A frame as a network's input, in one pass. Values are (pixel / 255 - mean) / std, quantised if there is a "
           "scale.\n\n"
           "roi is (x, y, width, height[, clockwise degrees]), or a list of them for a batch. The picture is turned "
           "clockwise "
           "by quarters, and then mirrored.",
           an_array, image_to_tensor, "x"_a, "source"_a, "width"_a, "height"_a, "fit"_a = "letterbox", "pad"_a = 114,
           "mean"_a = 0, "std"_a = 1, "layout"_a = "chw", "order"_a = "rgb", "dtype"_a = "f4", "roi"_a = nb::none(),
           "matrix"_a = "bt601", "range"_a = "limited", "mirror"_a = false, "turns"_a = 0, "scale"_a = nb::none(),
           "zero_point"_a = 0);
    const std::string signature = "def tensor_to_frame(frame_width: int, frame_height: int, " + size +
                                  "roi: Any = None, mirror: bool = False, turns: int = 0) -> NDArray[Any]";
    module.def("tensor_to_frame", tensor_to_frame, "frame_width"_a, "frame_height"_a, "width"_a, "height"_a,
               "fit"_a = "letterbox", "roi"_a = nb::none(), "mirror"_a = false, "turns"_a = 0,
               nb::sig(signature.c_str()),
               "The 2 x 3 matrix that takes (x, y, 1) in image_to_tensor's result to the frame; one for each region of "
               "a list.\n\n"
               "Both count from the top left corner of the top left pixel.");
}

} // namespace arm_compute::python
