// A kernel is configured on infos and run on whatever a pack holds. This checks, at each run, that the two agree.
#pragma once

#include "arm_compute/core/ITensorPack.h"
#include "arm_compute/core/Operation.h"

namespace arm_compute::ops {

/// A kernel's tensors as they were configured. The output is number 0, and the inputs follow.
class Roster {
public:
    struct Rules {
        bool allows_in_place = false;
        /// Whether the kernel holds only for the quantisation that the tensors have now.
        bool uses_quantization = false;
    };

    /// Covers the output, and `inputs` of the call's inputs from `first_input` on.
    Roster(const Call &call, const Rules &rules, size_t first_input, size_t inputs);

    size_t size() const { return _infos.size(); }
    const TensorInfo &operator[](size_t operand) const { return _infos[operand]; }

    /// Throws if the tensor is missing, or differs from its info in more than strides.
    const ITensor &find(const ITensorPack &tensors, size_t operand) const;
    /// Whether an input, given with its first element, is the output. Throws if they overlap in any other way.
    bool is_in_place(size_t operand, const ITensorInfo &input, const uint8_t *input_first, const ITensorInfo &output,
                     const uint8_t *output_first) const;

    [[noreturn]] void refuse(size_t operand, const std::string &problem) const;
    [[noreturn]] void refuse_without_memory(size_t operand) const;

private:
    void check_info(size_t operand, const ITensorInfo &given) const;

    size_t _first_input;
    Rules _rules;
    std::string _function;
    std::vector<std::string> _names;
    std::vector<TensorInfo> _infos;
};

} // namespace arm_compute::ops
