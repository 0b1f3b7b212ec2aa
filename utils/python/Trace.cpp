#include "utils/python/Trace.h"

#include "utils/python/Module.h"

namespace arm_compute::python {

using enum Trace::Value::Kind;

Array Trace::add(Value::Kind kind, const Shape &shape, Element element) {
    Array stand_in = Array::allocate(shape, element, nullptr);
    stand_in.trace = this;
    stand_in.trace_value = values.size();
    values.push_back({kind, shape, stand_in.element, values.size()});
    return stand_in;
}

std::optional<Array> Trace::view(const Array &parent, const nb::object &make) {
    Array stand_in("fuse", make(parent.owner()));
    if (!stand_in.shape.is_empty() && !stand_in.overlaps(parent)) return {};
    stand_in.trace = this;
    stand_in.trace_value = values.size();
    values.push_back(
        {Part, stand_in.shape, stand_in.element, values[parent.trace_value].root, parent.trace_value, make});
    return stand_in;
}

Array Trace::copy(const Array &array) {
    Array result = add(Computed, array.shape, array.element);
    result.element = array.element;
    result.quantization = array.quantization;
    result.layout = array.layout;
    if (!array.shape.is_empty()) record({"fuse", op::copy}, {&array, 1}, result, true);
    return result;
}

void Trace::record(const Task &task, std::span<const Array> inputs, const Array &output, bool is_elementwise) {
    if (output.trace != this)
        raise(PyExc_TypeError, task.function, "out must be traced too; make it an argument of the fused function");
    Step step{task.function, task.operation, {output.trace_value, output.info()}, is_elementwise};
    for (size_t i = 0; i < inputs.size(); ++i) {
        const Array &input = inputs[i];
        if (!input.owner().is_valid() && input.element.channels() == 1 && Trace::of(inputs) != nullptr) {
            step.scalars.push_back({i, python::value_of(input)});
        } else {
            step.inputs.push_back({value_of(task.function, input), input.info()});
        }
    }
    steps.push_back(std::move(step));
}

size_t Trace::value_of(const char *function, const Array &array) {
    if (array.trace == this) return array.trace_value;
    if (array.trace != nullptr)
        raise(PyExc_TypeError, function,
              "takes traced arrays of one fused function, got another's; pass it as an argument");
    const auto known = std::ranges::find_if(
        values, [&](const Value &value) { return value.kind == Constant && value.source.is(array.owner()); });
    if (known != values.end()) return known->root;
    const Array kept = array.owner().is_valid() ? array : array.copy();
    return values.emplace_back(Constant, array.shape, array.element, values.size(), 0, kept.owner()).root;
}

void Trace::close(std::vector<size_t> final_values) {
    results = std::move(final_values);
    std::vector<bool> is_needed(values.size());
    for (const size_t result : results) is_needed[values[result].root] = true;
    for (size_t i = steps.size(); i-- > 0;) {
        const size_t written = values[steps[i].output.value].root;
        if (is_needed[written] || values[written].kind == Argument) {
            for (const Operand &input : steps[i].inputs) is_needed[values[input.value].root] = true;
        } else {
            steps[i].function = nullptr;
        }
    }
    std::erase_if(steps, [](const Step &step) { return step.function == nullptr; });
}

} // namespace arm_compute::python
