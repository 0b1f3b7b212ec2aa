// The operators and methods of a traced array. They are the module's functions, so they never promote.
#include "utils/python/Module.h"
#include "utils/python/Trace.h"

#include <nanobind/stl/string.h>

namespace arm_compute::python {
namespace {

constexpr const char *name = "fuse";

/// By name, since the class must not keep the module's functions alive.
nb::object function_called(const char *function) { return nb::module_::import_("muntin").attr(function); }

nb::object from_operator(const char *maker, const auto &...arguments) {
    return nb::module_::import_("operator").attr(maker)(arguments...);
}

nb::object part(nb::handle self, nb::handle key) {
    const Array array(name, self);
    nb::list keys(nb::isinstance<nb::tuple>(key) ? nb::borrow<nb::tuple>(key) : nb::make_tuple(key));
    // With an ellipsis, NumPy gives a view even of one element.
    if (std::none_of(keys.begin(), keys.end(), [](nb::handle one) { return one.is(nb::ellipsis()); }))
        keys.append(nb::ellipsis());
    std::optional<Array> view = array.trace->view(array, from_operator("itemgetter", nb::tuple(keys)));
    if (!view) raise(PyExc_TypeError, name, "a traced array takes integers and slices as indices, got {!r}", key);
    return std::move(*view).release();
}

/// Where NumPy would make a copy, so does the trace.
nb::object viewed(nb::handle self, const nb::object &make) {
    const Array array(name, self);
    std::optional<Array> view = array.trace->view(array, make);
    while (!view) view = array.trace->view(array.trace->copy(array), make);
    return std::move(*view).release();
}

void define_operators(nb::class_<Traced> &traced) {
    using Names = std::initializer_list<std::pair<std::string, const char *>>;
    const auto define_binary = [&](const std::string &symbol, const char *function) {
        traced.def(("__" + symbol + "__").c_str(),
                   [function](nb::handle self, nb::handle other) { return function_called(function)(self, other); });
    };
    for (const auto &[symbol, function] : Names{{"lt", "less"},
                                                {"le", "less_equal"},
                                                {"gt", "greater"},
                                                {"ge", "greater_equal"},
                                                {"eq", "equal"},
                                                {"ne", "not_equal"}})
        define_binary(symbol, function);
    for (const auto &[symbol, function] : Names{{"add", "add"},
                                                {"sub", "subtract"},
                                                {"mul", "multiply"},
                                                {"truediv", "divide"},
                                                {"mod", "remainder"},
                                                {"pow", "power"},
                                                {"and", "bitwise_and"},
                                                {"or", "bitwise_or"},
                                                {"xor", "bitwise_xor"},
                                                {"matmul", "matmul"}}) {
        define_binary(symbol, function);
        traced.def(("__r" + symbol + "__").c_str(),
                   [function](nb::handle self, nb::handle other) { return function_called(function)(other, self); });
        traced.def(("__i" + symbol + "__").c_str(), [function](nb::handle self, nb::handle other) {
            const bool is_scalar = Array(name, self).shape.rank == 0;
            return function_called(function)(self, other, nb::arg("out") = is_scalar ? nb::none() : self);
        });
    }
    for (const auto &[symbol, function] : Names{{"neg", "negative"}, {"abs", "abs"}, {"invert", "bitwise_not"}})
        traced.def(("__" + symbol + "__").c_str(),
                   [function](nb::handle self) { return function_called(function)(self); });
}

} // namespace

void define_traced(nb::module_ &module) {
    nb::class_<Traced> traced(module, "Traced", "Stands for an array while fuse traces a function. It has no values.");
    define_operators(traced);
    for (const char *method : {"astype", "clip", "sum", "prod", "mean", "min", "max", "argmin", "argmax"}) {
        traced.def(method, [method](nb::handle self, const nb::args &arguments, const nb::kwargs &keywords) {
            return function_called(method)(self, *arguments, **keywords);
        });
    }
    for (const char *property : {"shape", "dtype", "ndim", "size"})
        traced.def_prop_ro(
            property, [property](const Traced &self) -> nb::object { return self.stand_in.owner().attr(property); });
    for (const char *method : {"reshape", "transpose"}) {
        traced.def(method, [method](nb::handle self, const nb::args &arguments) {
            return viewed(self, from_operator("methodcaller", method, *arguments));
        });
    }
    for (const char *conversion : {"__bool__", "__index__", "__array__"}) {
        traced.def(
            conversion,
            [](const Traced &, const nb::args &, const nb::kwargs &) {
                raise(PyExc_TypeError, name,
                      "a traced array has no values yet; use muntin's functions on it, and where for a choice");
            },
            nb::sig(("def " + std::string(conversion) + "(self) -> Any").c_str()));
    }
    traced.def_prop_ro("T", [](nb::handle self) { return self.attr("transpose")(); })
        .def("__getitem__", part, nb::arg("key").none())
        .def("__len__", [](const Traced &self) { return nb::len(self.stand_in.owner()); })
        .def("__pos__",
             [](nb::handle self) {
                 const Array array(name, self);
                 return array.trace->copy(array).release();
             })
        .def("__repr__", [](nb::handle self) { return nb::str("Traced({0.shape}, {0.dtype})").format(self); });
    // NumPy's operators then leave the work to these.
    traced.attr("__array_ufunc__") = nb::none();
}

} // namespace arm_compute::python
