// One node of an ONNX test, with its inputs as tensors.
#pragma once

#include "arm_compute/runtime/Tensor.h"

#include <onnx/onnx_pb.h>

#include <filesystem>
#include <optional>

namespace arm_compute::test {

/// Thrown for a case that asks for something which Muntin does not offer.
struct OutOfScope {
    std::string reason;
};

struct Value {
    std::shared_ptr<Tensor> tensor;
    /// A TensorShape forgets its outer 1s.
    int rank;

    /// Every element, converted.
    template <typename T>
    std::vector<T> as() const {
        return visit_type(tensor->info()->data_type(), [&]<typename Stored>(Stored) {
            std::vector<T> values(tensor->info()->tensor_shape().total_size());
            std::transform(reinterpret_cast<Stored *>(tensor->buffer()),
                           reinterpret_cast<Stored *>(tensor->buffer()) + values.size(), values.begin(),
                           saturate_cast<T, Stored>);
            return values;
        });
    }
};

class Node {
public:
    /// Reads the model alone.
    explicit Node(std::filesystem::path folder);

    /// Empty if the model is more than one node.
    std::string op_type() const { return _model.graph().node_size() == 1 ? node().op_type() : ""; }
    size_t input_count() const { return static_cast<size_t>(node().input_size()); }
    /// Nothing if the node leaves that input out.
    std::optional<Value> optional_input(size_t index) const;
    Value input(size_t index) const;
    Value expected() const;

    /// An attribute's number, text or list; empty if it is absent.
    std::optional<double> number(const std::string &name) const;
    std::string text(const std::string &name) const;
    std::vector<int> list(const std::string &name) const;

private:
    const onnx::NodeProto &node() const { return _model.graph().node(0); }
    const onnx::AttributeProto &attribute(const std::string &name) const;
    Value read(const std::string &file) const;

    std::filesystem::path _folder;
    onnx::ModelProto _model;
};

} // namespace arm_compute::test
