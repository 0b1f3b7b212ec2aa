#pragma once

#include "arm_compute/core/Expression.h"
#include "arm_compute/runtime/GPU/Scheduler.h"
#include "arm_compute/runtime/Pipeline.h"

namespace arm_compute {

/// Computes formulas in one kernel, and what they have in common once. Its steps are the formulas' ops, so it fuses
/// with its neighbours in a pipeline too. It is NEElementwise, CLElementwise and CUDAElementwise.
class MUNTIN_API Formula : public IFunction {
public:
    struct Output {
        Expression formula;
        /// If it has a type, the result is cast or quantised to that. It may be one of the inputs.
        ITensor *tensor;
    };

    Formula(Formula &&other) noexcept;
    Formula &operator=(Formula &&other) noexcept;
    ~Formula() override;

    /// Every formula reads the tensors as they were before the run. If this throws, the function is as it was.
    void configure(const std::vector<Output> &outputs);
    void configure(const Expression &formula, ITensor *output) { configure({{formula, output}}); }

    void run() override;
    std::vector<Step> steps() const override;
    /// See Pipeline::describe().
    std::string describe();

protected:
    /// The scheduler is null for the CPU.
    Formula(const char *name, gpu::Scheduler *scheduler);

    /// What configure() would throw.
    static Status check(const char *name, gpu::Scheduler *scheduler, const std::vector<Output> &outputs);

private:
    class Steps;

    Steps &configured() const;

    const char *_name;
    gpu::Scheduler *_scheduler;
    std::unique_ptr<Steps> _steps;
};

/// `Backend` has the name of its Formula, and gives its scheduler.
template <typename Backend>
class FormulaOn : public Formula {
public:
    FormulaOn() : Formula(Backend::formula_name, Backend::scheduler()) {}

    static Status validate(const std::vector<Output> &outputs) {
        return check(Backend::formula_name, Backend::scheduler(), outputs);
    }
    static Status validate(const Expression &formula, ITensor *output) { return validate({{formula, output}}); }
};

} // namespace arm_compute
