#include "utils/python/Replay.h"

namespace arm_compute::python {
namespace {

using enum Trace::Value::Kind;

constexpr const char *name = "fuse";

bool exists(const Array &array) { return array.owner().is_valid(); }

} // namespace

Replay::Replay(std::shared_ptr<const Trace> trace)
    : _trace(std::move(trace)), _arrays(_trace->values.size()), _is_written(_arrays.size()),
      _is_stored(_arrays.size()) {
    std::vector<IFunction *> functions;
    for (const Trace::Step &step : _trace->steps) {
        Call call{step.function, {}, &step.output.info, step.scalars};
        ITensorPack pack{{ACL_DST, &view_of(step.output)}};
        for (const Trace::Operand &input : step.inputs) {
            pack.add_const_tensor(input_id(call.inputs.size()), &view_of(input));
            call.inputs.push_back(&input.info);
        }
        _functions.emplace_back(step.function).bind({step.operation, call}, std::move(pack));
        functions.push_back(&_functions.back());
        _is_written[_trace->values[step.output.value].root] = true;
    }
    _pipeline = Pipeline(std::move(functions));

    for (const size_t result : _trace->results) {
        if (_trace->values[result].kind == Part) _is_stored[_trace->values[result].root] = true;
    }
    for (size_t i = 0; i < _arrays.size(); ++i) {
        const Trace::Value &value = _trace->values[i];
        if (value.kind == Computed && _is_stored[i]) _arrays[i] = Array::allocate(value.shape, value.element, nullptr);
    }
}

/// A value that is seen in part, or as two types, must be stored: the pipeline relates those by their addresses.
View &Replay::view_of(const Trace::Operand &operand) {
    const size_t root = _trace->values[operand.value].root;
    if (root != operand.value) _is_stored[root] = true;
    for (Binding &binding : _bindings) {
        if (binding.value != operand.value) continue;
        const ITensorInfo &info = *binding.view.info();
        if (info.data_type() == operand.info.data_type() &&
            info.quantization_info() == operand.info.quantization_info())
            return binding.view;
        _is_stored[root] = true;
    }
    View &view = _bindings.emplace_back(operand).view;
    _is_small = _is_small && view.is_small();
    return view;
}

// NOLINTNEXTLINE(misc-no-recursion): views of views
const Array &Replay::array_of(size_t index) {
    const Trace::Value &value = _trace->values[index];
    Array &array = _arrays[index];
    if (exists(array) || value.kind != Part) return array;
    const Array &parent = array_of(value.parent);
    array = Array(name, value.source(parent.owner()));
    if (_is_written[value.root] && !array.shape.is_empty() && !array.overlaps(parent))
        raise(PyExc_ValueError, name, "an argument that is both reshaped and written must be contiguous");
    return array;
}

/// Otherwise the result goes to a new array, and is copied afterwards.
bool Replay::may_write_directly(size_t result, std::span<const Array> outputs) const {
    const Array &output = outputs[result];
    const auto writes_it = [&](const Trace::Step &step) { return step.output.value == _trace->results[result]; };
    const auto first_writer = std::ranges::find_if(_trace->steps, writes_it);
    const bool may_coincide = _trace->steps.end() - first_writer == 1 && first_writer->is_elementwise;
    for (size_t i = 0; i < _arrays.size(); ++i) {
        if (!exists(_arrays[i]) || !_arrays[i].overlaps(output)) continue;
        if (!may_coincide || !_arrays[i].coincides(output) || _is_stored[i] ||
            std::ranges::count(_trace->results, i) != 0)
            return false;
    }
    return std::ranges::none_of(
        outputs, [&](const Array &other) { return &other != &output && exists(other) && other.overlaps(output); });
}

void Replay::with_arrays(std::span<const Array> arguments, std::span<Array> outputs, const std::function<void()> &use) {
    const std::vector<Trace::Value> &values = _trace->values;
    const auto let_go = [&](void *) {
        for (size_t i = 0; i < values.size(); ++i) {
            if (exists(_arrays[i]) && (values[values[i].root].kind != Computed || !_is_stored[values[i].root]))
                _arrays[i] = {};
        }
    };
    const std::unique_ptr<void, decltype(let_go)> at_exit(this, let_go);

    for (size_t i = 0; i < values.size(); ++i) {
        if (values[i].kind == Constant) _arrays[i] = Array(name, values[i].source);
        if (values[i].kind == Constant && _arrays[i].shape != values[i].shape)
            raise(PyExc_ValueError, name, "an array that the function refers to has changed its shape");
        if (values[i].kind == Argument) _arrays[i] = arguments[i];
        if (values[i].kind == Argument && _is_written[i] && !arguments[i].is_writable())
            raise(PyExc_ValueError, name,
                  "an argument that the function writes must be writable, got a read-only array");
    }
    for (size_t i = 0; i < outputs.size(); ++i) {
        const Trace::Value &value = values[_trace->results[i]];
        const bool is_new = !exists(outputs[i]);
        if (is_new) outputs[i] = Array::allocate(value.shape, value.element, nullptr);
        if (Array &array = _arrays[_trace->results[i]]; value.kind == Computed && !exists(array))
            array = is_new || may_write_directly(i, outputs) ? outputs[i]
                                                             : Array::allocate(value.shape, value.element, nullptr);
    }
    for (Binding &binding : _bindings) {
        const Array &array = array_of(binding.value);
        if (!exists(array)) continue;
        if (std::exchange(binding.strides, array.strides) != array.strides) binding.view.take_strides(array);
        binding.view.point_at(array);
    }
    use();
}

void Replay::run(std::span<const Array> arguments, std::span<Array> outputs) {
    with_arrays(arguments, outputs, [&] {
        {
            std::optional<nb::gil_scoped_release> released;
            if (!_is_small) released.emplace();
            _pipeline.run();
        }
        std::vector<std::pair<Array, const Array *>> copies;
        for (size_t i = 0; i < outputs.size(); ++i) {
            const Array &result = array_of(_trace->results[i]);
            if (!result.owner().is(outputs[i].owner())) copies.emplace_back(result, &outputs[i]);
        }
        // One copy could spoil the source of a later one.
        for (auto copy = copies.begin(); copy != copies.end(); ++copy) {
            for (auto earlier = copies.begin(); earlier != copy; ++earlier)
                copy_overlapping({&copy->first, 1}, *earlier->second, false);
        }
        for (auto &[from, to] : copies)
            launch({name, op::copy}, {&from, 1}, {from.shape, from.element, to->owner(), true});
    });
}

std::string Replay::describe(std::span<const Array> arguments, std::span<Array> outputs) {
    std::string words;
    with_arrays(arguments, outputs, [&] { words = _pipeline.describe(); });
    return words;
}

} // namespace arm_compute::python
