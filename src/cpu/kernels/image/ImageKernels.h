// A kernel for each form of image operation.
#pragma once

#include "arm_compute/core/CPP/ICPPKernel.h"
#include "src/ops/image/Analysis.h"
#include "src/ops/image/Color.h"
#include "src/ops/image/Filter.h"
#include "src/ops/image/Geometry.h"
#include "src/ops/image/Tensorizing.h"

namespace arm_compute::cpu {

std::unique_ptr<ICPPKernel> image_kernel(const ops::Stencil &stencil, const Call &call);
std::unique_ptr<ICPPKernel> image_kernel(const ops::Scaling &scaling, const Call &call);
std::unique_ptr<ICPPKernel> image_kernel(const ops::Warping &warping, const Call &call);
std::unique_ptr<ICPPKernel> image_kernel(const ops::Checked<op::ConvertColor> &conversion, const Call &call);
std::unique_ptr<ICPPKernel> image_kernel(const ops::Tensorizing &form, const Call &call);
std::unique_ptr<ICPPKernel> image_kernel(const ops::Checked<op::TableLookup> &lookup, const Call &call);
std::unique_ptr<ICPPKernel> image_kernel(const ops::Checked<op::Histogram> &histogram, const Call &call);
std::unique_ptr<ICPPKernel> image_kernel(const ops::Checked<op::Integral> &integral, const Call &call);
std::unique_ptr<ICPPKernel> image_kernel(const ops::Checked<op::MarkEdges> &marking, const Call &call);
std::unique_ptr<ICPPKernel> image_kernel(const ops::Checked<op::TraceEdges> &tracing, const Call &call);
std::unique_ptr<ICPPKernel> image_kernel(const ops::Checked<op::LabelComponents> &labelling, const Call &call);
std::unique_ptr<ICPPKernel> image_kernel(const ops::Checked<op::MeasureComponents> &measuring, const Call &call);
std::unique_ptr<ICPPKernel> image_kernel(const ops::Checked<op::HammingMatch> &matching, const Call &call);

} // namespace arm_compute::cpu
