#include "tests/onnx/Node.h"

#include <cstring>
#include <fstream>
#include <map>

namespace arm_compute::test {
namespace {

void parse(google::protobuf::MessageLite &message, const std::filesystem::path &file) {
    std::ifstream stream(file, std::ios::binary);
    if (!stream || !message.ParseFromIstream(&stream)) throw_error("cannot read %s", file.c_str());
}

} // namespace

Node::Node(std::filesystem::path folder) : _folder(std::move(folder)) { parse(_model, _folder / "model.onnx"); }

Value Node::read(const std::string &file) const {
    using enum DataType;
    using Proto = onnx::TensorProto;
    static const std::map<int, DataType> types{{Proto::BOOL, U8},     {Proto::UINT8, U8},   {Proto::INT8, S8},
                                               {Proto::UINT16, U16},  {Proto::INT16, S16},  {Proto::UINT32, U32},
                                               {Proto::INT32, S32},   {Proto::UINT64, U64}, {Proto::INT64, S64},
                                               {Proto::FLOAT16, F16}, {Proto::FLOAT, F32},  {Proto::DOUBLE, F64}};
    for (const auto *values : {&_model.graph().input(), &_model.graph().output()}) {
        for (const onnx::ValueInfoProto &value : *values) {
            if (!types.contains(value.type().tensor_type().elem_type()))
                throw OutOfScope{"strings, bfloat16 and sequences"};
        }
    }
    Proto proto;
    parse(proto, _folder / "test_data_set_0" / file);
    if (proto.raw_data().empty()) throw OutOfScope{"empty tensors"};
    TensorShape shape(1);
    for (int d = 0; d < proto.dims_size(); ++d) shape.set(d, proto.dims(proto.dims_size() - 1 - d));
    Value value{std::make_shared<Tensor>(), proto.dims_size()};
    value.tensor->allocator()->init(TensorInfo(shape, 1, types.at(proto.data_type())));
    value.tensor->allocator()->allocate();
    std::memcpy(value.tensor->buffer(), proto.raw_data().data(), value.tensor->info()->total_size());
    return value;
}

std::optional<Value> Node::optional_input(size_t index) const {
    if (index >= input_count() || node().input(static_cast<int>(index)).empty()) return {};
    return input(index);
}

Value Node::input(size_t index) const {
    const auto &inputs = _model.graph().input();
    const auto found = std::ranges::find(inputs, node().input(static_cast<int>(index)),
                                         [](const auto &value) { return value.name(); });
    return read("input_" + std::to_string(found - inputs.begin()) + ".pb");
}

Value Node::expected() const { return read("output_0.pb"); }

const onnx::AttributeProto &Node::attribute(const std::string &name) const {
    const auto found = std::ranges::find(node().attribute(), name, [](const auto &given) { return given.name(); });
    return found != node().attribute().end() ? *found : onnx::AttributeProto::default_instance();
}

std::optional<double> Node::number(const std::string &name) const {
    const onnx::AttributeProto &given = attribute(name);
    if (given.name().empty()) return {};
    return given.has_f() ? given.f() : static_cast<double>(given.i());
}

std::string Node::text(const std::string &name) const { return attribute(name).s(); }

std::vector<int> Node::list(const std::string &name) const {
    return {attribute(name).ints().begin(), attribute(name).ints().end()};
}

} // namespace arm_compute::test
