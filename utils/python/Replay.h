#pragma once

#include "arm_compute/runtime/NEON/NEFunction.h"
#include "utils/python/Trace.h"
#include "utils/python/View.h"

#include <deque>

namespace arm_compute::python {

/// A trace's steps as a pipeline, for one call at a time. Arrays may have other strides in each call.
class Replay {
public:
    explicit Replay(std::shared_ptr<const Trace> trace);

    /// There is an output for each result. Those that come with no array get one.
    void run(std::span<const Array> arguments, std::span<Array> outputs);
    /// What run() would do.
    std::string describe(std::span<const Array> arguments, std::span<Array> outputs);

private:
    struct Binding {
        Binding(const Trace::Operand &operand) : value(operand.value), view(operand.info) {}

        size_t value;
        View view;
        std::optional<decltype(Array::strides)> strides;
    };

    View &view_of(const Trace::Operand &operand);
    /// Calls use() while the views point at a call's arrays.
    void with_arrays(std::span<const Array> arguments, std::span<Array> outputs, const std::function<void()> &use);
    bool may_write_directly(size_t result, std::span<const Array> outputs) const;
    const Array &array_of(size_t index);

    std::shared_ptr<const Trace> _trace;
    /// For each value. Those that the pipeline keeps to itself have none.
    std::vector<Array> _arrays;
    /// For each root.
    std::vector<bool> _is_written, _is_stored;
    std::deque<Binding> _bindings;
    std::deque<NEFunction> _functions;
    Pipeline _pipeline;
    bool _is_small = true;
};

} // namespace arm_compute::python
