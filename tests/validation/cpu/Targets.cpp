// Each instruction set up to the active one, on three threads.
#include "arm_compute/runtime/Scheduler.h"
#include "src/core/Isa.h"
#include "tests/validation/Target.h"

namespace arm_compute::test {

std::vector<std::string> target_names() {
    std::vector<std::string> names;
    for (int level = 0; level <= static_cast<int>(active_isa()); ++level)
        names.emplace_back(isa_name(static_cast<Isa>(level)));
    return names;
}

Target enter_target(size_t index) {
    set_active_isa(static_cast<Isa>(index));
    Scheduler::get().set_num_threads(3);
#ifdef __arm__
    return {.keeps_f32_subnormals = false};
#else
    return {};
#endif
}

} // namespace arm_compute::test
