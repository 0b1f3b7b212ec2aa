#include "utils/python/Module.h"

namespace arm_compute::python {
namespace {

using namespace nb::literals;

// NOLINTNEXTLINE(misc-no-recursion): once, for a vector
nb::object matmul(nb::handle a, nb::handle b, nb::handle out) {
    constexpr const char *name = "matmul";
    std::array inputs{Array(name, a), Array(name, b)};
    for (const Array &input : inputs) {
        if (input.element != Element{DataType::F32}) refuse_type(name, "float32", input.element);
        if (input.shape.rank == 0) raise(PyExc_ValueError, name, "takes arrays with at least one axis, got a number");
    }
    const auto &[left, right] = std::pair(inputs[0].shape, inputs[1].shape);
    const Py_ssize_t depth = left.extents[left.rank - 1];
    if (right.extents[right.rank - std::min<size_t>(right.rank, 2)] != depth)
        raise(PyExc_ValueError, name, "the rows of shape {} must be as long as the columns of shape {}", left.tuple(),
              right.tuple());

    // The result has no axis for a vector's one row or column, and the library's output does.
    if (left.rank == 1 || right.rank == 1) {
        const nb::object all = nb::slice(nb::none(), nb::none(), nb::none());
        const nb::tuple added = left.rank > 1    ? nb::make_tuple(nb::ellipsis(), nb::none())
                                : right.rank > 1 ? nb::make_tuple(nb::ellipsis(), nb::none(), all)
                                                 : nb::make_tuple(nb::none(), nb::none());
        Shape shape = left.rank > 1 ? left : right;
        if (--shape.rank > 0 && left.rank == 1) shape.extents[shape.rank - 1] = shape.extents[shape.rank];
        shape.extents[shape.rank] = 0;
        Array result = out.is_none() ? new_result(inputs, shape, inputs[0].element) : Array(name, out, true);
        require_out(name, result, shape, inputs[0].element);
        const auto indexed = [](const Array &array, nb::handle key) -> nb::object {
            return array.trace != nullptr ? Array(array).release()[key] : array.owner()[key];
        };
        matmul(left.rank == 1 ? indexed(inputs[0], nb::none()) : a,
               right.rank == 1 ? indexed(inputs[1], nb::make_tuple(all, nb::none())) : b, indexed(result, added));
        return out.is_none() ? std::move(result).release() : nb::borrow(out);
    }

    Shape shape = left.rank > right.rank ? left : right;
    for (size_t d = 3; d <= std::min(left.rank, right.rank); ++d) {
        const Py_ssize_t first = left.extents[left.rank - d], second = right.extents[right.rank - d];
        if (first != second && first != 1 && second != 1)
            raise(PyExc_ValueError, name, "the batches of shapes {} and {} do not broadcast", left.tuple(),
                  right.tuple());
        shape.extents[shape.rank - d] = first != 1 ? first : second;
    }
    shape.extents[shape.rank - 2] = left.extents[left.rank - 2];
    shape.extents[shape.rank - 1] = right.extents[right.rank - 1];
    const Result result{shape, inputs[0].element, out};
    return depth == 0 ? launch({name, op::Fill{0.f}}, {}, result) : launch({name, op::Gemm{}}, inputs, result);
}

} // namespace

void define_products(nb::module_ &module) {
    define(module, "matmul", "a: ArrayLike, b: ArrayLike",
           "The matrix product, as numpy.matmul gives it: leading axes broadcast, and either may be a vector.\n\nTakes "
           "float32.",
           "Any", matmul, "a"_a, "b"_a);
}

} // namespace arm_compute::python
