#pragma once

#include "arm_compute/core/Export.h"

namespace arm_compute {

enum class CPUModel {
    GENERIC,
    GENERIC_FP16,
    GENERIC_FP16_DOT,
    A35,
    A53,
    A55r0,
    A55r1,
    A73,
    A76,
    A510,
    X1,
    V1,
    N1,
    A64FX
};

/// The machine that the process runs on. The has_ functions name Arm features, and are false elsewhere.
class MUNTIN_API CPUInfo {
public:
    static CPUInfo &get();

    /// The instruction set that kernels are configured for, as MUNTIN_ISA spells it.
    const char *isa() const;

    bool has_fp16() const;
    bool has_bf16() const;
    bool has_dotprod() const;
    bool has_i8mm() const;
    bool has_sve() const;
    bool has_sve2() const;
    bool has_sme() const;
    bool has_sme2() const;

    /// The cores in the machine, whether or not the process may use them.
    unsigned int get_cpu_num() const;
    CPUModel get_cpu_model(unsigned int core) const;
    /// The model of the core that the caller is on.
    CPUModel get_cpu_model() const;

private:
    CPUInfo() = default;
};

/// What a kernel is told about the thread that runs it.
struct ThreadInfo {
    /// Below num_threads, and different for the parts of one job that run at the same time.
    int thread_id = 0;
    int num_threads = 1;
    const CPUInfo *cpu_info = nullptr;
    /// KernelTraits::scratch_bytes of uninitialised memory, aligned to 64 bytes.
    void *scratch = nullptr;
    /// Where a reducing kernel writes the result of its chunk: zeroed, and aligned to 64 bytes.
    void *partial = nullptr;
    /// In a pipeline, KernelTraits::carried_bytes that last from one band of rows to the next. Otherwise null.
    void *carried = nullptr;
    /// Whether the window starts where the last one with that memory ended.
    bool follows = false;
};

} // namespace arm_compute
