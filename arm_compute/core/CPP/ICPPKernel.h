// The contract between a CPU kernel and whatever runs it.
//
// A kernel has a static validate(infos...), a configure(infos...), and a run_op() that computes part of its output.
// It holds no tensor, and while running it changes no state of its own, allocates nothing and starts no thread.
// What it needs from the scheduler it declares in KernelTraits. Every default is safe, so a kernel that declares
// nothing is split along the hinted dimension alone, over all threads.
#pragma once

#include "arm_compute/core/CPP/CPPTypes.h"
#include "arm_compute/core/IKernel.h"
#include "arm_compute/core/ITensorPack.h"

#include <array>

namespace arm_compute {

/// How a kernel that reduces is cut up. The chunks are fixed ranges of the window, combined in order, so the
/// answer does not depend on the threads.
struct Chunking {
    /// The size of one chunk's result; 0 if the kernel does not reduce.
    size_t partial_bytes = 0;
    size_t dimension = 0;
    /// Iterations along `dimension` in each chunk. A chunk is whole in the other dimensions.
    size_t iterations = 1;
};

struct KernelTraits {
    /// Roughly the cycles that one iteration of the window takes. 0 means unknown, and worth every thread.
    float cost = 0;
    /// Along each dimension the window may be cut at multiples of this many iterations, or not at all for 0.
    /// If all are 0, it is cut along the dimension that the caller hints.
    std::array<unsigned int, MAX_DIMS> split_granule{};
    /// Memory for each thread, handed over in ThreadInfo::scratch.
    size_t scratch_bytes = 0;
    /// The size of the U8 tensor ACL_INT_0, which prepare() fills once and every run reads.
    size_t prepared_bytes = 0;
    Chunking chunking{};
    /// See ThreadInfo::carried.
    size_t carried_bytes = 0;
};

class MUNTIN_API ICPPKernel : public IKernel {
public:
    virtual const char *name() const = 0;

    /// Computes the part of the output that `window` covers.
    virtual void run_op(ITensorPack &tensors, const Window &window, const ThreadInfo &info);
    /// Called instead of run_op() when there is no pack, for kernels that hold their tensors.
    virtual void run(const Window &window, const ThreadInfo &info);

    /// The fewest iterations along the hinted dimension that are worth a thread.
    virtual size_t get_mws(const CPUInfo &cpu, size_t thread_count) const;

    /// Work to do once before the first run, such as packing weights.
    virtual void prepare(ITensorPack &tensors) const;
    /// For a kernel that reduces: folds the next chunk's result into the total of the chunks before it.
    virtual void combine(void *total, const void *next) const;
    /// For a kernel that reduces: writes the output from the total of all chunks.
    virtual void finish(ITensorPack &tensors, const void *total) const;

    const KernelTraits &traits() const { return _traits; }
    /// The cycles that running on `part` takes; infinite if the cost is unknown.
    float cost_of(const Window &part) const { return &part == &window() ? _total_cost : estimate(part); }
    /// Whether run_op() needs ThreadInfo::scratch or ThreadInfo::partial.
    bool needs_memory() const { return _needs_memory; }

protected:
    void configure(const Window &window, const KernelTraits &traits = {});

private:
    float estimate(const Window &part) const;

    KernelTraits _traits;
    float _total_cost = std::numeric_limits<float>::infinity();
    bool _needs_memory = false;
};

} // namespace arm_compute
