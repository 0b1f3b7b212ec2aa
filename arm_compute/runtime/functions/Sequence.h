#pragma once

#include "arm_compute/runtime/Pipeline.h"
#include "arm_compute/runtime/Tensor.h"
#include "arm_compute/runtime/functions/Function.h"

#include <deque>

namespace arm_compute::functions {

/// The base of a function that is several operations, run as a pipeline.
template <typename Derived, typename Backend>
class Sequence : public IFunction {
public:
    void run() override { _pipeline.run(); }
    void prepare() override {
        for (Stage &stage : _own.stages) stage.prepare();
    }
    std::vector<Step> steps() const override { return _pipeline.steps(); }

protected:
    struct Stage : Function<Derived, Backend> {
        using Function<Derived, Backend>::check;
        using Function<Derived, Backend>::set_up;
    };

    /// The stages of a configuration that is being made, and the tensors between them, which have no memory.
    struct Draft {
        /// Null for a null info.
        Tensor *tensor(const ITensorInfo *info) {
            if (info == nullptr) return nullptr;
            tensors.emplace_back().allocator()->init(*info);
            return &tensors.back();
        }
        Tensor *tensor(const TensorShape &shape, DataType type) {
            const TensorInfo info(shape, 1, type);
            return tensor(&info);
        }

        /// Returns the output.
        ITensor *add(const Operation &operation, const std::vector<Operand<ITensor>> &inputs, ITensor *output) {
            stages.emplace_back().set_up(operation, inputs, output);
            return output;
        }
        ITensor *add(const Operation &operation, const std::vector<Operand<ITensor>> &inputs) {
            return add(operation, inputs, &tensors.emplace_back());
        }

        std::deque<Stage> stages;
        std::deque<Tensor> tensors{};
    };

    void adopt(Draft draft) {
        std::vector<IFunction *> functions(draft.stages.size());
        for (size_t i = 0; i < functions.size(); ++i) functions[i] = &draft.stages[i];
        _pipeline = Pipeline(std::move(functions));
        _own = std::move(draft);
    }

private:
    /// At first one that is not configured, and says so when it is run.
    Draft _own{std::deque<Stage>(1)};
    Pipeline _pipeline{&_own.stages[0]};
};

} // namespace arm_compute::functions
