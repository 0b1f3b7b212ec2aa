#include "utils/python/Launch.h"

#include "arm_compute/runtime/NEON/NEOperator.h"
#include "utils/python/Trace.h"
#include "utils/python/View.h"

#include <bit>
#include <deque>
#include <string_view>
#include <unordered_map>

namespace arm_compute::python {
namespace {

constexpr size_t most_cached_operators = 256;

class Configured {
public:
    Configured(const Task &task, std::span<const Array> inputs, const Array &output) : _output(output.info()) {
        Call call{task.function, {}, _output.info()};
        _pack.add_tensor(ACL_DST, &_output);
        for (const Array &input : inputs) {
            _pack.add_const_tensor(input_id(call.inputs.size()), &_inputs.emplace_back(input.info()));
            call.inputs.push_back(_inputs.back().info());
        }
        _operator = NEOperator(task.operation, call);
        _is_small = _output.is_small() && std::ranges::all_of(_inputs, &View::is_small);
    }

    void run(std::span<const Array> inputs, const Array &output) {
        _output.point_at(output);
        for (size_t i = 0; i < inputs.size(); ++i) _inputs[i].point_at(inputs[i]);
        std::optional<nb::gil_scoped_release> released;
        if (!_is_small) released.emplace();
        _operator.run(_pack);
    }

private:
    View _output;
    std::deque<View> _inputs;
    ITensorPack _pack;
    NEOperator _operator;
    bool _is_small;
};

class Cache {
public:
    Configured &find(const Task &task, std::span<const Array> inputs, const Array &output) {
        _key.assign({reinterpret_cast<intptr_t>(task.function), static_cast<int64_t>(task.operation.index()),
                     static_cast<int64_t>(task.parameters.size())});
        _key.insert(_key.end(), task.parameters.begin(), task.parameters.end());
        add_to_key(output);
        for (const Array &input : inputs) add_to_key(input);
        if (const auto found = _operators.find(_key); found != _operators.end()) return found->second;

        if (_operators.size() == most_cached_operators) _operators.clear();
        try {
            return _operators.try_emplace(_key, task, inputs, output).first->second;
        } catch (const std::runtime_error &error) {
            throw nb::value_error(error.what());
        }
    }

private:
    using Key = std::vector<int64_t>;

    struct Hash {
        size_t operator()(const Key &key) const {
            return std::hash<std::string_view>()(
                {reinterpret_cast<const char *>(key.data()), key.size() * sizeof(int64_t)});
        }
    };

    void add_to_key(const Array &array) {
        const bool is_quantized = !array.quantization.empty();
        _key.push_back(static_cast<int64_t>(array.layout) << 24 | static_cast<int64_t>(array.element.type) << 16 |
                       static_cast<int64_t>(array.element.kind) << 8 |
                       static_cast<int64_t>(array.shape.rank * 2 + is_quantized));
        if (is_quantized) _key.push_back(std::bit_cast<int64_t>(array.quantization));
        for (size_t axis = 0; axis < array.shape.rank; ++axis) {
            _key.push_back(array.shape.extents[axis]);
            _key.push_back(array.strides[axis]);
        }
    }

    Key _key;
    std::unordered_map<Key, Configured, Hash> _operators;
};

Array output_for(const char *function, std::span<const Array> inputs, const Result &result) {
    if (result.out.is_none()) {
        const auto model = std::ranges::find(inputs, result.shape, &Array::shape);
        return new_result(inputs, result.shape, result.element,
                          result.is_elementwise && model != inputs.end() ? &*model : nullptr);
    }
    Array output(function, result.out, true);
    require_out(function, output, result.shape, result.element);
    return output;
}

} // namespace

void require_out(const char *function, const Array &out, const Shape &shape, Element element) {
    if (out.element != element && !out.element.dtype().equal(element.dtype()))
        raise(PyExc_TypeError, function, "out must be {}, got {}; convert the result with astype", element.dtype(),
              out.element.dtype());
    if (out.shape != shape)
        raise(PyExc_ValueError, function, "out must have shape {}, got {}", shape.tuple(), out.shape.tuple());
}

Array new_result(std::span<const Array> inputs, const Shape &shape, Element element, const Array *model) {
    Trace *trace = Trace::of(inputs);
    return trace != nullptr ? trace->add(Trace::Value::Kind::Computed, shape, element)
                            : Array::allocate(shape, element, model);
}

void copy_overlapping(std::span<Array> inputs, const Array &output, bool may_coincide) {
    for (Array &input : inputs) {
        if (input.overlaps(output) && !(may_coincide && input.coincides(output))) input = input.copy();
    }
}

nb::object launch(const Task &task, std::span<Array> inputs, const Result &result) {
    Array output = output_for(task.function, inputs, result);
    output.element = result.element;
    output.quantization = result.quantization;
    output.layout = result.layout;
    if (!result.shape.is_empty()) {
        if (!result.out.is_none()) copy_overlapping(inputs, output, result.is_elementwise);
        thread_local Cache cache;
        Trace *trace = output.trace != nullptr ? output.trace : Trace::of(inputs);
        trace != nullptr ? trace->record(task, inputs, output, result.is_elementwise)
                         : cache.find(task, inputs, output).run(inputs, output);
    }
    return result.out.is_none() ? std::move(output).release() : nb::borrow(result.out);
}

} // namespace arm_compute::python
