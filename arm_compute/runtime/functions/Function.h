// A function is declared once, as a template on its back end. It turns its parameters into an Operation and leaves
// the rest to this base, so that validate() and configure() cannot disagree.
#pragma once

#include "arm_compute/core/ITensorPack.h"
#include "arm_compute/core/Operation.h"

#include <string>
#include <vector>

namespace arm_compute::functions {

/// `Derived` gives its name, without the back end's prefix, as Derived::name.
template <typename Derived, typename Backend>
class Function : public Backend::Function {
public:
    Function() : Backend::Function(full_name()) {}

protected:
    using Tensor = typename Backend::Tensor;

    static Status check(const Operation &operation, std::vector<const ITensorInfo *> inputs,
                        const ITensorInfo *output) {
        return status_of([&] { infer_output(operation, {full_name(), std::move(inputs), output}); });
    }

    /// Describes the output if it is empty. If this throws, the function is as it was.
    void set_up(const Operation &operation, const std::vector<const Tensor *> &inputs, Tensor *output) {
        Call call{full_name(), {}, info_of(output)};
        ITensorPack tensors{{ACL_DST, output}};
        for (const Tensor *input : inputs) {
            tensors.add_const_tensor(input_id(call.inputs.size()), input);
            call.inputs.push_back(info_of(input));
        }
        describe_output(operation, call, info_of(output));
        this->bind(typename Backend::Operator(operation, call), std::move(tensors));
    }

private:
    static std::string full_name() { return std::string(Backend::prefix) + Derived::name; }
    static ITensorInfo *info_of(const Tensor *tensor) { return tensor != nullptr ? tensor->info() : nullptr; }
};

} // namespace arm_compute::functions
