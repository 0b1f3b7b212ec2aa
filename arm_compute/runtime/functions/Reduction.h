// Functions that work along dimensions. Their results do not depend on the number of threads.
#pragma once

#include "arm_compute/runtime/functions/Function.h"

#include <climits>
#include <memory>

namespace arm_compute {
class IMemoryManager;
}

namespace arm_compute::functions {

/// Reduces one dimension.
template <typename Backend>
class ReduceAxis : public Function<ReduceAxis<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "ReductionOperation";

    /// No working memory is needed, so none is managed.
    ReduceAxis(const std::shared_ptr<IMemoryManager> & /*manager*/ = nullptr) {}

    void configure(const Tensor *input, Tensor *output, unsigned int axis, ReductionOperation op,
                   bool keep_dims = true) {
        this->set_up(op::Reduce{op, Coordinates(std::min<unsigned int>(axis, INT_MAX)), keep_dims}, {input}, output);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output, unsigned int axis,
                           ReductionOperation op, bool keep_dims = true) {
        return ReduceAxis::check(op::Reduce{op, Coordinates(std::min<unsigned int>(axis, INT_MAX)), keep_dims}, {input},
                                 output);
    }
};

/// Reduces several dimensions at once, or by default the whole tensor; see op::Reduce.
template <typename Backend>
class Reduce : public Function<Reduce<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "Reduce";

    void configure(const Tensor *input, Tensor *output, ReductionOperation op,
                   const std::optional<Coordinates> &axes = {}, bool keep_dims = false) {
        this->set_up(op::Reduce{op, axes, keep_dims}, {input}, output);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output, ReductionOperation op,
                           const std::optional<Coordinates> &axes = {}, bool keep_dims = false) {
        return Reduce::check(op::Reduce{op, axes, keep_dims}, {input}, output);
    }
};

/// The mean over the listed dimensions.
template <typename Backend>
class ReduceMean : public Function<ReduceMean<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "ReduceMean";

    /// No working memory is needed, so none is managed.
    ReduceMean(const std::shared_ptr<IMemoryManager> & /*manager*/ = nullptr) {}

    void configure(const Tensor *input, const Coordinates &reduction_axis, bool keep_dims, Tensor *output) {
        this->set_up(op::Reduce{ReductionOperation::MEAN_SUM, reduction_axis, keep_dims}, {input}, output);
    }

    static Status validate(const ITensorInfo *input, const Coordinates &reduction_axis, bool keep_dims,
                           const ITensorInfo *output) {
        return ReduceMean::check(op::Reduce{ReductionOperation::MEAN_SUM, reduction_axis, keep_dims}, {input}, output);
    }
};

/// The index of the first extreme along a dimension, which is dropped.
template <typename Backend>
class ArgMinMaxLayer : public Function<ArgMinMaxLayer<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "ArgMinMaxLayer";

    /// No working memory is needed, so none is managed.
    ArgMinMaxLayer(const std::shared_ptr<IMemoryManager> & /*manager*/ = nullptr) {}

    void configure(const Tensor *input, int axis, Tensor *output, ReductionOperation op) {
        this->set_up(describe(axis, op), {input}, output);
    }

    static Status validate(const ITensorInfo *input, int axis, const ITensorInfo *output, ReductionOperation op) {
        return status_of([&] { ArgMinMaxLayer::check(describe(axis, op), {input}, output).throw_if_error(); });
    }

private:
    static op::Reduce describe(int axis, ReductionOperation op) {
        if (op != ReductionOperation::ARG_IDX_MIN && op != ReductionOperation::ARG_IDX_MAX)
            throw_error("%s%s: op must be ARG_IDX_MIN or ARG_IDX_MAX, got another reduction", Backend::prefix, name);
        return {op, Coordinates(axis)};
    }
};

/// See op::Softmax. A negative axis counts from the rank, so -1 is the outermost. The output may be the input.
template <typename Backend, bool IsLog>
class SoftmaxLayer : public Function<SoftmaxLayer<Backend, IsLog>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = IsLog ? "LogSoftmaxLayer" : "SoftmaxLayer";

    /// The scheduler supplies its working memory.
    SoftmaxLayer(const std::shared_ptr<IMemoryManager> & /*manager*/ = nullptr) {}

    void configure(const Tensor *input, Tensor *output, float beta = 1, int32_t axis = 0) {
        this->set_up(op::Softmax{beta, axis, IsLog}, {input}, output);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output, float beta = 1, int32_t axis = 0) {
        return SoftmaxLayer::check(op::Softmax{beta, axis, IsLog}, {input}, output);
    }
};

} // namespace arm_compute::functions
