// What reductions and softmax mean. Each is a core on few types, between two elementwise programs.
#pragma once

#include "arm_compute/core/Operation.h"
#include "src/ops/Program.h"

#include <bitset>

namespace arm_compute::ops {

struct Fold {
    TensorInfo output;
    /// Never the mean, which is a sum that `after` divides.
    ReductionOperation op;
    std::bitset<MAX_DIMS> is_reduced;
    /// Where the output has each of the input's other dimensions.
    std::array<size_t, MAX_DIMS> output_dimension;
    /// From the input to the values that are folded. It may have no instructions.
    Program before;
    /// From the totals, or their S64 indices, to the output. It may have no instructions.
    Program after;

    DataType folded_type() const { return before.type_of(before.last()); }
    bool gives_indices() const {
        return op == ReductionOperation::ARG_IDX_MIN || op == ReductionOperation::ARG_IDX_MAX;
    }
};

/// What the running result of a fold is kept in, if floats may be as wide as `widest`.
DataType total_type(ReductionOperation op, DataType folded, DataType widest = DataType::F64);

struct Normalization {
    TensorInfo output;
    size_t axis;
    /// Not negative.
    double beta;
    bool is_log;
    /// From the input to F32 or F64, and from that to the output. Either may have no instructions.
    Program before;
    Program after;
};

/// With F32 as `widest`, only F64 inputs and the means of 64-bit integers are computed in F64.
Fold lower(const op::Reduce &reduce, const Call &call, DataType widest = DataType::F64);
Normalization lower(const op::Softmax &softmax, const Call &call);

} // namespace arm_compute::ops
