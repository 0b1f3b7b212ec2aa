#include "utils/python/Launch.h"

#include "arm_compute/runtime/NEON/NEOperator.h"

#include <bit>
#include <deque>
#include <string_view>
#include <unordered_map>

namespace arm_compute::python {
namespace {

constexpr size_t most_cached_operators = 256;
/// A smaller job ends sooner than another thread could make use of the interpreter.
constexpr size_t least_bytes_without_gil = 4096;

/// An array's description, with whichever buffer the call has.
class View final : public ITensor {
public:
    explicit View(const Array &array) : _info(array.info()), _storage{&_info} { expose(_storage); }
    View(const View &) = delete;
    View &operator=(const View &) = delete;
    ~View() override = default;

    ITensorInfo *info() const override { return _storage.info; }
    uint8_t *buffer() const override { return _storage.data; }
    void point_at(const Array &array) { _storage.data = array.data() - _info.offset_first_element_in_bytes(); }

private:
    TensorInfo _info;
    TensorStorage _storage;
};

class Configured {
public:
    Configured(const Task &task, std::span<const Array> inputs, const Array &output) : _output(output) {
        Call call{task.function, {}, _output.info()};
        _pack.add_tensor(ACL_DST, &_output);
        for (const Array &input : inputs) {
            _pack.add_const_tensor(input_id(call.inputs.size()), &_inputs.emplace_back(input));
            call.inputs.push_back(_inputs.back().info());
        }
        _operator = NEOperator(task.operation, call);
        call.inputs.push_back(call.output);
        _is_small = std::ranges::all_of(call.inputs, [](const ITensorInfo *info) {
            return info->tensor_shape().total_size() * info->element_size() < least_bytes_without_gil;
        });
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
        return Array::allocate(result.shape, result.element,
                               result.is_elementwise && model != inputs.end() ? &*model : nullptr);
    }
    Array output(function, result.out, true);
    if (output.element != result.element && !output.element.dtype().equal(result.element.dtype()))
        raise(PyExc_TypeError, function, "out must be {}, got {}; convert the result with astype",
              result.element.dtype(), output.element.dtype());
    if (output.shape != result.shape)
        raise(PyExc_ValueError, function, "out must have shape {}, got {}", result.shape.tuple(), output.shape.tuple());
    return output;
}

} // namespace

void copy_overlapping(std::span<Array> inputs, const Array &output, bool may_coincide) {
    const auto [output_begin, output_end] = output.span();
    for (Array &input : inputs) {
        const auto [begin, end] = input.span();
        const intptr_t distance = reinterpret_cast<intptr_t>(input.data()) - reinterpret_cast<intptr_t>(output.data());
        if (distance + end <= output_begin || distance + begin >= output_end) continue;
        const bool coincides =
            distance == 0 && end == output_end && input.shape == output.shape && input.strides == output.strides;
        if (!may_coincide || !coincides) input = input.copy();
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
        cache.find(task, inputs, output).run(inputs, output);
    }
    return result.out.is_none() ? std::move(output).release() : nb::borrow(result.out);
}

} // namespace arm_compute::python
