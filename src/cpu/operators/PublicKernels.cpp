// The kernels that applications schedule by hand. Each is a name and a signature over an operation's own kernel.
#include "arm_compute/core/NEON/kernels/NELogicalKernel.h"
#include "arm_compute/core/NEON/kernels/NETransposeKernel.h"
#include "src/cpu/operators/Operators.h"

namespace arm_compute {
namespace {

op::Elementwise logical_operation(LogicalOperation op) {
    switch (op) {
    case LogicalOperation::And: return {ElementwiseOp::LogicalAnd};
    case LogicalOperation::Or: return {ElementwiseOp::LogicalOr};
    case LogicalOperation::Not: return {ElementwiseOp::LogicalNot};
    default: throw_error("NELogicalKernel: op must be And, Or or Not, got Unknown");
    }
}

std::vector<const ITensorInfo *> logical_inputs(const ITensorInfo *input1, const ITensorInfo *input2,
                                                LogicalOperation op) {
    if (op == LogicalOperation::Not && input2 == nullptr) return {input1};
    return {input1, input2};
}

} // namespace

void NEOperationKernel::set_up(const Operation &operation, std::vector<const ITensorInfo *> inputs,
                               ITensorInfo *output) {
    const Call call{name(), std::move(inputs), output};
    describe_output(operation, call, output);
    _kernel = cpu::make_kernel(operation, call);
    configure(_kernel->window(), _kernel->traits());
}

void NEOperationKernel::run_op(ITensorPack &tensors, const Window &window, const ThreadInfo &info) {
    kernel().run_op(tensors, &window == &this->window() ? kernel().window() : window, info);
}

Window NEOperationKernel::input_window(int id, const ITensorInfo &input, const Window &output) const {
    return kernel().input_window(id, input, output);
}

ICPPKernel &NEOperationKernel::kernel() const {
    if (_kernel == nullptr) throw_error("%s: is not configured; call configure() first", name());
    return *_kernel;
}

void NELogicalKernel::configure(const ITensorInfo *input1, const ITensorInfo *input2, ITensorInfo *output,
                                LogicalOperation op) {
    set_up(logical_operation(op), logical_inputs(input1, input2, op), output);
}

Status NELogicalKernel::validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output,
                                 LogicalOperation op) {
    return status_of([&] {
        infer_output(logical_operation(op), {NELogicalKernel().name(), logical_inputs(input1, input2, op), output});
    });
}

void NETransposeKernel::configure(const ITensorInfo *input, ITensorInfo *output) {
    set_up(op::transpose, {input}, output);
}

Status NETransposeKernel::validate(const ITensorInfo *input, const ITensorInfo *output) {
    return status_of([&] { infer_output(op::transpose, {NETransposeKernel().name(), {input}, output}); });
}

} // namespace arm_compute
