#include "arm_compute/runtime/Pipeline.h"

#include "src/runtime/pipeline/Plan.h"

namespace arm_compute {

Pipeline::Pipeline() = default;
Pipeline::Pipeline(std::initializer_list<IFunction *> functions) : Pipeline(std::vector(functions)) {}
Pipeline::Pipeline(Pipeline &&other) noexcept = default;
Pipeline &Pipeline::operator=(Pipeline &&other) noexcept = default;
Pipeline::~Pipeline() = default;

Pipeline::Pipeline(std::vector<IFunction *> functions) : _functions(std::move(functions)) {
    if (const auto missing = std::ranges::find(_functions, nullptr); missing != _functions.end())
        throw_error("Pipeline: function %td must not be null", missing - _functions.begin() + 1);
}

void Pipeline::prepare() {
    if (_plan && _plan->still_holds()) return;
    _plan.reset();
    std::vector<IFunction *> all;
    list_functions(all);
    _plan = std::make_unique<pipeline::Plan>(all);
}

// NOLINTNEXTLINE(misc-no-recursion): pipelines nest
void Pipeline::list_functions(std::vector<IFunction *> &all) const {
    for (IFunction *function : _functions) {
        const auto *inner = dynamic_cast<const Pipeline *>(function);
        inner != nullptr ? inner->list_functions(all) : all.push_back(function);
    }
}

void Pipeline::run() {
    Pipeline::prepare();
    _plan->run(_is_profiling);
}

std::vector<Step> Pipeline::steps() const {
    std::vector<Step> all;
    for (const IFunction *function : _functions) {
        std::vector<Step> own = function->steps();
        if (own.empty()) return {};
        std::ranges::move(own, std::back_inserter(all));
    }
    return all;
}

std::string Pipeline::describe() {
    Pipeline::prepare();
    return _plan->describe();
}

size_t Pipeline::scratch_bytes() {
    Pipeline::prepare();
    return _plan->scratch_bytes();
}

size_t Pipeline::arena_bytes() {
    Pipeline::prepare();
    return _plan->arena_bytes();
}

void Pipeline::set_profiling(bool is_on) {
    if (_plan && is_on != _is_profiling) _plan->reset_clocks();
    _is_profiling = is_on;
}

} // namespace arm_compute
