// CUDA device 0, if there is one.
#include "arm_compute/runtime/CUDA/CUDAScheduler.h"
#include "tests/validation/Target.h"

namespace arm_compute::test {

std::vector<std::string> target_names() { return {"cuda"}; }

Target enter_target(size_t /*index*/) {
    return {.gpu = &CUDAScheduler::get(), .absence = CUDAScheduler::devices().empty() ? "there is no CUDA device" : ""};
}

} // namespace arm_compute::test
