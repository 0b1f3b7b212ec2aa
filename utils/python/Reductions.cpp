// The functions that work along axes.
#include "utils/python/Module.h"

#include <bitset>

namespace arm_compute::python {
namespace {

using enum ReductionOperation;
using namespace nb::literals;

struct Reduction {
    const char *name;
    ReductionOperation op;
    const char *doc;

    bool gives_indices() const { return op == ARG_IDX_MIN || op == ARG_IDX_MAX; }

    Element result_for(Element element) const {
        if (op == MEAN_SUM && !is_float(element)) refuse_type(name, "floats", element);
        if (element.kind == Element::Kind::Complex) refuse_type(name, "bool, integers or floats", element);
        if (gives_indices()) return {DataType::S64};
        if (op == MIN || op == MAX || is_float(element)) return element;
        const bool is_unsigned =
            element != boolean &&
            TypeSet(DataType::U8, DataType::U16, DataType::U32, DataType::U64).contains(element.type);
        return {is_unsigned ? DataType::U64 : DataType::S64};
    }

    std::bitset<MAX_DIMS> dimensions(const Shape &shape, nb::handle axis) const {
        std::bitset<MAX_DIMS> chosen;
        const auto choose = [&](nb::handle index) {
            Py_ssize_t number = 0;
            if (!nb::try_cast(index, number))
                raise(PyExc_TypeError, name, "an axis must be an integer, got {!r}", index);
            const size_t dimension = shape.dimension_of(name, number);
            if (chosen[dimension]) raise(PyExc_ValueError, name, "axis must list each axis once, got {}", axis);
            chosen.set(dimension);
        };
        if (axis.is_none()) return chosen.set();
        if (!nb::isinstance<nb::tuple>(axis) || gives_indices()) {
            choose(axis);
        } else {
            for (const nb::handle index : axis) choose(index);
        }
        return chosen;
    }

    nb::object operator()(nb::handle x, nb::handle axis, bool keepdims, nb::handle out) const {
        std::array inputs{Array(name, x)};
        const Shape &before = inputs[0].shape;
        const std::bitset<MAX_DIMS> reduced = dimensions(before, axis);
        Result result{{}, result_for(inputs[0].element), out};
        bool reduces_nothing = false;
        for (size_t i = 0; i < before.rank; ++i) {
            const bool is_reduced = reduced[before.rank - 1 - i];
            if (!is_reduced || keepdims) result.shape.add(is_reduced ? 1 : before.extents[i]);
            reduces_nothing = reduces_nothing || (is_reduced && before.extents[i] == 0);
        }
        if (reduces_nothing) {
            if (op == MIN || op == MAX || gives_indices())
                raise(PyExc_ValueError, name, "an empty axis has no extreme, and the shape is {}", before.tuple());
            return launch({name, op::Fill{op == MEAN_SUM ? NAN : op == PROD ? 1.f : 0.f}}, {}, result);
        }
        Coordinates axes;
        for (size_t d = 0; d < MAX_DIMS; ++d) {
            if (reduced[d]) axes.set(axes.num_dimensions(), static_cast<int>(d));
        }
        const std::array<int64_t, 2> parameters{static_cast<int64_t>(reduced.to_ulong()), keepdims};
        return launch({name, op::Reduce{op, axes, keepdims}, parameters}, inputs, result);
    }
};

constexpr std::array reductions{
    Reduction{"sum", SUM, "The sum along some axes, or of everything. Integers give 64 bits."},
    Reduction{"prod", PROD, "The product along some axes, or of everything. Integers give 64 bits."},
    Reduction{"sum_of_squares", SUM_SQUARE,
              "The sum of x * x along some axes, or of everything. Integers give 64 bits."},
    Reduction{"mean", MEAN_SUM, "The mean of floats along some axes, or of everything."},
    Reduction{"min", MIN, "The least value along some axes, or of everything. NaN passes through."},
    Reduction{"max", MAX, "The greatest value along some axes, or of everything. NaN passes through."},
    Reduction{"argmin", ARG_IDX_MIN,
              "The index of the first least value or NaN, along an axis or in the flattened array."},
    Reduction{"argmax", ARG_IDX_MAX,
              "The index of the first greatest value or NaN, along an axis or in the flattened array."},
};

void define_softmax(nb::module_ &module, const char *name, bool is_log, const char *doc) {
    define(
        module, name, "x: ArrayLike, axis: int = -1", doc, an_array,
        [=](nb::handle x, Py_ssize_t axis, nb::handle out) {
            std::array inputs{Array(name, x)};
            if (!is_float(inputs[0].element)) refuse_type(name, "floats", inputs[0].element);
            const auto dimension = static_cast<int>(inputs[0].shape.dimension_of(name, axis));
            return launch({name, op::Softmax{1, dimension, is_log}, std::array<int64_t, 1>{dimension}}, inputs,
                          {inputs[0].shape, inputs[0].element, out, true});
        },
        "x"_a, "axis"_a = -1);
}

} // namespace

void define_reductions(nb::module_ &module) {
    for (const Reduction &reduction : reductions) {
        const std::string axis = reduction.gives_indices() ? "int" : "int | tuple[int, ...]";
        define(module, reduction.name, "x: ArrayLike, axis: " + axis + " | None = None, keepdims: bool = False",
               reduction.doc, "Any", reduction, "x"_a, "axis"_a = nb::none(), "keepdims"_a = false);
    }
    define_softmax(module, "softmax", false, "exp(x) over its sum along an axis, without overflow.\n\nTakes floats.");
    define_softmax(module, "log_softmax", true, "The logarithm of softmax, without underflow.\n\nTakes floats.");
}

} // namespace arm_compute::python
