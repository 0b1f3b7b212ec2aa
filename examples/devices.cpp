// Lists what Muntin can run on here.
#include "utils/Targets.h"

#include <iostream>

using namespace arm_compute;

namespace {

void list(const char *target, const std::vector<std::string> &names) {
    for (const std::string &name : names) std::cout << target << ": " << name << '\n';
    // Asking for the default device says why there is none.
    const auto describe = []<typename Target>(Target) { Target::description(); };
    if (names.empty())
        std::cout << target << ": none ("
                  << status_of([&] { utils::visit_target(target, describe); }).error_description() << ")\n";
}

} // namespace

int main() try {
    std::vector<std::string> opencl;
    std::vector<std::string> cuda;
#ifdef MUNTIN_OPENCL
    for (const cl::Device &device : CLScheduler::devices())
        opencl.push_back(device.getInfo<CL_DEVICE_NAME>() + "; " + device.getInfo<CL_DEVICE_VERSION>());
#endif
#ifdef MUNTIN_CUDA
    cuda = CUDAScheduler::devices();
#endif
    list("cpu", {utils::CpuTarget::description()});
    list("opencl", opencl);
    list("cuda", cuda);
} catch (const std::exception &error) {
    std::cerr << "devices: " << error.what() << '\n';
    return 1;
}
