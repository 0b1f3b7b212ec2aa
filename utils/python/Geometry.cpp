#include "utils/python/Images.h"

namespace arm_compute::python {
namespace {

using namespace nb::literals;
using enum DataType;
using enum InterpolationPolicy;

nb::object to_size(const Task &task, Array image, Py_ssize_t width, Py_ssize_t height, nb::handle out) {
    const Result result{.shape = resized(task.function, image.shape, width, height),
                        .element = image.element,
                        .out = out,
                        .layout = image.layout};
    return launch(task, {&image, 1}, result);
}

nb::object resize(nb::handle x, Py_ssize_t width, Py_ssize_t height, std::string_view interpolation, nb::handle out) {
    constexpr const char *name = "resize";
    const auto how = chosen<InterpolationPolicy>(name, "interpolation", interpolation,
                                                 {{"linear", BILINEAR}, {"nearest", NEAREST_NEIGHBOR}, {"area", AREA}});
    return to_size({name, op::Scale{{how, BorderMode::REPLICATE}}, key_of(how)},
                   image_of(name, x, TypeSet(U8, S8, S16, F16, F32), "uint8, int8, int16, float16 or float32"), width,
                   height, out);
}

void define_warp(nb::module_ &module, const char *name, Py_ssize_t rows, const char *doc) {
    const auto warp = [=](nb::handle x, nb::handle matrix, Py_ssize_t width, Py_ssize_t height,
                          std::string_view interpolation, std::string_view mode, float value, nb::handle out) {
        const Numbers given(name, matrix);
        if (given.shape != Shape{2, {rows, 3}})
            raise(PyExc_ValueError, name, "matrix must have shape ({}, 3), got {}", rows, given.shape.tuple());
        op::Warp operation{{0, 0, 0, 0, 0, 0, 0, 0, 1},
                           chosen<InterpolationPolicy>(name, "interpolation", interpolation,
                                                       {{"linear", BILINEAR}, {"nearest", NEAREST_NEIGHBOR}}),
                           border_of(name, mode, value)};
        std::ranges::copy(given.values, operation.matrix.begin());
        const std::array options = key_of(operation.interpolation, operation.border.mode, value);
        std::vector key(options.begin(), options.end());
        given.add_to(key);
        return to_size({name, operation, key}, image_of(name, x, TypeSet(U8), "uint8"), width, height, out);
    };
    define(module, name,
           "x: ArrayLike, matrix: ArrayLike, width: int, height: int, interpolation: Literal['linear', 'nearest'] = "
           "'linear', "
           "border: Literal['constant', 'replicate', 'reflect'] = 'constant', border_value: float = 0",
           doc, an_array, warp, "x"_a, "matrix"_a, "width"_a, "height"_a, "interpolation"_a = "linear",
           "border"_a = "constant", "border_value"_a = 0);
}

nb::object orient(const char *name, nb::handle x, int turns, bool mirror, nb::handle out) {
    const Array image = image_of(name, x);
    const size_t sideways = turns % 2 != 0 ? 1 : 0;
    return to_size({name, op::Orient{turns, mirror}, key_of(turns, mirror)}, image, image.shape.extents[1 - sideways],
                   image.shape.extents[sideways], out);
}

} // namespace

void define_geometry(nb::module_ &module) {
    define(module, "resize",
           "x: ArrayLike, width: int, height: int, interpolation: Literal['linear', 'nearest', 'area'] = 'linear'",
           "x at another size, sampled at pixel centres. 'area' is the mean of what each pixel covers.", an_array,
           resize, "x"_a, "width"_a, "height"_a, "interpolation"_a = "linear");
    define_warp(module, "warp_affine", 2, "x moved by a 2 x 3 matrix, which maps it to the result.");
    define_warp(module, "warp_perspective", 3, "x moved by a 3 x 3 matrix, which maps it to the result.");
    define(
        module, "rotate", "x: ArrayLike, turns: int = 1, mirror: bool = False",
        "x after clockwise quarter turns, and then mirrored from left to right.", an_array,
        [](nb::handle x, int turns, bool mirror, nb::handle out) { return orient("rotate", x, turns, mirror, out); },
        "x"_a, "turns"_a = 1, "mirror"_a = false);
    define(
        module, "flip", "x: ArrayLike, horizontally: bool = False, vertically: bool = False",
        "x from right to left, from bottom to top, or both.", an_array,
        [](nb::handle x, bool horizontally, bool vertically, nb::handle out) {
            return orient("flip", x, vertically ? 2 : 0, horizontally != vertically, out);
        },
        "x"_a, "horizontally"_a = false, "vertically"_a = false);
}

} // namespace arm_compute::python
