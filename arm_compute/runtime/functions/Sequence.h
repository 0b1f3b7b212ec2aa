#pragma once

#include "arm_compute/runtime/Pipeline.h"
#include "arm_compute/runtime/functions/Function.h"

#include <deque>

namespace arm_compute::functions {

/// The base of a function that is several operations, run as a pipeline.
template <typename Derived, typename Backend>
class Sequence : public IFunction {
public:
    void run() override { _pipeline.run(); }
    void prepare() override {
        for (Stage &stage : _stages) stage.prepare();
    }
    std::vector<Step> steps() const override { return _pipeline.steps(); }

protected:
    struct Stage : Function<Derived, Backend> {
        using Function<Derived, Backend>::check;
        using Function<Derived, Backend>::set_up;
    };
    using Stages = std::deque<Stage>;

    void adopt(Stages stages) {
        std::vector<IFunction *> functions(stages.size());
        for (size_t i = 0; i < stages.size(); ++i) functions[i] = &stages[i];
        _pipeline = Pipeline(std::move(functions));
        _stages.swap(stages);
    }

private:
    /// At first one that is not configured, and says so when it is run.
    Stages _stages = Stages(1);
    Pipeline _pipeline{&_stages[0]};
};

} // namespace arm_compute::functions
