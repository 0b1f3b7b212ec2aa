// Times the functions of a GPU back end for race.py. It prints the device's name, and then for each line of its input
//   FUNCTION TYPE OUTPUT_TYPE AXIS EXTENT...
// the seconds that one run takes when several are enqueued together. A dash leaves a field open.
//
// Usage: opencl_timer opencl, or cuda_timer cuda
#include "tests/support/Catalogue.h"
#include "utils/Targets.h"

#include <chrono>
#include <deque>
#include <iostream>
#include <sstream>

using namespace arm_compute;

namespace {

DataType type_named(const std::string &name) {
    for (int type = 0; type <= static_cast<int>(DataType::SIZET); ++type) {
        if (string_from_data_type(static_cast<DataType>(type)) == name) return static_cast<DataType>(type);
    }
    return DataType::UNKNOWN;
}

test::Entry entry_named(const std::string &name, const std::string &axis) {
    for (test::Entry entry : test::all_entries()) {
        if (entry.python != name && entry.function != name) continue;
        if (auto *reduce = std::get_if<op::Reduce>(&entry.operation); reduce != nullptr && axis != "-")
            reduce->axes = Coordinates(std::stoi(axis));
        if (std::holds_alternative<op::Permute>(entry.operation) && axis != "-") // that axis becomes the outermost
            entry.operation = op::Permute{axis == "0" ? PermutationVector(1, 2, 0) : PermutationVector(2, 0, 1)};
        return entry;
    }
    throw std::runtime_error("no function is called " + name);
}

template <typename Target>
class Case {
public:
    explicit Case(const std::string &line) {
        std::istringstream words(line);
        std::string name, type, output_type, axis;
        words >> name >> type >> output_type >> axis;
        TensorShape shape(1);
        for (size_t d = 0, extent = 0; words >> extent; ++d) shape.set(d, extent);
        const test::Entry entry = entry_named(name, axis);

        const TensorInfo info(shape, 1, type_named(type));
        _output.info()->set_data_type(type_named(output_type));
        if (entry.inputs == 0) _output.allocator()->init(info);
        Call call{name, {}, _output.info()};
        for (size_t i = 0; i < entry.inputs; ++i) {
            auto &input = _inputs.emplace_back();
            input.allocator()->init(name == "where" && i == 0 ? TensorInfo(shape, Format::U8) : info);
            input.allocator()->allocate();
            ITensorPack filled{{ACL_DST, &input}};
            Operator(op::Fill{3.3}, {"fill", {}, input.info()}).run(filled);
            call.inputs.push_back(input.info());
            _pack.add_tensor(input_id(i), &input);
        }
        describe_output(entry.operation, call, _output.info());
        _output.allocator()->allocate();
        _pack.add_tensor(ACL_DST, &_output);
        _operator = Operator(entry.operation, call);
    }

    /// After as many runs again, to warm the caches.
    double seconds() {
        constexpr int runs = 10;
        for (int i = 0; i < runs; ++i) _operator.run(_pack);
        Target::sync();
        const auto start = std::chrono::steady_clock::now();
        for (int i = 0; i < runs; ++i) _operator.run(_pack);
        Target::sync();
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / runs;
    }

private:
    using Operator = typename Target::Backend::Operator;

    std::deque<typename Target::Tensor> _inputs;
    typename Target::Tensor _output;
    ITensorPack _pack;
    Operator _operator;
};

template <typename Target>
void serve() {
    std::cout << Target::description() << '\n' << std::flush;
    std::optional<Case<Target>> current;
    for (std::string line, last; std::getline(std::cin, line); last = line) {
        if (line != last) current.emplace(line);
        if (current) std::cout << current->seconds() << '\n' << std::flush;
    }
}

} // namespace

int main(int argc, char **argv) {
    try {
        utils::visit_target(argc == 2 ? argv[1] : "", []<typename Target>(Target) { serve<Target>(); });
        return 0;
    } catch (const std::exception &error) {
        std::cerr << "timer: " << error.what() << '\n';
        return 1;
    }
}
