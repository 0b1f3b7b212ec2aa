// What a function does with its arrays. It is called with stand-ins, whose bytes are never touched, and launch()
// records each operation on them in place of running it.
#pragma once

#include "utils/python/Launch.h"

namespace arm_compute::python {

class Trace : public std::enable_shared_from_this<Trace> {
public:
    struct Value {
        enum class Kind { Argument, Constant, Computed, Part };

        Kind kind;
        Shape shape;
        Element element;
        /// The value whose memory it has, which is itself unless it is a part.
        size_t root;
        /// A part is what `source` makes of its parent's array. A constant is `source`.
        size_t parent = 0;
        nb::object source{};
    };

    struct Operand {
        size_t value;
        TensorInfo info;
    };

    struct Step {
        const char *function;
        Operation operation;
        Operand output;
        bool is_elementwise;
        std::vector<Operand> inputs{};
        std::vector<Scalar> scalars{};
    };

    /// The trace that any of the arrays belongs to, or null.
    static Trace *of(std::span<const Array> arrays) {
        const auto traced = std::ranges::find_if(arrays, &Array::trace);
        return traced != arrays.end() ? traced->trace : nullptr;
    }

    /// A stand-in for a new value.
    Array add(Value::Kind kind, const Shape &shape, Element element);
    /// `make` takes an array and gives a view of it. Returns nothing if it makes a copy of this one.
    std::optional<Array> view(const Array &parent, const nb::object &make);
    Array copy(const Array &array);
    void record(const Task &task, std::span<const Array> inputs, const Array &output, bool is_elementwise);
    /// An array that is not traced becomes a constant.
    size_t value_of(const char *function, const Array &array);
    /// Drops the steps that neither the results nor the arguments depend on.
    void close(std::vector<size_t> final_values);

    bool is_open = true;
    /// The arguments come first.
    std::vector<Value> values;
    std::vector<Step> steps;
    std::vector<size_t> results;
};

/// A value of a trace, as Python sees it.
struct Traced {
    std::shared_ptr<Trace> trace;
    Array stand_in;
};

} // namespace arm_compute::python
