#include "src/ops/Product.h"

#include "src/ops/Activation.h"
#include "src/ops/Arguments.h"
#include "src/ops/Checks.h"

namespace arm_compute::ops {

Product lower(const op::Gemm &gemm, const Call &call) {
    using enum DataType;
    require_input_count(call, std::clamp<size_t>(call.inputs.size(), 2, 3));
    common_type(call, TypeSet(F32));
    for (size_t i = 0; i < call.inputs.size(); ++i) require_channels(call, i, 1);
    TensorShape a = call.inputs[0]->tensor_shape();
    TensorShape b = call.inputs[1]->tensor_shape();
    const size_t rows = a[gemm.transposes_a ? 0 : 1];
    const size_t depth = a[gemm.transposes_a ? 1 : 0];
    const size_t columns = b[gemm.transposes_b ? 1 : 0];
    if (b[gemm.transposes_b ? 0 : 1] != depth)
        refuse(call, "input2 must have an extent of ", depth, " in dimension ", gemm.transposes_b ? 0 : 1,
               " to follow input1's ", a, ", got ", b);
    const TensorShape shape =
        TensorShape::broadcast_shape(a.set(0, columns).set(1, rows), b.set(0, columns).set(1, rows));
    if (shape.num_dimensions() == 0)
        refuse(call, "input2 must have batches that broadcast with those of ", call.inputs[0]->tensor_shape(), ", got ",
               call.inputs[1]->tensor_shape());

    const float beta = call.inputs.size() == 3 ? gemm.beta : 0;
    if (beta != 0) {
        const TensorShape &addend = call.inputs[2]->tensor_shape();
        if (!have_same_extents(TensorShape::broadcast_shape(shape, addend), shape))
            refuse(call, "input3 must broadcast to shape ", shape, ", got ", addend);
    }
    Program activation{{F32}};
    finish(activation, call, gemm.activation, {F32});
    return {described(call, shape, 1, {F32}),
            gemm.alpha,
            beta,
            {gemm.transposes_a, gemm.transposes_b},
            std::move(activation)};
}

Program Product::after() const {
    if (beta == 0) return activation;
    Program all{{DataType::F32, DataType::F32}};
    all.apply(
        activation,
        all.add({ElementwiseOp::Add, DataType::F32, {0, all.then(ElementwiseOp::Linear, {.real = {beta, -0.}})}}));
    return all;
}

} // namespace arm_compute::ops
