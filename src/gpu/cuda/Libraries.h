// The driver, NVRTC and cuBLAS, each opened at its first use. So a program starts without a driver, and one whose
// kernels are cached and that multiplies no matrices loads neither of the large two.
#pragma once

#include <cublas_v2.h>
#include <cuda.h>
#include <nvrtc.h>

#include <string>

namespace arm_compute::gpu {

/// Stays open for good.
class Library {
protected:
    Library(const std::string &file, const char *advice);

    void *find(const char *name) const;

private:
    void *_handle;
};

// The headers rename some functions by macros, as cuMemAlloc to cuMemAlloc_v2. Those apply to member and symbol alike.
#define MUNTIN_QUOTED(name) #name
#define MUNTIN_IMPORT(name) decltype(&::name) name = reinterpret_cast<decltype(&::name)>(find(MUNTIN_QUOTED(name)))

struct CudaLibrary : Library {
    CudaLibrary() : Library("libcuda.so.1", "is NVIDIA's driver installed?") { check(cuInit(0), "cuInit"); }

    /// Throws unless it is success.
    void check(CUresult result, const char *call) const;

    MUNTIN_IMPORT(cuInit);
    MUNTIN_IMPORT(cuGetErrorString);
    MUNTIN_IMPORT(cuDriverGetVersion);
    MUNTIN_IMPORT(cuDeviceGetCount);
    MUNTIN_IMPORT(cuDeviceGet);
    MUNTIN_IMPORT(cuDeviceGetName);
    MUNTIN_IMPORT(cuDeviceGetAttribute);
    MUNTIN_IMPORT(cuDevicePrimaryCtxRetain);
    MUNTIN_IMPORT(cuDevicePrimaryCtxRelease);
    MUNTIN_IMPORT(cuCtxPushCurrent);
    MUNTIN_IMPORT(cuCtxPopCurrent);
    MUNTIN_IMPORT(cuCtxSynchronize);
    MUNTIN_IMPORT(cuStreamGetCtx);
    MUNTIN_IMPORT(cuStreamSynchronize);
    MUNTIN_IMPORT(cuMemAlloc);
    MUNTIN_IMPORT(cuMemFree);
    MUNTIN_IMPORT(cuMemsetD8Async);
    MUNTIN_IMPORT(cuMemcpyAsync);
    MUNTIN_IMPORT(cuMemcpyHtoDAsync);
    MUNTIN_IMPORT(cuMemcpyDtoHAsync);
    MUNTIN_IMPORT(cuMemcpy2DAsync);
    MUNTIN_IMPORT(cuPointerGetAttribute);
    MUNTIN_IMPORT(cuModuleLoadData);
    MUNTIN_IMPORT(cuModuleUnload);
    MUNTIN_IMPORT(cuModuleGetFunction);
    MUNTIN_IMPORT(cuFuncGetAttribute);
    MUNTIN_IMPORT(cuLaunchKernel);
};

struct NvrtcLibrary : Library {
    NvrtcLibrary() : Library("libnvrtc.so." + std::to_string(CUDA_VERSION / 1000), "is the CUDA toolkit installed?") {}

    void check(nvrtcResult result, const char *call) const;

    MUNTIN_IMPORT(nvrtcGetErrorString);
    MUNTIN_IMPORT(nvrtcGetNumSupportedArchs);
    MUNTIN_IMPORT(nvrtcGetSupportedArchs);
    MUNTIN_IMPORT(nvrtcCreateProgram);
    MUNTIN_IMPORT(nvrtcDestroyProgram);
    MUNTIN_IMPORT(nvrtcCompileProgram);
    MUNTIN_IMPORT(nvrtcGetProgramLogSize);
    MUNTIN_IMPORT(nvrtcGetProgramLog);
    MUNTIN_IMPORT(nvrtcGetCUBINSize);
    MUNTIN_IMPORT(nvrtcGetCUBIN);
    MUNTIN_IMPORT(nvrtcGetPTXSize);
    MUNTIN_IMPORT(nvrtcGetPTX);
};

struct CublasLibrary : Library {
    CublasLibrary() : Library("libcublas.so." + std::to_string(CUBLAS_VER_MAJOR), "is the CUDA toolkit installed?") {}

    void check(cublasStatus_t status, const char *call) const;

    MUNTIN_IMPORT(cublasGetStatusString);
    MUNTIN_IMPORT(cublasCreate);
    MUNTIN_IMPORT(cublasDestroy);
    MUNTIN_IMPORT(cublasSetStream);
    MUNTIN_IMPORT(cublasSgemmStridedBatched);
};

/// Each throws, every time, while its library cannot be opened.
const CudaLibrary &cuda();
const NvrtcLibrary &nvrtc();
const CublasLibrary &cublas();

/// Calls a function of one of those, and throws if it fails.
#define MUNTIN_CHECKED(library, name, ...) library().check(library().name(__VA_ARGS__), #name)

static_assert(CUDA_VERSION >= 12000, "Muntin needs CUDA 12 or later");

} // namespace arm_compute::gpu
