// The back ends that a program was built with, by name. The build defines MUNTIN_OPENCL and MUNTIN_CUDA.
#pragma once

#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "arm_compute/runtime/SubTensor.h"

#ifdef MUNTIN_OPENCL
#include "arm_compute/runtime/CL/CLFunctions.h"
#endif
#ifdef MUNTIN_CUDA
#include "arm_compute/runtime/CUDA/CUDAFunctions.h"
#endif

namespace arm_compute::utils {

struct CpuTarget {
    using Backend = Cpu;
    using Tensor = arm_compute::Tensor;
    using SubTensor = arm_compute::SubTensor;

    static void sync() {}
    static std::string description() {
        return std::string("instruction set ") + CPUInfo::get().isa() + "; " +
               std::to_string(NEScheduler::get().num_threads()) + " thread(s)";
    }
};

template <typename OwnBackend, typename OwnTensor, typename OwnSubTensor, typename Scheduler>
struct GpuTarget {
    using Backend = OwnBackend;
    using Tensor = OwnTensor;
    using SubTensor = OwnSubTensor;

    static void sync() { Scheduler::get().sync(); }
    static std::string description() { return Scheduler::get().driver()->traits().name; }
};

/// Calls visit(target) for cpu, opencl or cuda.
template <typename Visit>
void visit_target(const std::string &name, Visit visit) {
    if (name == "cpu") return visit(CpuTarget());
#ifdef MUNTIN_OPENCL
    if (name == "opencl") return visit(GpuTarget<OpenCl, CLTensor, CLSubTensor, CLScheduler>());
#endif
#ifdef MUNTIN_CUDA
    if (name == "cuda") return visit(GpuTarget<Cuda, CUDATensor, CUDASubTensor, CUDAScheduler>());
#endif
    if (name == "opencl" || name == "cuda")
        throw_error("this program was built without %s; see scons %s=1", name.c_str(), name.c_str());
    throw_error("target must be cpu, opencl or cuda, got %s", name.c_str());
}

} // namespace arm_compute::utils
