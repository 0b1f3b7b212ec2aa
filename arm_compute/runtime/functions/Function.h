// A function is declared once, as a template on its back end. It turns its parameters into an Operation and leaves
// the rest to this base, so that validate() and configure() cannot disagree.
#pragma once

#include "arm_compute/core/ITensorPack.h"
#include "arm_compute/core/Operation.h"

#include <string>
#include <vector>

namespace arm_compute::functions {

/// A tensor, or an info, or a number in its place.
template <typename Tensor>
struct Operand {
    Operand(const Tensor *given) : tensor(given) {}
    Operand(std::nullptr_t /*missing*/) {}
    template <typename Number, typename = std::enable_if_t<std::is_convertible_v<Number, PixelValue>>>
    Operand(Number given) : number(given) {}

    const Tensor *tensor = nullptr;
    std::optional<PixelValue> number;
};

/// `Derived` gives its name, without the back end's prefix, as Derived::name.
template <typename Derived, typename Backend>
class Function : public Backend::Function {
public:
    Function() : Backend::Function(full_name()) {}

protected:
    using Tensor = typename Backend::Tensor;

    static Status check(const Operation &operation, const std::vector<Operand<ITensorInfo>> &inputs,
                        const ITensorInfo *output) {
        return status_of([&] { Backend::Operator::check(operation, call_of(inputs, output)); });
    }

    /// Describes the output if it is empty. If this throws, the function is as it was.
    template <typename Input = Tensor>
    void set_up(const Operation &operation, const std::vector<Operand<Input>> &inputs, Tensor *output) {
        const Call call = call_of(inputs, info_of(output));
        ITensorPack tensors{{ACL_DST, output}};
        for (const Operand<Input> &input : inputs) {
            if (!input.number) tensors.add_const_tensor(input_id(tensors.size() - 1), input.tensor);
        }
        describe_output(operation, call, info_of(output));
        this->bind(typename Backend::Operator(operation, call), std::move(tensors));
    }

private:
    static std::string full_name() { return std::string(Backend::prefix) + Derived::name; }
    static ITensorInfo *info_of(const ITensor *tensor) { return tensor != nullptr ? tensor->info() : nullptr; }
    static const ITensorInfo *info_of(const ITensorInfo *info) { return info; }

    template <typename Operands>
    static Call call_of(const Operands &operands, const ITensorInfo *output) {
        Call call{full_name(), {}, output};
        for (size_t position = 0; position < operands.size(); ++position) {
            if (const std::optional<PixelValue> &number = operands[position].number) {
                call.scalars.push_back({position, *number});
            } else {
                call.inputs.push_back(info_of(operands[position].tensor));
            }
        }
        return call;
    }
};

} // namespace arm_compute::functions
