// What the operations that measure and match mean.
#pragma once

#include "src/ops/image/Image.h"

namespace arm_compute::ops {

Checked<op::TableLookup> lower(const op::TableLookup &lookup, const Call &call);
Checked<op::Histogram> lower(const op::Histogram &histogram, const Call &call);
Checked<op::Integral> lower(const op::Integral &integral, const Call &call);
Checked<op::MarkEdges> lower(const op::MarkEdges &marking, const Call &call);
Checked<op::TraceEdges> lower(const op::TraceEdges &tracing, const Call &call);
Checked<op::LabelComponents> lower(const op::LabelComponents &labelling, const Call &call);
Checked<op::MeasureComponents> lower(const op::MeasureComponents &measuring, const Call &call);
Checked<op::HammingMatch> lower(const op::HammingMatch &matching, const Call &call);

} // namespace arm_compute::ops
