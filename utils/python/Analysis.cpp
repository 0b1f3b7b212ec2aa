#include "utils/python/Images.h"

namespace arm_compute::python {
namespace {

using namespace nb::literals;
using enum DataType;

Array bytes_of(const char *name, nb::handle x) { return image_of(name, x, TypeSet(U8), "uint8"); }

Result like(const Array &image, Element element, nb::handle out, bool is_elementwise = false) {
    return {
        .shape = image.shape, .element = element, .out = out, .is_elementwise = is_elementwise, .layout = image.layout};
}

nb::object threshold(nb::handle x, nb::handle level, nb::handle out) {
    constexpr const char *name = "threshold";
    const Array image = image_of(name, x, type_sets::numbers, "real numbers");
    // An integer is above a level just when it is above the level's floor.
    nb::object number = nb::float_(nb::cast<double>(level));
    if (!is_float(image.element)) number = nb::module_::import_("math").attr("floor")(level);
    std::array inputs{image, Array(name, number, image.element)};
    return launch({name, op::Elementwise{ElementwiseOp::Greater}}, inputs, like(image, bytes, out, true));
}

nb::object weighted_sum(nb::handle a, float alpha, nb::handle b, float beta, float gamma, nb::handle out) {
    constexpr const char *name = "weighted_sum";
    std::array inputs{image_of(name, a, TypeSet(U8, S16, F32), "uint8, int16 or float32"), image_of(name, b)};
    if (inputs[1].element != inputs[0].element) refuse_type(name, "two arrays of one type", inputs[1].element);
    if (inputs[1].shape != inputs[0].shape)
        raise(PyExc_ValueError, name, "takes two arrays of one shape, got {} and {}", inputs[0].shape.tuple(),
              inputs[1].shape.tuple());
    return launch({name, op::WeightedSum{alpha, beta, gamma}, key_of(alpha, beta, gamma)}, inputs,
                  like(inputs[0], inputs[0].element, out, true));
}

nb::object lookup(nb::handle x, nb::handle given, nb::handle out) {
    constexpr const char *name = "lookup";
    std::array inputs{bytes_of(name, x)};
    const Array table(name, given);
    if (table.element != bytes) refuse_type(name, "a table of uint8", table.element);
    if (table.shape != Shape{1, {256}})
        raise(PyExc_ValueError, name, "table must have shape (256,), got {}", table.shape.tuple());
    if (table.trace != nullptr)
        raise(PyExc_TypeError, name, "table must not be traced; define it outside the fused function");
    op::TableLookup operation{};
    for (size_t i = 0; i < operation.table.size(); ++i)
        operation.table[i] = table.data()[static_cast<ptrdiff_t>(i) * table.strides[0]];
    return launch({name, operation, std::bit_cast<std::array<int64_t, 32>>(operation.table)}, inputs,
                  like(inputs[0], bytes, out));
}

nb::object histogram(nb::handle x, nb::handle out) {
    std::array inputs{bytes_of("histogram", x)};
    const Shape &image = inputs[0].shape;
    return launch({"histogram", op::Histogram{}}, inputs,
                  {image.rank == 2 ? Shape{1, {256}} : Shape{2, {image.extents[2], 256}}, {U32}, out});
}

nb::object integral(nb::handle x, nb::handle dtype, nb::handle out) {
    constexpr const char *name = "integral";
    std::array inputs{bytes_of(name, x)};
    Result result = like(inputs[0], Element::of_dtype(name, dtype), out);
    for (const size_t axis : {0U, 1U}) ++result.shape.extents[axis];
    return launch({name, op::Integral{}}, inputs, result);
}

nb::object canny(nb::handle x, float low, float high, nb::handle out) {
    constexpr const char *name = "canny";
    std::array inputs{bytes_of(name, x)};
    const nb::object marks =
        launch({name, op::MarkEdges{low, high}, key_of(low, high)}, inputs, like(inputs[0], bytes, out));
    return launch({name, op::TraceEdges{}}, {}, like(inputs[0], bytes, marks));
}

nb::tuple connected_components(nb::handle x, int connectivity) {
    constexpr const char *name = "connected_components";
    std::array inputs{image_of(name, x)};
    if (inputs[0].element.type != U8) refuse_type(name, "uint8 or bool", inputs[0].element);
    if (inputs[0].trace != nullptr)
        raise(PyExc_TypeError, name, "cannot be fused, since the values decide its result's shape");
    const nb::object labels = launch({name, op::LabelComponents{connectivity}, key_of(connectivity)}, inputs,
                                     like(inputs[0], {S32}, nb::none()));
    inputs[0] = image_of(name, labels);
    const nb::int_ count(launch({name, op::Reduce{ReductionOperation::MAX}}, inputs, {{}, {S32}, nb::none()}));
    return nb::make_tuple(labels, launch({name, op::MeasureComponents{}}, inputs,
                                         {{2, {nb::cast<Py_ssize_t>(count), 5}}, {S32}, nb::none()}));
}

nb::tuple hamming_match(nb::handle query, nb::handle train) {
    constexpr const char *name = "hamming_match";
    std::array inputs{Array(name, query), Array(name, train)};
    for (const Array &input : inputs) {
        if (input.element != bytes) refuse_type(name, "uint8", input.element);
    }
    const auto &[queries, set] = std::pair(inputs[0].shape, inputs[1].shape);
    if (queries.rank != 2 || set.rank != 2 || queries.extents[1] != set.extents[1] || set.is_empty())
        raise(PyExc_ValueError, name,
              "takes two arrays of shape (descriptors, bytes), the second not empty, got {} and {}", queries.tuple(),
              set.tuple());
    return nb::tuple(launch({name, op::HammingMatch{}}, inputs, {{3, {2, queries.extents[0], 2}}, {S32}, nb::none()}));
}

} // namespace

void define_analysis(nb::module_ &module) {
    define(module, "threshold", "x: ArrayLike, level: float", "uint8 255 where x is above the level, else 0.", an_array,
           threshold, "x"_a, "level"_a);
    define(module, "weighted_sum", "a: ArrayLike, alpha: float, b: ArrayLike, beta: float, gamma: float = 0",
           "a * alpha + b * beta + gamma; for integers, rounded and saturated.", an_array, weighted_sum, "a"_a,
           "alpha"_a, "b"_a, "beta"_a, "gamma"_a = 0);
    define(module, "lookup", "x: ArrayLike, table: ArrayLike", "table[x], for 256 entries of uint8.", an_array, lookup,
           "x"_a, "table"_a);
    define(module, "histogram", "x: ArrayLike", "The uint32 count of each byte, of shape (256,) or (channels, 256).",
           an_array, histogram, "x"_a);
    define(module, "integral", "x: ArrayLike, dtype: DTypeLike = 'i4'",
           "The sum of all that lies above and left of each corner, as int32 or uint32.", an_array, integral, "x"_a,
           "dtype"_a = "i4");
    define(module, "canny", "x: ArrayLike, low: float, high: float",
           "255 on the edges of a gray image. The levels are of |dx| + |dy|, from a 3 x 3 Sobel.", an_array, canny,
           "x"_a, "low"_a, "high"_a);
    module.def(
        "connected_components", connected_components, "x"_a, "connectivity"_a = 8,
        nb::sig("def connected_components(x: ArrayLike, connectivity: int = 8) -> tuple[NDArray[Any], NDArray[Any]]"),
        "Labels from 1 for what is not 0, and a row of (x, y, width, height, area) for each.");
    module.def("hamming_match", hamming_match, "query"_a, "train"_a,
               nb::sig("def hamming_match(query: ArrayLike, train: ArrayLike) -> tuple[NDArray[Any], NDArray[Any]]"),
               "The indices of the two nearest train descriptors for each query, and their distances. The lower index "
               "wins a tie.");
}

} // namespace arm_compute::python
