#include "utils/python/Array.h"

#include "utils/python/Trace.h"

#include <nanobind/ndarray.h>

#define NPY_NO_DEPRECATED_API NPY_API_VERSION
#include <numpy/arrayobject.h>

#include <cstring>
#include <optional>
#include <utility>

namespace arm_compute::python {
namespace {

using enum DataType;
using enum Element::Kind;

constexpr std::array<std::pair<int, Element>, 18> known_types{{
    {NPY_FLOAT32, {F32}},
    {NPY_UINT8, {U8}},
    {NPY_BOOL, boolean},
    {NPY_FLOAT64, {F64}},
    {NPY_FLOAT16, {F16}},
    {NPY_INT8, {S8}},
    {NPY_UINT16, {U16}},
    {NPY_INT16, {S16}},
    {NPY_UINT32, {U32}},
    {NPY_INT32, {S32}},
    {NPY_UINT64, {U64}},
    {NPY_INT64, {S64}},
    {NPY_COMPLEX64, {F32, Complex}},
    {NPY_COMPLEX128, {F64, Complex}},
    // Two of C's integer types have one size, and NumPy tells them apart.
    {NPY_UINT, {U32}},
    {NPY_INT, {S32}},
    {NPY_ULONGLONG, {U64}},
    {NPY_LONGLONG, {S64}},
}};

PyArrayObject *as_array(nb::handle object) { return reinterpret_cast<PyArrayObject *>(object.ptr()); }

nb::object checked(PyObject *result) {
    if (result == nullptr) throw nb::python_error();
    return nb::steal(result);
}

Element element_of(const char *function, PyArray_Descr *descriptor) {
    const auto *found = std::ranges::find(known_types, descriptor->type_num, &std::pair<int, Element>::first);
    if (found == known_types.end() || !PyArray_ISNBO(descriptor->byteorder)) {
        raise(PyExc_TypeError, function,
              "takes bool, integers, float16 to float64, complex64 and complex128 in native byte order, got {}; "
              "convert it with NumPy's astype",
              nb::handle(reinterpret_cast<PyObject *>(descriptor)));
    }
    return found->second;
}

PyArray_Descr *new_descriptor(Element element) {
    element.type = storage_type(element.type);
    return PyArray_DescrFromType(std::ranges::find(known_types, element, &std::pair<int, Element>::second)->first);
}

/// numpy.from_dlpack makes a tensor read-only unless its maker speaks DLPack 1.0, so nanobind takes those that are
/// written.
nb::object from_dlpack(const char *function, nb::handle tensor, bool is_written) {
    if (!is_written) return nb::module_::import_("numpy").attr("from_dlpack")(tensor);
    nb::ndarray<nb::device::cpu> writable;
    if (!nb::try_cast(tensor, writable, false))
        raise(PyExc_ValueError, function, "out must be writable and in CPU memory");
    // Casting `writable` itself would only give the tensor back.
    const std::vector<size_t> shape(writable.shape_ptr(), writable.shape_ptr() + writable.ndim());
    const nb::capsule owner(new auto(writable),
                            [](void *kept) noexcept { delete static_cast<decltype(writable) *>(kept); });
    return nb::ndarray<nb::numpy>(writable.data(), shape.size(), shape.data(), owner, writable.stride_ptr(),
                                  writable.dtype())
        .cast();
}

template <typename T>
std::optional<T> number_as(nb::handle number) {
    if constexpr (std::is_integral_v<T>) {
        std::conditional_t<std::is_signed_v<T>, int64_t, uint64_t> value = 0;
        if (!nb::try_cast(nb::int_(number), value) || !std::in_range<T>(value)) return {};
        return static_cast<T>(value);
    } else {
        const auto value = static_cast<double>(nb::float_(number));
        if (std::isfinite(value) && std::isinf(static_cast<double>(static_cast<T>(value)))) return {};
        return static_cast<T>(value);
    }
}

} // namespace

void import_numpy() {
    if (PyArray_ImportNumPyAPI() < 0) throw nb::python_error();
}

Element Element::of_dtype(const char *function, nb::handle dtype) {
    PyArray_Descr *descriptor = nullptr;
    if (PyArray_DescrConverter(dtype.ptr(), &descriptor) == NPY_FAIL) throw nb::python_error();
    const nb::object owner = nb::steal(reinterpret_cast<PyObject *>(descriptor));
    return element_of(function, descriptor);
}

nb::object Element::dtype() const { return checked(reinterpret_cast<PyObject *>(new_descriptor(*this))); }

nb::tuple Shape::tuple() const {
    nb::list list;
    for (size_t axis = 0; axis < rank; ++axis) list.append(extents[axis]);
    return nb::tuple(list);
}

size_t Shape::dimension_of(const char *function, Py_ssize_t axis) const {
    const auto count = static_cast<Py_ssize_t>(rank);
    if (axis < -count || axis >= count)
        raise(PyExc_ValueError, function, "axis {} is out of range for shape {}", axis, tuple());
    return static_cast<size_t>(axis < 0 ? -1 - axis : count - 1 - axis);
}

bool is_number(nb::handle object) {
    PyObject *pointer = object.ptr();
    return PyFloat_CheckExact(pointer) || PyLong_CheckExact(pointer) || PyBool_Check(pointer) ||
           PyComplex_CheckExact(pointer);
}

bool is_array(nb::handle object) {
    return PyArray_Check(object.ptr()) || PyArray_IsScalar(object.ptr(), Generic) || nb::isinstance<Traced>(object) ||
           (!PyTuple_Check(object.ptr()) && !PyDict_Check(object.ptr()) && nb::hasattr(object, "__dlpack__"));
}

Array::Array(const char *function, nb::handle object, bool is_written) {
    if (PyArray_Check(object.ptr())) {
        if (!PyArray_CheckExact(object.ptr()) && nb::hasattr(object, "mask"))
            raise(PyExc_TypeError, function, "would ignore a masked array's mask; pass its filled() values");
        view(function, nb::borrow(object));
    } else if (nb::isinstance<Traced>(object)) {
        *this = nb::inst_ptr<Traced>(object)->stand_in;
        if (!trace->is_open) raise(PyExc_TypeError, function, "got a traced array outside the call that traced it");
    } else if (nb::hasattr(object, "__dlpack__")) {
        view(function, from_dlpack(function, object, is_written));
    } else if (is_written) {
        raise(PyExc_TypeError, function, "out must be a NumPy array or a DLPack tensor, got {}", object.type());
    } else {
        view(function, checked(PyArray_FROM_O(object.ptr())));
    }
    if (is_written && !is_writable()) raise(PyExc_ValueError, function, "out must be writable, got a read-only array");
}

Array::Array(const char *function, nb::handle number, Element type)
    : element(type), _element_size(data_size_from_type(type.type) * type.channels()) {
    PyObject *pointer = number.ptr();
    const bool fits_kind = type.kind == Bool          ? PyBool_Check(pointer)
                           : PyComplex_Check(pointer) ? type.kind == Complex
                                                      : !PyFloat_Check(pointer) || is_data_type_float(type.type);
    if (!fits_kind)
        raise(PyExc_TypeError, function, "{!r} cannot take the array's type, {}; convert the array with astype", number,
              type.dtype());
    visit_type(type.type, [&]<typename T>(T) {
        for (size_t part = 0; part < type.channels(); ++part) {
            const std::optional<T> value =
                number_as<T>(type.kind == Complex ? number.attr(part == 0 ? "real" : "imag") : nb::borrow(number));
            if (!value) raise(PyExc_OverflowError, function, "{!r} does not fit {}", number, type.dtype());
            std::memcpy(&_number[part * sizeof(T)], &*value, sizeof(T));
        }
    });
}

void Array::view(const char *function, nb::object array) {
    PyArrayObject *source = as_array(array);
    if (std::cmp_greater(PyArray_NDIM(source), MAX_DIMS))
        raise(PyExc_ValueError, function, "takes at most {} dimensions, got {}", MAX_DIMS, PyArray_NDIM(source));
    element = element_of(function, PyArray_DESCR(source));
    shape = {};
    for (int axis = 0; axis < PyArray_NDIM(source); ++axis) {
        strides[shape.rank] = PyArray_STRIDE(source, axis);
        shape.add(PyArray_DIM(source, axis));
    }
    _data = static_cast<uint8_t *>(PyArray_DATA(source));
    _element_size = static_cast<size_t>(PyArray_ITEMSIZE(source));
    _owner = std::move(array);
}

Array Array::allocate(const Shape &shape, Element element, const Array *model) {
    Array result;
    result.view(
        "",
        checked(model != nullptr && model->_owner.is_valid()
                    ? PyArray_NewLikeArray(as_array(model->_owner), NPY_KEEPORDER, new_descriptor(element), 0)
                    : PyArray_Empty(static_cast<int>(shape.rank), shape.extents.data(), new_descriptor(element), 0)));
    return result;
}

Array Array::copy() const {
    if (trace != nullptr) return trace->copy(*this);
    if (!_owner.is_valid()) {
        Array stored = allocate(shape, element, nullptr);
        std::memcpy(stored._data, data(), _element_size);
        return stored;
    }
    Array result = *this;
    result.view("", checked(PyArray_NewCopy(as_array(_owner), NPY_KEEPORDER)));
    result.element = element;
    return result;
}

nb::object Array::release() && {
    if (trace == nullptr) return checked(PyArray_Return(as_array(_owner.release())));
    Array plain("", _owner);
    plain.trace = trace;
    plain.trace_value = trace_value;
    return nb::cast(Traced{trace->shared_from_this(), std::move(plain)});
}

bool Array::is_writable() const { return PyArray_ISWRITEABLE(as_array(_owner)); }

std::pair<ptrdiff_t, ptrdiff_t> Array::span() const {
    std::pair<ptrdiff_t, ptrdiff_t> bytes{0, static_cast<ptrdiff_t>(_element_size)};
    for (size_t axis = 0; axis < shape.rank; ++axis)
        (strides[axis] < 0 ? bytes.first : bytes.second) += strides[axis] * (shape.extents[axis] - 1);
    return bytes;
}

bool Array::overlaps(const Array &other) const {
    const auto [begin, end] = span();
    const auto [other_begin, other_end] = other.span();
    const intptr_t distance = reinterpret_cast<intptr_t>(data()) - reinterpret_cast<intptr_t>(other.data());
    return distance + end > other_begin && distance + begin < other_end;
}

bool Array::coincides(const Array &other) const {
    return data() == other.data() && _element_size == other._element_size && shape == other.shape &&
           strides == other.strides;
}

TensorInfo Array::info() const {
    TensorShape extents(1);
    Strides steps;
    for (size_t d = 0; d < shape.rank; ++d) {
        extents.set(d, static_cast<size_t>(shape.extents[shape.rank - 1 - d]));
        steps.set(d, strides[shape.rank - 1 - d]);
    }
    const auto [begin, end] = span();
    TensorInfo described;
    described.init(extents, element.channels(), element.type, steps, static_cast<size_t>(-begin),
                   static_cast<size_t>(end - begin));
    if (is_data_type_quantized(element.type))
        described.set_quantization_info({quantization.scale, quantization.offset});
    return described.set_data_layout(layout);
}

} // namespace arm_compute::python
