// The functions of the elementwise table, and where, clip and the activations.
#include "utils/python/Module.h"

#include <bit>

namespace arm_compute::python {
namespace {

using enum ElementwiseOp;
using enum Element::Kind;
using namespace nb::literals;

/// Arrays of one type, which any numbers among them take. Numbers alone take the widest of Python's types.
template <size_t Count>
void read_operands(const char *function, const std::array<nb::handle, Count> &objects, Array *arrays) {
    std::optional<Element> common;
    for (size_t i = 0; i < Count; ++i) {
        if (is_number(objects[i])) continue;
        arrays[i] = Array(function, objects[i]);
        if (common && arrays[i].element != *common)
            raise(PyExc_TypeError, function, "takes arrays of one type, got {} and {}; convert one with astype",
                  common->dtype(), arrays[i].element.dtype());
        common = arrays[i].element;
    }
    const Element element = common ? *common : Array(function, nb::make_tuple(objects.front(), objects.back())).element;
    for (size_t i = 0; i < Count; ++i) {
        if (is_number(objects[i])) arrays[i] = Array(function, objects[i], element);
    }
}

Shape broadcast(const char *function, std::span<const Array> arrays) {
    Shape shape = std::ranges::max_element(arrays, {}, [](const Array &array) { return array.shape.rank; })->shape;
    for (const Array &array : arrays) {
        for (size_t axis = 0; axis < array.shape.rank; ++axis) {
            const Py_ssize_t extent = array.shape.extents[axis];
            Py_ssize_t &stretched = shape.extents[shape.rank - array.shape.rank + axis];
            if (stretched == 1) stretched = extent;
            if (extent != 1 && extent != stretched)
                raise(PyExc_ValueError, function, "shapes {} and {} do not broadcast", shape.tuple(),
                      array.shape.tuple());
        }
    }
    return shape;
}

bool is_among(ElementwiseOp op, auto... others) { return ((op == others) || ...); }

/// A Python name, and the op that it stands for on each kind of element.
struct Function {
    const char *name;
    TypeSet types{};
    std::optional<ElementwiseOp> for_numbers{};
    std::optional<ElementwiseOp> for_bool{};
    std::optional<ElementwiseOp> for_complex{};

    std::string types_in_words() const {
        std::string words = for_bool ? "bool, " : "";
        if (types.contains(DataType::U8)) words += types.contains(DataType::S8) ? "integers, " : "uint8, ";
        if (types.contains(DataType::F32)) words += types.contains(DataType::F16) ? "floats, " : "float32, float64, ";
        if (for_complex) words += "complex numbers, ";
        words.resize(words.size() - 2);
        const size_t last = words.rfind(", ");
        return last == std::string::npos ? words : words.replace(last, 2, " or ");
    }

    template <size_t Count>
    nb::object call(const std::array<nb::handle, Count> &objects, nb::handle out) const {
        std::array<Array, Count> inputs;
        read_operands(name, objects, inputs.data());
        Element element = inputs[0].element;
        const std::optional<ElementwiseOp> op = element.kind == Bool           ? for_bool
                                                : element.kind == Complex      ? for_complex
                                                : types.contains(element.type) ? for_numbers
                                                                               : std::nullopt;
        if (!op) refuse_type(name, types_in_words().c_str(), element);
        const ElementwiseRow &row = row_of(*op);
        if (row.takes_complex() || row.gives_complex()) element.kind = row.gives_complex() ? Complex : Number;
        if (row.signature == Signature::Byte) element = {DataType::U8};
        if (row.signature == Signature::Truth || is_among(*op, LogicalAnd, LogicalOr, LogicalNot)) element = boolean;
        return launch({name, op::Elementwise{*op, {}, 1}}, inputs, {broadcast(name, inputs), element, out, true});
    }
};

Function function_of(const ElementwiseRow &row) {
    Function function{row.name};
    for (const ElementwiseRow &namesake : elementwise_table) {
        if (std::string_view(namesake.name) == row.name && namesake.takes_complex()) function.for_complex = namesake.op;
    }
    if (row.takes_complex()) return function;
    function.types = row.op == Div ? type_sets::floats : row.types;
    function.for_numbers = row.op;
    if (is_among(row.op, Add, Sub, Neg)) function.for_complex = row.op;
    const bool compares = row.signature == Signature::Truth && row.arity == 2;
    if (compares || is_among(row.op, LogicalAnd, LogicalOr, LogicalNot, BitAnd, BitOr, BitXor, Min, Max))
        function.for_bool = row.op;
    if (row.op == BitNot) function.for_bool = LogicalNot;
    return function;
}

nb::object power(const Function &function, nb::handle base, nb::handle exponent, nb::handle out) {
    // As in NumPy, a square is exact.
    static const Function square = function_of(row_of(Square));
    if (PyLong_CheckExact(exponent.ptr()) && exponent.equal(nb::int_(2)) && !is_number(base)) {
        Function renamed = square;
        renamed.name = function.name;
        return renamed.call(std::array{base}, out);
    }
    return function.call(std::array{base, exponent}, out);
}

void define_function(nb::module_ &module, const Function &function, const ElementwiseRow &row,
                     const std::string &meaning) {
    const std::string doc = meaning + ".\n\nTakes " + function.types_in_words() + ".";
    if (row.arity == 1) {
        define(
            module, function.name, "x: ArrayLike", doc, an_array,
            [function](nb::handle x, nb::handle out) { return function.call(std::array{x}, out); }, "x"_a);
        return;
    }
    define(
        module, function.name, "a: ArrayLike, b: ArrayLike", doc, an_array,
        [function](nb::handle a, nb::handle b, nb::handle out) {
            return function.for_numbers == Pow ? power(function, a, b, out) : function.call(std::array{a, b}, out);
        },
        "a"_a, "b"_a);
}

nb::object where(nb::handle mask, nb::handle a, nb::handle b, nb::handle out) {
    constexpr const char *name = "where";
    std::array<Array, 3> inputs{Array(name, mask)};
    if (inputs[0].element.type != DataType::U8) refuse_type(name, "a mask of bool or uint8", inputs[0].element);
    read_operands(name, std::array{a, b}, &inputs[1]);
    return launch({name, op::Elementwise{Select}}, inputs, {broadcast(name, inputs), inputs[1].element, out, true});
}

nb::object clip(nb::handle x, nb::handle low, nb::handle high, nb::handle out) {
    constexpr const char *name = "clip";
    const auto bound = [](ElementwiseOp op, nb::handle a, nb::handle b, nb::handle to) {
        Function function = function_of(row_of(op));
        function.name = op == Min ? "clip to high" : "clip to low";
        return function.call(std::array{a, b}, to);
    };
    const auto is_plain = [](nb::handle limit) {
        return limit.is_none() ||
               (is_number(limit) && !(PyFloat_Check(limit.ptr()) && std::isnan(nb::cast<double>(limit))));
    };
    if (!is_plain(low) || !is_plain(high)) {
        if (low.is_none() || high.is_none()) return low.is_none() ? bound(Min, x, high, out) : bound(Max, x, low, out);
        return bound(Min, bound(Max, x, low, nb::none()), high, out);
    }
    std::array inputs{Array(name, x)};
    const Element element = inputs[0].element;
    if (element.kind != Number) refuse_type(name, "integers or floats", element);
    const op::Clip bounds{low.is_none() ? -HUGE_VAL : value_of({name, low, element}),
                          high.is_none() ? HUGE_VAL : value_of({name, high, element})};
    const std::array<int64_t, 4> parameters{bounds.low.value.s64, bounds.high.value.s64, low.is_none(), high.is_none()};
    return launch({name, bounds, parameters}, inputs, {inputs[0].shape, element, out, true});
}

nb::object activate(const char *name, const ActivationLayerInfo &activation, nb::handle x, nb::handle out) {
    std::array inputs{Array(name, x)};
    if (!is_float(inputs[0].element)) refuse_type(name, "floats", inputs[0].element);
    const std::array<int64_t, 1> parameters{std::bit_cast<int32_t>(activation.a())};
    return launch({name, op::Activation{activation}, parameters}, inputs,
                  {inputs[0].shape, inputs[0].element, out, true});
}

void define_activation(nb::module_ &module, const char *name, ActivationFunction function, float usual,
                       const std::string &meaning) {
    define(
        module, name, nb::str("x: ArrayLike, alpha: float = {:g}").format(usual).c_str(),
        meaning + ".\n\nTakes floats.", an_array,
        [=](nb::handle x, float alpha, nb::handle out) { return activate(name, {function, alpha}, x, out); }, "x"_a,
        "alpha"_a = usual);
}

} // namespace

void define_elementwise(nb::module_ &module) {
    for (const ElementwiseRow &row : elementwise_table) {
        if (row.has_function() && !nb::hasattr(module, row.name))
            define_function(module, function_of(row), row, row.op == Div ? "a / b" : row.meaning);
    }
    define_function(module, {"trunc_divide", type_sets::integers, Div}, row_of(Div),
                    "a / b rounded towards 0, or 0 where b is 0");

    define(module, "where", "mask: ArrayLike, a: ArrayLike, b: ArrayLike",
           "a where the mask, of bool or uint8, is not 0, else b.", an_array, where, "mask"_a, "a"_a, "b"_a);
    define(module, "clip", "x: ArrayLike, low: ArrayLike | None, high: ArrayLike | None",
           "minimum(maximum(x, low), high). None is no bound.", an_array, clip, "x"_a, "low"_a.none(), "high"_a.none());
    define(
        module, "relu", "x: ArrayLike", "maximum(x, 0).\n\nTakes floats.", an_array,
        [](nb::handle x, nb::handle out) { return activate("relu", ActivationFunction::RELU, x, out); }, "x"_a);
    define_activation(module, "leaky_relu", ActivationFunction::LEAKY_RELU, 0.01f,
                      "x where it is positive, else alpha * x");
    define_activation(module, "elu", ActivationFunction::ELU, 1, "x where it is positive, else alpha * (exp(x) - 1)");
    define_activation(module, "swish", ActivationFunction::SWISH, 1, "x * sigmoid(alpha * x)");
}

} // namespace arm_compute::python
