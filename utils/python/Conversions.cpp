// The functions that change an array's type.
#include "utils/python/Module.h"

namespace arm_compute::python {
namespace {

using enum Element::Kind;
using namespace nb::literals;

nb::object astype(nb::handle x, nb::handle dtype, nb::handle out) {
    constexpr const char *name = "astype";
    std::array<Array, 2> inputs{Array(name, x)};
    const Element from = inputs[0].element;
    const Element to = Element::of_dtype(name, dtype);
    if (from.channels() != to.channels())
        raise(PyExc_TypeError, name, "cannot convert {} to {}; use complex, real or imag", from.dtype(), to.dtype());
    const Result result{inputs[0].shape, to, out, true};
    if (to.kind != Bool) return launch({name, op::cast(ConvertPolicy::WRAP)}, std::span(inputs).first(1), result);
    inputs[1] = Array(name, nb::bool_(false), from);
    return launch({name, op::Elementwise{ElementwiseOp::NotEqual, {}, 1}}, inputs, result);
}

Element as_quantized(const char *function, Element stored) {
    for (const DataType type : {DataType::QASYMM8, DataType::QASYMM8_SIGNED, DataType::QASYMM16}) {
        if (stored == Element{storage_type(type)}) return {type};
    }
    refuse_type(function, "quantised values of uint8, int8 or uint16", stored);
}

nb::object quantize(nb::handle x, float scale, int offset, nb::handle dtype, nb::handle out) {
    constexpr const char *name = "quantize";
    std::array inputs{Array(name, x)};
    if (!is_float(inputs[0].element)) refuse_type(name, "floats", inputs[0].element);
    return launch({name, op::Quantize{}}, inputs,
                  {inputs[0].shape, as_quantized(name, Element::of_dtype(name, dtype)), out, true, {scale, offset}});
}

nb::object dequantize(nb::handle x, float scale, int offset, nb::handle dtype, nb::handle out) {
    constexpr const char *name = "dequantize";
    std::array inputs{Array(name, x)};
    inputs[0].element = as_quantized(name, inputs[0].element);
    inputs[0].quantization = {scale, offset};
    const Element to = Element::of_dtype(name, dtype);
    if (!is_float(to)) raise(PyExc_TypeError, name, "dtype must be a float, got {}", to.dtype());
    return launch({name, op::Dequantize{}}, inputs, {inputs[0].shape, to, out, true});
}

} // namespace

void define_conversions(nb::module_ &module) {
    define(module, "astype", "x: ArrayLike, dtype: DTypeLike",
           "x in another type.\n\nBetween integers it wraps. From floats to integers it truncates and saturates, and "
           "NaN gives 0.",
           an_array, astype, "x"_a, "dtype"_a);
    define(module, "quantize", "x: ArrayLike, scale: float, offset: int = 0, dtype: DTypeLike = 'uint8'",
           "rint(x * (1 / scale)) + offset, saturated to uint8, int8 or uint16.", an_array, quantize, "x"_a, "scale"_a,
           "offset"_a = 0, "dtype"_a = "uint8");
    define(module, "dequantize", "x: ArrayLike, scale: float, offset: int = 0, dtype: DTypeLike = 'float32'",
           "(x - offset) * scale, for uint8, int8 or uint16.", an_array, dequantize, "x"_a, "scale"_a, "offset"_a = 0,
           "dtype"_a = "float32");
}

} // namespace arm_compute::python
