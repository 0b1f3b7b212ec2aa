#pragma once

#include "utils/python/Launch.h"

#include <string>

namespace arm_compute::python {

void define_elementwise(nb::module_ &module);
void define_conversions(nb::module_ &module);
void define_layout(nb::module_ &module);
void define_reductions(nb::module_ &module);
void define_products(nb::module_ &module);
void define_analysis(nb::module_ &module);
void define_camera(nb::module_ &module);
void define_filters(nb::module_ &module);
void define_geometry(nb::module_ &module);
void define_traced(nb::module_ &module);
void define_fuse(nb::module_ &module);

/// Defines a function that takes `out` last. `parameters` and `returns` are as the type stubs give them.
template <typename Function, typename... Arguments>
void define(nb::module_ &module, const char *name, const std::string &parameters, const std::string &doc,
            const char *returns, Function function, const Arguments &...arguments) {
    const std::string signature = "def " + std::string(name) + "(" + parameters + ", *, out: Any = None) -> " + returns;
    module.def(name, function, arguments..., nb::kw_only(), nb::arg("out") = nb::none(), nb::sig(signature.c_str()),
               doc.c_str());
}

inline constexpr const char *an_array = "NDArray[Any]";

/// Raises the TypeError for an array whose type a function does not take.
[[noreturn]] inline void refuse_type(const char *function, const char *wanted, Element given) {
    raise(PyExc_TypeError, function, "takes {}, got {}; convert it with astype", wanted, given.dtype());
}

inline bool is_float(Element element) {
    return element.kind == Element::Kind::Number && is_data_type_float(element.type);
}

/// The value of an array with one element.
inline PixelValue value_of(const Array &number) {
    return visit_type(number.element.type, [&](auto value) {
        std::memcpy(static_cast<void *>(&value), number.data(), sizeof value);
        return PixelValue(value);
    });
}

} // namespace arm_compute::python
