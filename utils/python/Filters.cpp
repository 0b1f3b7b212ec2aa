#include "utils/python/Images.h"

namespace arm_compute::python {
namespace {

using namespace nb::literals;
using enum DataType;

Array linear_input(const char *name, nb::handle x) { return image_of(name, x, TypeSet(U8, F32), "uint8 or float32"); }

nb::object filter(const Task &task, Array image, Element element, nb::handle out) {
    const Result result{.shape = image.shape, .element = element, .out = out, .layout = image.layout};
    return launch(task, {&image, 1}, result);
}

nb::object gaussian_blur(nb::handle x, int size, float sigma, std::string_view mode, float value, nb::handle out) {
    constexpr const char *name = "gaussian_blur";
    const Array image = linear_input(name, x);
    const Border border = border_of(name, mode, value);
    return filter({name, op::GaussianBlur{size, sigma, border}, key_of(size, sigma, border.mode, value)}, image,
                  image.element, out);
}

nb::object box_blur(nb::handle x, int size, std::string_view mode, float value, nb::handle out) {
    constexpr const char *name = "box_blur";
    const Array image = linear_input(name, x);
    const Border border = border_of(name, mode, value);
    return filter({name, op::BoxBlur{size, border}, key_of(size, border.mode, value)}, image, image.element, out);
}

nb::object sobel(nb::handle x, int dx, int dy, int size, std::string_view mode, float value, nb::handle out) {
    constexpr const char *name = "sobel";
    const Array image = linear_input(name, x);
    const Border border = border_of(name, mode, value);
    return filter({name, op::Sobel{dx, dy, size, border}, key_of(dx, dy, size, border.mode, value)}, image,
                  {image.element == bytes ? S16 : F32}, out);
}

Numbers weights_of(const char *name, nb::handle object, size_t rank, std::vector<int64_t> &key) {
    Numbers weights(name, object);
    if (weights.shape.rank != rank)
        raise(PyExc_ValueError, name, "weights must have {} dimension(s), got shape {}", rank, weights.shape.tuple());
    weights.add_to(key);
    return weights;
}

std::vector<float> floats_of(const Numbers &numbers) { return {numbers.values.begin(), numbers.values.end()}; }

nb::object separable_filter(nb::handle x, nb::handle horizontal, nb::handle vertical, nb::handle dtype,
                            std::string_view mode, float value, nb::handle out) {
    constexpr const char *name = "separable_filter";
    const Array image = linear_input(name, x);
    const Border border = border_of(name, mode, value);
    std::vector key{static_cast<int64_t>(border.mode), key_of(value)[0]};
    const op::SeparableFilter operation{floats_of(weights_of(name, horizontal, 1, key)),
                                        floats_of(weights_of(name, vertical, 1, key)), border};
    return filter({name, operation, key}, image, dtype.is_none() ? image.element : Element::of_dtype(name, dtype), out);
}

nb::object filter2d(nb::handle x, nb::handle given, nb::handle dtype, std::string_view mode, float value,
                    nb::handle out) {
    constexpr const char *name = "filter2d";
    const Array image = linear_input(name, x);
    const Border border = border_of(name, mode, value);
    std::vector key{static_cast<int64_t>(border.mode), key_of(value)[0]};
    const Numbers weights = weights_of(name, given, 2, key);
    const int width = saturate_cast<int>(key.emplace_back(weights.shape.extents[1]));
    return filter({name, op::Filter2D{floats_of(weights), width, border}, key}, image,
                  dtype.is_none() ? image.element : Element::of_dtype(name, dtype), out);
}

/// Adds the parameters `border` and `border_value`.
template <typename Function, typename... Arguments>
void define_filter(nb::module_ &module, const char *name, const std::string &parameters, const char *border,
                   const char *doc, Function function, const Arguments &...arguments) {
    define(module, name,
           "x: ArrayLike, " + parameters + ", border: Literal['constant', 'replicate', 'reflect'] = '" + border +
               "', border_value: float = 0",
           doc, an_array, function, "x"_a, arguments..., "border"_a = border, "border_value"_a = 0);
}

void define_rank_filter(nb::module_ &module, const char *name, op::RankFilter::Rank rank, const char *doc) {
    const auto function = [=](nb::handle x, int size, std::string_view mode, float value, nb::handle out) {
        const Border border = border_of(name, mode, value);
        return filter({name, op::RankFilter{rank, size, border}, key_of(size, border.mode, value)},
                      image_of(name, x, TypeSet(U8), "uint8"), bytes, out);
    };
    define_filter(module, name, "size: int", "replicate", doc, function, "size"_a);
}

} // namespace

void define_filters(nb::module_ &module) {
    using Rank = op::RankFilter::Rank;
    define_filter(module, "gaussian_blur", "size: int, sigma: float = 0", "reflect",
                  "A Gaussian blur in a square window. A sigma of 0 follows from the size.", gaussian_blur, "size"_a,
                  "sigma"_a = 0);
    define_filter(module, "box_blur", "size: int", "reflect", "The mean of a square window.", box_blur, "size"_a);
    define_filter(module, "sobel", "dx: int, dy: int, size: int = 3", "reflect",
                  "Derivatives of order dx and dy. uint8 gives int16.", sobel, "dx"_a, "dy"_a, "size"_a = 3);
    define_filter(module, "separable_filter",
                  "horizontal: ArrayLike, vertical: ArrayLike, dtype: DTypeLike | None = None", "reflect",
                  "The correlation with a row and a column of weights. uint8 may give int16 or float32.",
                  separable_filter, "horizontal"_a, "vertical"_a, "dtype"_a = nb::none());
    define_filter(module, "filter2d", "weights: ArrayLike, dtype: DTypeLike | None = None", "reflect",
                  "The correlation with a matrix of weights. uint8 may give int16 or float32.", filter2d, "weights"_a,
                  "dtype"_a = nb::none());
    define_rank_filter(module, "median_blur", Rank::Median, "The median of a square window of 3 or 5.");
    define_rank_filter(module, "erode", Rank::Least, "The least value in a square window.");
    define_rank_filter(module, "dilate", Rank::Greatest, "The greatest value in a square window.");
}

} // namespace arm_compute::python
