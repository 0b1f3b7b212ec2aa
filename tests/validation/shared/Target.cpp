#include "tests/validation/Target.h"

#include "arm_compute/runtime/GPU/Function.h"
#include "arm_compute/runtime/NEON/NEOperator.h"

namespace arm_compute::test {
namespace {

gpu::Rows whole_buffer(const ITensor &tensor) {
    const size_t bytes = tensor.info()->total_size();
    return {0, bytes, tensor.buffer(), bytes, bytes, 1};
}

} // namespace

Target &target() {
    static Target current;
    return current;
}

void run_on_target(const Operation &operation, const Call &call, ITensorPack &tensors) {
    const auto is_refused = [&] { return !status_of([&] { gpu::Operator::check(*target().gpu, operation, call); }); };
    if (target().gpu == nullptr || (!target().has_f64 && is_refused())) return NEOperator(operation, call).run(tensors);
    std::map<const ITensor *, DeviceTensor> twins;
    ITensorPack pack;
    for (const ITensorPack::PackElement &element : tensors) {
        if (std::holds_alternative<op::ImageToTensor>(operation) && element.id == input_id(call.inputs.size() - 1)) {
            pack.add_const_tensor(element.id, element.ctensor);
            continue;
        }
        DeviceTensor &twin = twins[element.ctensor];
        twin.allocator()->init(*element.ctensor->info());
        twin.allocator()->allocate();
        twin.memory()->write(whole_buffer(*element.ctensor));
        pack.add_tensor(element.id, &twin);
    }
    gpu::Operator(*target().gpu, operation, call).run(pack);
    const ITensor *output = tensors.get_tensor(ACL_DST);
    twins[output].memory()->read(whole_buffer(*output));
}

void run_operation(const Operation &operation, const std::vector<const ITensor *> &inputs, ITensor &output) {
    Call call{"test", {}, output.info()};
    ITensorPack pack{{ACL_DST, &output}};
    for (const ITensor *input : inputs) {
        pack.add_const_tensor(input_id(call.inputs.size()), input);
        call.inputs.push_back(input->info());
    }
    run_on_target(operation, call, pack);
}

} // namespace arm_compute::test
