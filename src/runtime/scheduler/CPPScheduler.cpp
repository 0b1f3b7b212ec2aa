#include "arm_compute/runtime/CPP/CPPScheduler.h"

#include "src/runtime/scheduler/ThreadPool.h"

namespace arm_compute {

CPPScheduler &CPPScheduler::get() {
    static auto *const only = new CPPScheduler; // never destroyed, so that functions can run while the process exits
    return *only;
}

CPPScheduler::CPPScheduler() : _num_threads(std::min(num_threads_hint(), max_threads)) {}

CPPScheduler::~CPPScheduler() {
    const ThreadPool *pool = _pool.load();
    if (pool != nullptr && !pool->was_forked()) delete pool;
}

void CPPScheduler::set_num_threads(unsigned int num_threads) {
    if (num_threads > max_threads)
        throw_error("CPPScheduler: num_threads must be at most %u, got %u", max_threads, num_threads);
    _num_threads.store(num_threads != 0 ? num_threads : std::min(num_threads_hint(), max_threads));
}

void CPPScheduler::set_num_threads_with_affinity(unsigned int num_threads, BindFunc core_of) {
    set_num_threads(num_threads);
    std::vector<int> cores(this->num_threads());
    const auto core_count = static_cast<int>(num_threads_hint());
    for (size_t thread = 0; thread < cores.size(); ++thread)
        cores[thread] = core_of(static_cast<int>(thread), core_count);
    pool().bind(cores);
}

void CPPScheduler::schedule(ICPPKernel *kernel, const Hints &hints) { schedule_common(kernel, hints); }

void CPPScheduler::schedule_op(ICPPKernel *kernel, const Hints &hints, const Window &window, ITensorPack &tensors) {
    schedule_common(kernel, hints, window, tensors);
}

void CPPScheduler::run_workloads(std::vector<Workload> &workloads) {
    struct WorkloadJob final : Job {
        WorkloadJob(const std::vector<Workload> &all, size_t most_threads)
            : Job(all.size(), static_cast<unsigned int>(std::min(all.size(), most_threads))), workloads(all) {}
        void run(size_t part, const ThreadInfo &info) const override { workloads[part](info); }

        const std::vector<Workload> &workloads;
    };
    run_job(WorkloadJob(workloads, num_threads()));
}

unsigned int CPPScheduler::threads_for(float cost) {
    const unsigned int threads = IScheduler::threads_for(cost);
    return threads > 1 && pool().is_worth_using(cost) ? threads : 1;
}

void CPPScheduler::run_job(const Job &job) {
    const auto run_part = [&](size_t part, unsigned int thread) {
        // With a part for each thread, kernels expect each id exactly once, whoever runs the part.
        const size_t id = job.parts <= job.threads ? part : thread;
        job.run(part, {static_cast<int>(id), static_cast<int>(job.threads), &cpu_info()});
    };
    pool().run(job.parts, job.threads, std::cref(run_part)); // std::function holds a reference without allocating
}

ThreadPool &CPPScheduler::pool() {
    ThreadPool *current = _pool.load(std::memory_order_acquire);
    if (current != nullptr && !current->was_forked()) return *current;
    // A forked child abandons its parent's pool, whose threads it lacks and whose locks may be held.
    auto fresh = std::make_unique<ThreadPool>();
    return _pool.compare_exchange_strong(current, fresh.get()) ? *fresh.release() : *current;
}

} // namespace arm_compute
