#include "src/gpu/cuda/Libraries.h"

#include "arm_compute/core/Error.h"

#include <dlfcn.h>

namespace arm_compute::gpu {

Library::Library(const std::string &file, const char *advice) : _handle(dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL)) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): glibc keeps the message for each thread
    if (_handle == nullptr) throw_error("CUDA: %s; %s", dlerror(), advice);
}

void *Library::find(const char *name) const {
    void *function = dlsym(_handle, name);
    if (function == nullptr) throw_error("CUDA: the installed driver or toolkit is too old to have %s", name);
    return function;
}

void CudaLibrary::check(CUresult result, const char *call) const {
    if (result == CUDA_SUCCESS) return;
    const char *meaning = nullptr;
    cuGetErrorString(result, &meaning);
    throw_error("CUDA: %s failed with error %d: %s", call, result, meaning != nullptr ? meaning : "unknown");
}

void NvrtcLibrary::check(nvrtcResult result, const char *call) const {
    if (result != NVRTC_SUCCESS) throw_error("CUDA: %s failed with %s", call, nvrtcGetErrorString(result));
}

void CublasLibrary::check(cublasStatus_t status, const char *call) const {
    if (status != CUBLAS_STATUS_SUCCESS) throw_error("CUDA: %s failed: %s", call, cublasGetStatusString(status));
}

const CudaLibrary &cuda() {
    static const CudaLibrary library;
    return library;
}

const NvrtcLibrary &nvrtc() {
    static const NvrtcLibrary library;
    return library;
}

const CublasLibrary &cublas() {
    static const CublasLibrary library;
    return library;
}

} // namespace arm_compute::gpu
