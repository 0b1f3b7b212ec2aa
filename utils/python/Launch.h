// Runs an operation on arrays. Each thread keeps the operators that it has configured, so a repeated call configures
// nothing and takes no lock.
#pragma once

#include "arm_compute/core/Operation.h"
#include "utils/python/Array.h"

namespace arm_compute::python {

struct Result {
    Shape shape;
    Element element;
    /// The caller's `out`, or None.
    nb::handle out;
    /// Whether each element comes from the same place in the inputs, so that `out` may be one of them.
    bool is_elementwise = false;
    UniformQuantizationInfo quantization{};
    DataLayout layout = DataLayout::NCHW;
};

/// What is computed. Two calls with the same function, parameters and kinds of array must have the same operation.
struct Task {
    const char *function;
    const Operation &operation;
    std::span<const int64_t> parameters{};
};

/// Raises unless the caller's `out` has a result's shape and type.
void require_out(const char *function, const Array &out, const Shape &shape, Element element);

/// A new array for what is computed from the inputs: a stand-in, if one of them is.
Array new_result(std::span<const Array> inputs, const Shape &shape, Element element, const Array *model = nullptr);

/// Replaces each input that overlaps the output by a copy.
void copy_overlapping(std::span<Array> inputs, const Array &output, bool may_coincide);

/// On traced arrays it only records the task.
/// Returns `out` or a new array. An input that `out` would overwrite too soon is first replaced by a copy.
nb::object launch(const Task &task, std::span<Array> inputs, const Result &result);

} // namespace arm_compute::python
