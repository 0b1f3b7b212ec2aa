// What is to be computed, apart from where: the one description from which every back end builds its operator.
#pragma once

#include "arm_compute/core/ElementwiseTable.h"
#include "arm_compute/core/TensorInfo.h"
#include "arm_compute/core/experimental/Types.h"

#include <string>
#include <variant>
#include <vector>

namespace arm_compute {
namespace op {

/// A row of the elementwise table that needs no parameters, then an activation.
struct Elementwise {
    ElementwiseOp op;
    ActivationLayerInfo activation{};
};

/// a * b * scale. Floats take any scale. Integers take 1; 2^-n for n up to 15, rounding to zero; or 1/255, rounding
/// to nearest. Their product is exact until it is scaled, and then wraps or saturates.
struct Multiply {
    float scale;
    ConvertPolicy overflow;
    RoundingPolicy rounding;
    ActivationLayerInfo activation{};
};

/// Dimension i of the output is dimension order[i] of the input.
struct Permute {
    PermutationVector order;
};

inline constexpr Permute transpose{{1, 0}};

} // namespace op

using Operation = std::variant<op::Elementwise, op::Multiply, op::Permute>;

/// The tensors that an operation is applied to.
struct Call {
    /// Error messages start with this.
    std::string function;
    std::vector<const ITensorInfo *> inputs;
    const ITensorInfo *output;
};

/// The id in an ITensorPack of a call's input.
constexpr int input_id(size_t index) {
    return static_cast<int>(index) + (index <= ACL_SRC_6 ? ACL_SRC_0 : ACL_SRC_VEC);
}

/// Checks a call, and returns what its output must be. Throws an error that names the function and the argument.
MUNTIN_API TensorInfo infer_output(const Operation &operation, const Call &call);

/// infer_output(), which then fills in whatever `output`, the call's output, leaves open.
MUNTIN_API void describe_output(const Operation &operation, const Call &call, ITensorInfo *output);

} // namespace arm_compute
