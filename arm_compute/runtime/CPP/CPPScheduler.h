#pragma once

#include "arm_compute/runtime/IScheduler.h"

#include <atomic>

namespace arm_compute {

class ThreadPool;

/// The default scheduler: a pool in which the caller works too.
///
/// Any thread may call it at any time, from within a kernel or after a fork as well. A caller that finds the pool
/// busy does its job alone rather than wait.
class MUNTIN_API CPPScheduler final : public IScheduler {
public:
    static constexpr unsigned int max_threads = 1024;

    /// The process-wide one.
    static CPPScheduler &get();

    CPPScheduler();
    CPPScheduler(const CPPScheduler &) = delete;
    CPPScheduler &operator=(const CPPScheduler &) = delete;
    ~CPPScheduler() override;

    void set_num_threads(unsigned int num_threads) override;
    /// Thread 0 is the caller, which is bound too.
    void set_num_threads_with_affinity(unsigned int num_threads, BindFunc core_of) override;
    unsigned int num_threads() const override { return _num_threads.load(std::memory_order_relaxed); }
    void schedule(ICPPKernel *kernel, const Hints &hints) override;
    void schedule_op(ICPPKernel *kernel, const Hints &hints, const Window &window, ITensorPack &tensors) override;

protected:
    void run_workloads(std::vector<Workload> &workloads) override;
    unsigned int threads_for(float cost) override;
    void run_job(const Job &job) override;

private:
    ThreadPool &pool();

    std::atomic<unsigned int> _num_threads;
    std::atomic<ThreadPool *> _pool{nullptr};
};

} // namespace arm_compute
