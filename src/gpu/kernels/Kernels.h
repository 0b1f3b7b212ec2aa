// A kernel for each form of operation.
#pragma once

#include "src/gpu/kernels/Kernel.h"
#include "src/ops/Forms.h"
#include "src/ops/Fusion.h"

namespace arm_compute::gpu {

std::unique_ptr<Kernel> kernel_for(Device &device, const ops::Map &map, const Call &call);
/// Compiles only if it is run, which one that a pipeline merges never is.
std::unique_ptr<Kernel> lazy_kernel_for(Device &device, const ops::Map &map, const Call &call);
std::unique_ptr<Kernel> kernel_for(Device &device, ops::Fused fused);
std::unique_ptr<Kernel> kernel_for(Device &device, const ops::Move &move, const Call &call);
std::unique_ptr<Kernel> kernel_for(Device &device, const ops::Reflow &reflow, const Call &call);
std::unique_ptr<Kernel> kernel_for(Device &device, const ops::Fold &fold, const Call &call);
std::unique_ptr<Kernel> kernel_for(Device &device, const ops::Normalization &normalization, const Call &call);
std::unique_ptr<Kernel> kernel_for(Device &device, const ops::Product &product, const Call &call);
std::unique_ptr<Kernel> kernel_for(Device &device, const ops::Stencil &stencil, const Call &call);
std::unique_ptr<Kernel> kernel_for(Device &device, const ops::Scaling &scaling, const Call &call);
std::unique_ptr<Kernel> kernel_for(Device &device, const ops::Warping &warping, const Call &call);
std::unique_ptr<Kernel> kernel_for(Device &device, const ops::Tensorizing &form, const Call &call);
std::unique_ptr<Kernel> kernel_for(Device &device, const ops::Checked<op::ConvertColor> &conversion, const Call &call);
std::unique_ptr<Kernel> kernel_for(Device &device, const ops::Checked<op::TableLookup> &lookup, const Call &call);

} // namespace arm_compute::gpu
