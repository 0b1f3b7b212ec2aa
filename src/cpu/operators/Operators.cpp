#include "src/cpu/operators/Operators.h"

#include "src/cpu/kernels/CopyKernel.h"
#include "src/cpu/kernels/ElementwiseKernel.h"
#include "src/cpu/kernels/ProductKernel.h"
#include "src/cpu/kernels/ReductionKernel.h"
#include "src/cpu/kernels/ReshapeKernel.h"
#include "src/cpu/kernels/SoftmaxKernel.h"
#include "src/cpu/kernels/image/ImageKernels.h"
#include "src/cpu/kernels/layers/LayerKernel.h"
#include "src/ops/Checks.h"
#include "src/ops/Forms.h"

namespace arm_compute::cpu {
namespace {

std::unique_ptr<ICPPKernel> kernel_for(const ops::Map &map, const Call &call) {
    return std::make_unique<ElementwiseKernel>(map, call);
}
std::unique_ptr<ICPPKernel> kernel_for(const ops::Move &move, const Call &call) {
    return std::make_unique<CopyKernel>(move, call);
}
std::unique_ptr<ICPPKernel> kernel_for(const ops::Reflow &reflow, const Call &call) {
    return std::make_unique<ReshapeKernel>(reflow, call);
}
std::unique_ptr<ICPPKernel> kernel_for(const ops::Fold &fold, const Call &call) {
    return std::make_unique<ReductionKernel>(fold, call);
}
std::unique_ptr<ICPPKernel> kernel_for(const ops::Normalization &normalization, const Call &call) {
    return std::make_unique<SoftmaxKernel>(normalization, call);
}
std::unique_ptr<ICPPKernel> kernel_for(const ops::Product &product, const Call &call) {
    return std::make_unique<ProductKernel>(product, call);
}
std::unique_ptr<ICPPKernel> kernel_for(const ops::Convolving &convolving, const Call &call) {
    return convolution_kernel(convolving, call);
}
std::unique_ptr<ICPPKernel> kernel_for(const ops::ChannelFold &fold, const Call &call) {
    return channel_kernel(fold, call);
}
std::unique_ptr<ICPPKernel> kernel_for(const auto &image_form, const Call &call) {
    return image_kernel(image_form, call);
}

} // namespace

std::unique_ptr<ICPPKernel> make_kernel(const Operation &operation, const Call &call) {
    ops::require_described(operation, call);
    return std::visit([&](const auto &specific) { return kernel_for(ops::lower(specific, call), call); }, operation);
}

} // namespace arm_compute::cpu
