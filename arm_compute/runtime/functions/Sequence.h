#pragma once

#include "arm_compute/runtime/IFunction.h"
#include "arm_compute/runtime/functions/Function.h"

#include <deque>

namespace arm_compute::functions {

/// The base of a function that is several operations, one after another.
template <typename Derived, typename Backend>
class Sequence : public IFunction {
public:
    void run() override {
        for (Stage &stage : _stages) stage.run();
    }

    std::vector<Step> steps() const override {
        std::vector<Step> all;
        for (const Stage &stage : _stages) {
            for (const Step &step : stage.steps()) all.push_back(step);
        }
        return all;
    }

protected:
    struct Stage : Function<Derived, Backend> {
        using Function<Derived, Backend>::check;
        using Function<Derived, Backend>::set_up;
    };
    using Stages = std::deque<Stage>;

    void adopt(Stages stages) { _stages = std::move(stages); }

private:
    /// At first one that is not configured, and says so when it is run.
    Stages _stages = Stages(1);
};

} // namespace arm_compute::functions
