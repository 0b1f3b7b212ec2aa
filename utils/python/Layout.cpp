// The functions that move elements. NumPy's own views do the slicing and reshaping.
#include "utils/python/Module.h"

#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <bitset>

namespace arm_compute::python {
namespace {

using namespace nb::literals;

nb::object transpose(nb::handle x, const std::optional<std::vector<Py_ssize_t>> &axes, nb::handle out) {
    constexpr const char *name = "transpose";
    std::array inputs{Array(name, x)};
    const Shape &before = inputs[0].shape;
    const auto refuse = [&] {
        raise(PyExc_ValueError, name, "axes must list each axis of shape {} once, got {}", before.tuple(), axes);
    };
    if (axes && axes->size() != before.rank) refuse();
    op::Permute permute;
    Shape after;
    std::bitset<MAX_DIMS> seen;
    for (size_t axis = 0; axis < before.rank; ++axis) {
        const size_t source = axes ? before.dimension_of(name, (*axes)[axis]) : axis;
        if (seen[source]) refuse();
        seen.set(source);
        permute.order.set(before.rank - 1 - axis, static_cast<int64_t>(source));
        after.add(before.extents[before.rank - 1 - source]);
    }
    return launch({name, permute, {permute.order.begin(), before.rank}}, inputs, {after, inputs[0].element, out});
}

nb::object concatenate(const nb::sequence &arrays, Py_ssize_t axis, nb::handle out) {
    constexpr const char *name = "concatenate";
    std::vector<Array> inputs;
    for (const nb::handle array : arrays) inputs.emplace_back(name, array);
    if (inputs.empty()) raise(PyExc_ValueError, name, "takes at least one array, got none");
    const Element element = inputs[0].element;
    Shape shape = inputs[0].shape;
    const size_t dimension = shape.dimension_of(name, axis);
    Py_ssize_t &extent = shape.extents[shape.rank - 1 - dimension];
    Py_ssize_t total = 0;
    for (const Array &input : inputs) {
        if (input.element != element)
            raise(PyExc_TypeError, name, "takes arrays of one type, got {} and {}; convert one with astype",
                  element.dtype(), input.element.dtype());
        extent = input.shape.extents[shape.rank - 1 - dimension];
        if (input.shape != shape)
            raise(PyExc_ValueError, name, "shapes {} and {} must differ only along axis {}", inputs[0].shape.tuple(),
                  input.shape.tuple(), axis);
        total += extent;
    }
    extent = total;
    std::erase_if(inputs, [](const Array &input) { return input.shape.is_empty(); });
    return launch({name, op::Concatenate{dimension}, std::array{static_cast<int64_t>(dimension)}}, inputs,
                  {shape, element, out});
}

PaddingMode padding_mode(std::string_view mode) {
    if (mode == "constant") return PaddingMode::CONSTANT;
    if (mode == "reflect") return PaddingMode::REFLECT;
    if (mode == "symmetric") return PaddingMode::SYMMETRIC;
    raise(PyExc_ValueError, "pad", "mode must be 'constant', 'reflect' or 'symmetric', got {!r}", mode);
}

nb::object pad(nb::handle x, nb::handle pad_width, std::string_view mode, nb::handle constant_values, nb::handle out) {
    constexpr const char *name = "pad";
    std::array inputs{Array(name, x)};
    const Element element = inputs[0].element;
    Shape shape = inputs[0].shape;
    const nb::object widths =
        nb::module_::import_("numpy").attr("broadcast_to")(pad_width, nb::make_tuple(shape.rank, 2)).attr("tolist")();
    op::Pad padding{{}, {}, padding_mode(mode)};
    if (!nb::try_cast(widths, padding.padding))
        raise(PyExc_ValueError, name, "pad_width must hold integers that are not negative, got {}", pad_width);
    if (!constant_values.equal(nb::int_(0))) {
        if (element.kind == Element::Kind::Complex)
            raise(PyExc_ValueError, name, "constant_values must be 0 for complex numbers, got {}", constant_values);
        padding.value = value_of(Array(
            name, is_number(constant_values) ? nb::borrow(constant_values) : constant_values.attr("item")(), element));
    }

    std::vector<int64_t> parameters{static_cast<int64_t>(padding.mode), padding.value.value.s64};
    for (size_t axis = 0; axis < shape.rank; ++axis) {
        const auto [before, after] = padding.padding[axis];
        shape.extents[axis] += saturate_cast<int>(int64_t{before} + after);
        parameters.insert(parameters.end(), {before, after});
    }
    std::ranges::reverse(padding.padding);
    if (!inputs[0].shape.is_empty()) return launch({name, padding, parameters}, inputs, {shape, element, out});
    if (padding.mode != PaddingMode::CONSTANT && !shape.is_empty())
        raise(PyExc_ValueError, name, "cannot mirror an empty array");
    return launch({name, op::Fill{padding.value}, parameters}, {}, {shape, element, out});
}

} // namespace

void define_layout(nb::module_ &module) {
    define(module, "transpose", "x: ArrayLike, axes: Sequence[int] | None = None",
           "A copy of x with its axes in the given order, or reversed.", an_array, transpose, "x"_a,
           "axes"_a = nb::none());
    define(module, "concatenate", "arrays: Sequence[ArrayLike], axis: int = 0",
           "The arrays one after another along an axis.", an_array, concatenate, "arrays"_a, "axis"_a = 0);
    define(module, "pad",
           "x: ArrayLike, pad_width: ArrayLike, mode: Literal['constant', 'reflect', 'symmetric'] = 'constant', "
           "constant_values: float = 0",
           "x with elements before and after each axis, as numpy.pad gives. A mirror is at most as wide as x.",
           an_array, pad, "x"_a, "pad_width"_a, "mode"_a = "constant", "constant_values"_a = 0);
}

} // namespace arm_compute::python
