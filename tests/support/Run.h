#pragma once

#include "arm_compute/runtime/NEON/NEOperator.h"

namespace arm_compute::test {

/// Configures an operation on tensors that are described and have memory, and runs it once.
inline void run_operation(const Operation &operation, const std::vector<const ITensor *> &inputs, ITensor &output) {
    Call call{"test", {}, output.info()};
    ITensorPack pack{{ACL_DST, &output}};
    for (const ITensor *input : inputs) {
        pack.add_const_tensor(input_id(call.inputs.size()), input);
        call.inputs.push_back(input->info());
    }
    NEOperator(operation, call).run(pack);
}

} // namespace arm_compute::test
