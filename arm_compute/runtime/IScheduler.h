#pragma once

#include "arm_compute/core/CPP/ICPPKernel.h"

#include <functional>
#include <limits>
#include <vector>

namespace arm_compute {

/// Spreads a kernel's window over threads. An application's own scheduler implements the pure virtual functions,
/// either by calling schedule_common() or by splitting the window along the hinted dimension itself.
class MUNTIN_API IScheduler {
public:
    /// For a kernel of unknown cost: one part per thread, or many parts handed out as threads come free.
    enum class StrategyHint { STATIC, DYNAMIC };
    /// From a thread's index and the number of cores, the core to bind it to; negative for none.
    using BindFunc = std::function<int(int, int)>;
    using Workload = std::function<void(const ThreadInfo &)>;

    static constexpr unsigned int split_dimensions_all = std::numeric_limits<unsigned int>::max();

    /// How to split a kernel that does not declare it in its KernelTraits.
    class Hints {
    public:
        Hints(unsigned int split_dimension, StrategyHint strategy = StrategyHint::STATIC, int threshold = 0)
            : _split_dimension(split_dimension), _strategy(strategy), _threshold(threshold) {}

        unsigned int split_dimension() const { return _split_dimension; }
        StrategyHint strategy() const { return _strategy; }
        /// The most parts that DYNAMIC makes; 0 leaves it to the scheduler.
        int threshold() const { return _threshold; }

    private:
        unsigned int _split_dimension;
        StrategyHint _strategy;
        int _threshold;
    };

    virtual ~IScheduler() = default;

    /// 0 means num_threads_hint().
    virtual void set_num_threads(unsigned int num_threads) = 0;
    virtual void set_num_threads_with_affinity(unsigned int num_threads, BindFunc core_of);
    virtual unsigned int num_threads() const = 0;

    /// Calls run() on the kernel's whole window, and returns when it is done.
    virtual void schedule(ICPPKernel *kernel, const Hints &hints) = 0;
    /// Calls run_op() on `window`, and returns when it is done.
    virtual void schedule_op(ICPPKernel *kernel, const Hints &hints, const Window &window, ITensorPack &tensors) = 0;
    virtual void run_tagged_workloads(std::vector<Workload> &workloads, const char *tag);

    /// schedule_op() on the kernel's whole window. It supplies scratch memory and combines partial results even
    /// if this scheduler knows nothing of them.
    void execute(ICPPKernel &kernel, const Hints &hints, ITensorPack &tensors) {
        if (kernel.needs_memory()) {
            schedule_with_memory(kernel, hints, kernel.window(), tensors);
        } else {
            schedule_op(&kernel, hints, kernel.window(), tensors);
        }
    }

    CPUInfo &cpu_info() { return *_cpu_info; }
    /// The cores that the process may use, by its affinity mask and its cgroup's quota.
    unsigned int num_threads_hint() const;

protected:
    /// The parts of one run, which may be done in any order.
    class Job {
    public:
        Job(size_t part_count, unsigned int thread_count) : parts(part_count), threads(thread_count) {}
        virtual void run(size_t part, const ThreadInfo &info) const = 0;

        size_t parts;
        unsigned int threads;

    protected:
        ~Job() = default;
    };

    virtual void run_workloads(std::vector<Workload> &workloads) = 0;

    /// Honours the whole kernel contract, through threads_for() and run_job().
    void schedule_common(ICPPKernel *kernel, const Hints &hints, const Window &window, ITensorPack &tensors);
    /// The same for schedule(): the whole window, and no tensors.
    void schedule_common(ICPPKernel *kernel, const Hints &hints);
    /// How many threads a job of this many cycles is worth.
    virtual unsigned int threads_for(float cost);
    /// By default, through run_workloads().
    virtual void run_job(const Job &job);

private:
    void schedule_in_parts(ICPPKernel *kernel, const Hints &hints, const Window &window, ITensorPack &tensors);
    void schedule_with_memory(ICPPKernel &kernel, const Hints &hints, const Window &window, ITensorPack &tensors);

    CPUInfo *_cpu_info = &CPUInfo::get();
};

} // namespace arm_compute
