#pragma once

#include "arm_compute/runtime/IFunction.h"

#include <initializer_list>

namespace arm_compute {

namespace pipeline {
class Plan;
}

/// Runs configured functions as if one after another, with the same bits, in as few passes over memory as it can.
///
/// A tensor that one function writes and a later one reads needs no memory. If it has none, it is never stored whole
/// unless a function needs it so. The functions and their tensors must outlive the pipeline's runs.
class MUNTIN_API Pipeline : public IFunction {
public:
    Pipeline();
    Pipeline(std::initializer_list<IFunction *> functions);
    explicit Pipeline(std::vector<IFunction *> functions);
    Pipeline(Pipeline &&other) noexcept;
    Pipeline &operator=(Pipeline &&other) noexcept;
    ~Pipeline() override;

    /// Plans for the memory that the tensors have now. run() does so whenever it must.
    void prepare() override;
    void run() override;
    /// None if one of its functions lists none.
    std::vector<Step> steps() const override;

    /// What was fused, why each group ends, and the memory that it takes. It prepares the pipeline, as do these two.
    std::string describe();
    /// The most that a thread takes.
    size_t scratch_bytes();
    /// For the tensors without memory that are stored whole.
    size_t arena_bytes();

    /// While it is on, runs are timed, and describe() gives each stage's mean. On a GPU that waits for each stage.
    void set_profiling(bool is_on);

private:
    /// With those of any pipeline among them in its place.
    void list_functions(std::vector<IFunction *> &all) const;

    std::vector<IFunction *> _functions;
    std::unique_ptr<pipeline::Plan> _plan;
    bool _is_profiling = false;
};

} // namespace arm_compute
