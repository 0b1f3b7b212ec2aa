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

#include <chrono>
#include <cstdio>

#include <getopt.h>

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

/// The whole of main() for `program [--target NAME] PHOTO OUTPUT.png`. Calls run(target, photo, output).
template <typename Run>
int main_on_target(const char *program, int argc, char **argv, Run run) try {
    std::string target = "cpu";
    const std::array options{option{"target", required_argument, nullptr, 't'}, option{}};
    int found = 0; // NOLINTNEXTLINE(concurrency-mt-unsafe): there is one thread so far
    while ((found = getopt_long(argc, argv, "", options.data(), nullptr)) == 't') target = optarg;
    if (found != -1 || argc - optind != 2)
        throw_error("usage: %s [--target cpu|opencl|cuda] PHOTO OUTPUT.png", program);
    visit_target(target, [&](auto chosen) { run(chosen, argv[optind], argv[optind + 1]); });
    return 0;
} catch (const std::exception &error) {
    std::fprintf(stderr, "%s: %s\n", program, error.what());
    return 1;
}

/// The shortest of several runs of the functions in turn, in microseconds.
template <typename Target>
double best_time(const std::vector<IFunction *> &functions) {
    std::chrono::duration<double, std::micro> best = std::chrono::hours(1);
    for (int i = 0; i < 10; ++i) {
        const auto start = std::chrono::steady_clock::now();
        for (IFunction *function : functions) function->run();
        Target::sync();
        best = std::min<decltype(best)>(best, std::chrono::steady_clock::now() - start);
    }
    return best.count();
}

} // namespace arm_compute::utils
