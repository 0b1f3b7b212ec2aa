#include "src/gpu/cuda/Compiler.h"

#include "arm_compute/core/Error.h"
#include "src/core/Text.h"
#include "src/gpu/cuda/Libraries.h"
#include "src/gpu/source/Files.h"

#include <algorithm>
#include <vector>

namespace arm_compute::gpu {
namespace {

/// By default NVRTC would contract a product and a sum. Its division, square root and subnormals are IEEE's already.
constexpr const char *exactness = "--fmad=false";

/// The newest that NVRTC knows, and that is no newer than the device.
int nearest_capability(int capability) {
    int count = 0;
    MUNTIN_CHECKED(nvrtc, nvrtcGetNumSupportedArchs, &count);
    std::vector<int> known(static_cast<size_t>(count));
    MUNTIN_CHECKED(nvrtc, nvrtcGetSupportedArchs, known.data()); // in ascending order
    const auto newer = std::ranges::upper_bound(known, capability);
    if (newer == known.begin())
        throw_error("CUDA: this toolkit needs a device of compute capability %d or more, got %d", *newer, capability);
    return *(newer - 1);
}

} // namespace

DeviceTraits cuda_traits(const std::string &name, int capability, int driver_version) {
    return {name,
            text(name, " sm_", capability, " driver ", driver_version, " toolkit ", CUDA_VERSION, " ", exactness),
            std::string(files::CudaPrelude),
            48 << 10,
            true,
            false};
}

std::string compile_for_cuda(const std::string &source, int capability) {
    const int nearest = nearest_capability(capability);
    const std::string architecture = text("--gpu-architecture=", nearest == capability ? "sm_" : "compute_", nearest);
    nvrtcProgram program = nullptr;
    MUNTIN_CHECKED(nvrtc, nvrtcCreateProgram, &program, source.c_str(), "muntin.cu", 0, nullptr, nullptr);
    const std::unique_ptr<nvrtcProgram, decltype(NvrtcLibrary::nvrtcDestroyProgram)> owner(&program,
                                                                                           nvrtc().nvrtcDestroyProgram);
    const auto fetch = [&](auto get_size, auto get) {
        size_t size = 0;
        nvrtc().check(get_size(program, &size), "reading NVRTC's result");
        std::string bytes(size, '\0');
        nvrtc().check(get(program, bytes.data()), "reading NVRTC's result");
        return bytes;
    };

    const std::array options{architecture.c_str(), exactness, "--std=c++17", "--disable-warnings"};
    const nvrtcResult result = nvrtc().nvrtcCompileProgram(program, static_cast<int>(options.size()), options.data());
    if (result != NVRTC_SUCCESS) {
        throw std::runtime_error(text("CUDA: a kernel did not compile, with ", nvrtc().nvrtcGetErrorString(result),
                                      ":\n",
                                      fetch(nvrtc().nvrtcGetProgramLogSize, nvrtc().nvrtcGetProgramLog).c_str()));
    }
    return nearest == capability ? fetch(nvrtc().nvrtcGetCUBINSize, nvrtc().nvrtcGetCUBIN)
                                 : fetch(nvrtc().nvrtcGetPTXSize, nvrtc().nvrtcGetPTX);
}

} // namespace arm_compute::gpu
