// What the image functions share. An image is (height, width) or (height, width, channels).
#pragma once

#include "utils/python/Module.h"

#include <nanobind/stl/string_view.h>

#include <bit>

namespace arm_compute::python {

inline constexpr Element bytes{DataType::U8};

inline Array image_of(const char *function, nb::handle object) {
    Array image(function, object);
    if (image.shape.rank < 2 || image.shape.rank > 3 || image.shape.is_empty())
        raise(PyExc_ValueError, function,
              "takes an image of shape (height, width) or (height, width, channels), got {}", image.shape.tuple());
    if (image.shape.rank == 3) image.layout = DataLayout::NHWC;
    return image;
}

/// image_of(), for a function that computes on the listed types.
inline Array image_of(const char *function, nb::handle object, TypeSet types, const char *type_names) {
    Array image = image_of(function, object);
    if (image.element.kind != Element::Kind::Number || !types.contains(image.element.type))
        refuse_type(function, type_names, image.element);
    return image;
}

/// An image's channels at another size.
inline Shape resized(const char *function, Shape shape, Py_ssize_t width, Py_ssize_t height) {
    if (std::min(width, height) < 1 || std::max(width, height) > 1 << 22)
        raise(PyExc_ValueError, function, "width and height must be from 1 to 2**22, got {} and {}", width, height);
    shape.extents[0] = height;
    shape.extents[1] = width;
    return shape;
}

/// The value that a word stands for.
template <typename Value>
Value chosen(const char *function, const char *argument, std::string_view word,
             std::initializer_list<std::pair<std::string_view, Value>> choices) {
    for (const auto &[name, value] : choices) {
        if (name == word) return value;
    }
    nb::list names;
    for (const auto &choice : choices) names.append(choice.first);
    raise(PyExc_ValueError, function, "{} must be one of {}, got {!r}", argument, names, word);
}

inline Border border_of(const char *function, std::string_view mode, float value) {
    using enum BorderMode;
    return {chosen<BorderMode>(function, "border", mode,
                               {{"constant", CONSTANT}, {"replicate", REPLICATE}, {"reflect", REFLECT}}),
            value};
}

/// Numbers and enumerators as parameters of a Task.
template <typename... Values>
std::array<int64_t, sizeof...(Values)> key_of(Values... values) {
    const auto bits = []<typename Value>(Value value) {
        if constexpr (std::is_floating_point_v<Value>)
            return std::bit_cast<int64_t>(double{value});
        else
            return static_cast<int64_t>(value);
    };
    return {bits(values)...};
}

/// Any array or nested sequence of numbers, as doubles in row order.
struct Numbers {
    Numbers(const char *function, nb::handle object) {
        const Array array(function, nb::module_::import_("numpy").attr("array")(object, "f8", nb::arg("order") = "C"));
        shape = array.shape;
        const auto *first = reinterpret_cast<const double *>(array.data());
        values.assign(first,
                      first + (shape.is_empty() ? 0 : static_cast<size_t>(array.span().second) / sizeof(double)));
    }

    void add_to(std::vector<int64_t> &key) const {
        key.push_back(std::ssize(values));
        for (const double value : values) key.push_back(std::bit_cast<int64_t>(value));
    }

    Shape shape;
    std::vector<double> values;
};

} // namespace arm_compute::python
