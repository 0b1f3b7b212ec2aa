#pragma once

#include "arm_compute/runtime/Formula.h"
#include "arm_compute/runtime/Frame.h"
#include "arm_compute/runtime/NEON/NEOperator.h"

#include <string>

namespace arm_compute {

/// An NEOperator bound to tensors: the base of every CPU function, and a way to make one from a kernel.
class MUNTIN_API NEFunction : public IFunction {
public:
    /// Error messages start with `name`.
    explicit NEFunction(std::string name = "NEFunction") : _name(std::move(name)) {}

    void bind(NEOperator op, ITensorPack tensors);
    void run() override;
    void prepare() override;
    std::vector<Step> steps() const override;

private:
    void prepare_and_run();

    std::string _name;
    NEOperator _operator;
    ITensorPack _tensors;
    std::unique_ptr<Tensor> _prepared;
    std::shared_ptr<const void> _configuration;
    bool _is_prepared = false;
};

/// The CPU back end, as the function templates see it.
struct Cpu {
    using Tensor = ITensor;
    using Frame = arm_compute::Frame;
    using Operator = NEOperator;
    using Function = NEFunction;
    static constexpr const char *prefix = "NE";
    static constexpr const char *formula_name = "NEElementwise";
    static gpu::Scheduler *scheduler() { return nullptr; }
};

} // namespace arm_compute
