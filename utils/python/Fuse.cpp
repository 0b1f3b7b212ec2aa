// muntin.fuse: finds a call's arrays, and keeps a trace for each set of their shapes and types.
#include "utils/python/Module.h"
#include "utils/python/Replay.h"

#include <bit>

namespace arm_compute::python {
namespace {

using enum Trace::Value::Kind;

constexpr const char *name = "fuse";
constexpr size_t most_traces = 64;

bool is_branch(nb::handle tree) {
    return PyTuple_Check(tree.ptr()) || PyList_Check(tree.ptr()) || PyDict_Check(tree.ptr());
}

/// Visits nested tuples, lists and dicts, each before its items.
// NOLINTNEXTLINE(misc-no-recursion)
void visit(nb::handle tree, const auto &visitor, int depth = 0) {
    if (depth > 32) raise(PyExc_ValueError, name, "takes tuples, lists and dicts nested at most 32 deep");
    visitor(tree);
    if (!is_branch(tree)) return;
    for (const nb::handle item : tree)
        visit(PyDict_Check(tree.ptr()) ? nb::object(tree[item]) : item, visitor, depth + 1);
}

/// The same nest with other leaves.
// NOLINTNEXTLINE(misc-no-recursion)
nb::object with_leaves(nb::handle tree, const auto &change) {
    if (!is_branch(tree)) return change(tree);
    nb::list items;
    for (const nb::handle item : tree) {
        items.append(PyDict_Check(tree.ptr()) ? nb::make_tuple(item, with_leaves(nb::object(tree[item]), change))
                                              : with_leaves(item, change));
    }
    return nb::hasattr(tree, "_make") ? tree.attr("_make")(items) : tree.type()(items);
}

/// A call's arrays, and all else that its trace may depend on.
struct Arguments {
    explicit Arguments(const nb::tuple &tree) {
        std::vector<int64_t> numbers;
        nb::list objects;
        visit(tree, [&](nb::handle item) {
            if (is_array(item)) {
                const Array &array = arrays.emplace_back(name, item);
                numbers.insert(numbers.end(),
                               {-1, static_cast<int64_t>(array.element.type), static_cast<int64_t>(array.element.kind),
                                static_cast<int64_t>(array.shape.rank)});
                numbers.insert(numbers.end(), array.shape.extents.begin(),
                               array.shape.extents.begin() + array.shape.rank);
                return;
            }
            objects.append(item.type());
            if (PyDict_Check(item.ptr())) objects.extend(item);
            // Floats go by their bits, since 0 equals -0 and NaN nothing.
            const bool is_float = PyFloat_Check(item.ptr());
            numbers.insert(numbers.end(), {-2, is_float          ? std::bit_cast<int64_t>(nb::cast<double>(item))
                                               : is_branch(item) ? static_cast<int64_t>(nb::len(item))
                                                                 : 0});
            if (!is_float && !is_branch(item)) objects.append(item);
        });
        objects.append(nb::bytes(numbers.data(), numbers.size() * sizeof(int64_t)));
        key = nb::tuple(objects);
    }

    std::vector<Array> arrays;
    nb::tuple key;
};

struct Recording {
    /// The arguments are the positional ones and the keywords.
    Recording(nb::handle function, const nb::tuple &tree, std::span<const Array> arrays) {
        const auto end = [](Trace *ended) { ended->is_open = false; };
        const std::unique_ptr<Trace, decltype(end)> at_exit(trace.get(), end);
        const nb::object stand_ins = with_leaves(tree, [&](nb::handle leaf) {
            if (!is_array(leaf)) return nb::borrow(leaf);
            const Array &array = arrays[trace->values.size()];
            return trace->add(Argument, array.shape, array.element).release();
        });
        const nb::object returned = function(*stand_ins[nb::int_(0)], **stand_ins[nb::int_(1)]);
        visit(returned, [](nb::handle) {});
        std::vector<size_t> results;
        shape_of_result = with_leaves(returned, [&](nb::handle leaf) -> nb::object {
            if (leaf.is_none()) return nb::none();
            results.push_back(trace->value_of(name, Array(name, leaf)));
            return nb::int_(results.size() - 1);
        });
        trace->close(std::move(results));
    }

    std::vector<Array> outputs_from(nb::handle out) const {
        std::vector<Array> outputs;
        visit(out, [&](nb::handle item) {
            if (!is_branch(item) && !item.is_none()) outputs.emplace_back(name, item, true);
        });
        if (out.is_none()) outputs.resize(trace->results.size());
        if (outputs.size() != trace->results.size())
            raise(PyExc_ValueError, name, "out must hold {} array(s), got {}", trace->results.size(), outputs.size());
        for (size_t i = 0; i < outputs.size() && !out.is_none(); ++i) {
            const Trace::Value &result = trace->values[trace->results[i]];
            require_out(name, outputs[i], result.shape, result.element);
        }
        return outputs;
    }

    /// Threads that call at once each get their own.
    auto lend_replay() {
        const auto give_back = [this](Replay *replay) { idle.emplace_back(replay); };
        if (idle.empty()) idle.push_back(std::make_unique<Replay>(trace));
        std::unique_ptr<Replay, decltype(give_back)> lent(idle.back().release(), give_back);
        idle.pop_back();
        return lent;
    }

    std::shared_ptr<Trace> trace = std::make_shared<Trace>();
    /// The function's result, with an index in place of each array.
    nb::object shape_of_result;
    std::vector<std::unique_ptr<Replay>> idle;
};

/// Its function and recordings are attributes, where Python's collector sees them.
struct Fused {};

/// Inside another trace, the function is just a part of that.
nb::object call_inline(nb::handle function, const nb::args &positional, const nb::dict &keywords,
                       const nb::object &out) {
    nb::object returned = function(*positional, **keywords);
    if (out.is_none()) return returned;
    std::array from{Array(name, returned)};
    return launch({name, op::copy}, from, {from[0].shape, from[0].element, out, true});
}

nb::object call(nb::handle self, const nb::args &positional, const nb::kwargs &keywords, bool only_describes) try {
    nb::object out = keywords.attr("pop")("out", nb::none());
    const nb::tuple tree = nb::make_tuple(positional, keywords);
    const Arguments arguments(tree);
    const nb::object function = self.attr("__wrapped__");
    if (Trace::of(arguments.arrays) != nullptr) return call_inline(function, positional, keywords, out);

    auto recordings = nb::borrow<nb::dict>(self.attr("_recordings"));
    nb::object kept = recordings.get(arguments.key, nb::none());
    if (kept.is_none()) {
        kept = nb::capsule(new Recording(function, tree, arguments.arrays),
                           [](void *recording) noexcept { delete static_cast<Recording *>(recording); });
        if (recordings.size() >= most_traces) recordings.clear();
        recordings[arguments.key] = kept;
    }
    auto &recording = *static_cast<Recording *>(nb::borrow<nb::capsule>(kept).data());
    std::vector<Array> outputs = recording.outputs_from(out);
    if (only_describes) return nb::str(recording.lend_replay()->describe(arguments.arrays, outputs).c_str());
    recording.lend_replay()->run(arguments.arrays, outputs);
    if (!out.is_none()) return out;
    return with_leaves(recording.shape_of_result, [&](nb::handle index) {
        return index.is_none() ? nb::none() : std::move(outputs[nb::cast<size_t>(index)]).release();
    });
} catch (const std::runtime_error &error) {
    throw nb::value_error(error.what());
}

} // namespace

void define_fuse(nb::module_ &module) {
    define_traced(module);
    const auto caller = [](bool only_describes) {
        return [only_describes](nb::handle self, const nb::args &positional, const nb::kwargs &keywords) {
            return call(self, positional, keywords, only_describes);
        };
    };
    nb::class_<Fused>(module, "Fused", nb::dynamic_attr(), "What fuse returns.")
        .def("__call__", caller(false),
             nb::sig("def __call__(self, *args: Any, out: Any = None, **kwargs: Any) -> Any"))
        .def("describe", caller(true), nb::sig("def describe(self, *args: Any, **kwargs: Any) -> str"),
             "What a call with these arguments fuses, why each group ends, and the memory that it takes.")
        .def(
            "__get__",
            [](nb::handle self, nb::handle instance, nb::handle /*owner*/) {
                return instance.is_none() ? nb::borrow(self)
                                          : nb::module_::import_("types").attr("MethodType")(self, instance);
            },
            nb::arg("instance").none(), nb::arg("owner") = nb::none(),
            nb::sig("def __get__(self, instance: Any, owner: Any = None) -> Any"));
    module.def(
        "fuse",
        [](const nb::callable &function) {
            nb::object fused = nb::module_::import_("functools").attr("update_wrapper")(Fused(), function);
            fused.attr("_recordings") = nb::dict();
            return fused;
        },
        nb::arg("function"), nb::sig("def fuse(function: Callable[..., Any]) -> Fused"),
        "The function as one pipeline, which gives the same bits in as few passes over memory as it can.\n\n"
        "It is traced once for each set of shapes and types of its arrays, and of values of its other arguments. It "
        "may "
        "use muntin's functions and Python's operators. The result takes out=.");
}

} // namespace arm_compute::python
