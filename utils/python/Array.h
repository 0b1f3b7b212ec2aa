// NumPy arrays as the module sees them. NumPy's C interface reads one in a few loads, where the buffer protocol and
// DLPack would each cost more than a small call does.
#pragma once

#include "arm_compute/core/TensorInfo.h"

#include <nanobind/nanobind.h>

#include <span>

namespace arm_compute::python {

namespace nb = nanobind;

/// Call once, before anything else here.
void import_numpy();

/// Raises `kind` with "function: " and the message, whose {} take the arguments as in str.format.
template <typename... Arguments>
[[noreturn, gnu::cold]] void raise(PyObject *kind, const char *function, const char *message,
                                   const Arguments &...arguments) {
    PyErr_SetObject(kind, nb::str("{}: {}").format(function, nb::str(message).format(arguments...)).ptr());
    throw nb::python_error();
}

/// A dtype that the functions take.
struct Element {
    enum class Kind { Number, Bool, Complex };

    DataType type = DataType::UNKNOWN;
    Kind kind = Kind::Number;

    static Element of_dtype(const char *function, nb::handle dtype);
    nb::object dtype() const;
    size_t channels() const { return kind == Kind::Complex ? 2 : 1; }
    bool operator==(const Element &) const = default;
};

inline constexpr Element boolean{DataType::U8, Element::Kind::Bool};

/// Extents in NumPy's order, outermost first.
struct Shape {
    size_t rank = 0;
    std::array<Py_ssize_t, MAX_DIMS> extents{};

    void add(Py_ssize_t extent) { extents[rank++] = extent; }
    bool is_empty() const { return std::ranges::count(std::span(extents).first(rank), 0) != 0; }
    nb::tuple tuple() const;
    /// The library's dimension for an axis, which may be negative.
    size_t dimension_of(const char *function, Py_ssize_t axis) const;
    bool operator==(const Shape &) const = default;
};

/// Whether an object is a plain Python number, which takes its type from the array beside it.
bool is_number(nb::handle object);

/// Whether it is a NumPy array or scalar, a DLPack tensor or a traced array.
bool is_array(nb::handle object);

class Trace;

/// A view of an array that keeps it alive, or one number.
class Array {
public:
    Array() = default;
    /// From a NumPy array or a DLPack tensor without a copy, or from whatever else NumPy can make an array of.
    Array(const char *function, nb::handle object, bool is_written = false);
    /// Raises if the number does not fit.
    Array(const char *function, nb::handle number, Element type);

    /// Uninitialised. It is laid out like `model`, if there is one.
    static Array allocate(const Shape &shape, Element element, const Array *model);

    Array copy() const;
    /// The array, or a NumPy scalar if it has no dimensions. A stand-in gives a traced array.
    nb::object release() &&;
    /// The NumPy array; not valid for a number.
    const nb::object &owner() const { return _owner; }
    bool is_writable() const;

    uint8_t *data() const { return _owner.is_valid() ? _data : const_cast<uint8_t *>(_number.data()); }
    /// The lowest byte and the one past the highest, from data().
    std::pair<ptrdiff_t, ptrdiff_t> span() const;
    /// Whether the spans do.
    bool overlaps(const Array &other) const;
    /// Whether each element has the same bytes in both.
    bool coincides(const Array &other) const;
    TensorInfo info() const;

    Element element;
    Shape shape;
    std::array<Py_ssize_t, MAX_DIMS> strides{};
    /// For an element whose type is a quantised one.
    UniformQuantizationInfo quantization;
    /// NHWC for an image whose last axis is its channels.
    DataLayout layout = DataLayout::NCHW;
    /// Not null if it stands in for a value of a trace.
    Trace *trace = nullptr;
    size_t trace_value = 0;

private:
    void view(const char *function, nb::object array);

    nb::object _owner;
    uint8_t *_data = nullptr;
    size_t _element_size = 0;
    alignas(double) std::array<uint8_t, 2 * sizeof(double)> _number{};
};

} // namespace arm_compute::python
