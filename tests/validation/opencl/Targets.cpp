// The default OpenCL device. It is a failure if there is none, since the set-up installs one.
#include "arm_compute/runtime/CL/CLScheduler.h"
#include "tests/validation/Target.h"

namespace arm_compute::test {

std::vector<std::string> target_names() { return {"opencl"}; }

Target enter_target(size_t /*index*/) {
    CLScheduler &scheduler = CLScheduler::get();
    const cl_device_fp_config floats =
        scheduler.queue().getInfo<CL_QUEUE_DEVICE>().getInfo<CL_DEVICE_SINGLE_FP_CONFIG>();
    return {.gpu = &scheduler,
            .has_f64 = scheduler.driver()->traits().has_f64,
            .keeps_f32_subnormals = (floats & CL_FP_DENORM) != 0,
            .divides_f32_exactly = (floats & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) != 0};
}

} // namespace arm_compute::test
