// How many threads a kernel gets, and how its window is cut, for any scheduler.
#include "arm_compute/runtime/IScheduler.h"

#include "src/runtime/scheduler/KernelWithMemory.h"
#include "src/runtime/scheduler/Partition.h"
#include "src/runtime/scheduler/UsableCores.h"

#include <atomic>
#include <cmath>

namespace arm_compute {
namespace {

/// Below this many cycles, handing work to a thread that is already awake takes longer than it saves.
constexpr float cycles_per_thread = 6000;
/// Spare parts let a fast core take over from a slow or late one, but each costs a little to start.
constexpr float cycles_per_spare_part = 40000;
constexpr size_t most_parts_per_thread = 8;

Partition::Granules granules_of(const ICPPKernel &kernel, const IScheduler::Hints &hints, const CPUInfo &cpu,
                                unsigned int threads) {
    Partition::Granules granules = kernel.traits().split_granule;
    if (granules != Partition::Granules{}) return granules;
    const auto least = std::max(saturate_cast<unsigned int>(kernel.get_mws(cpu, threads)), 1U);
    if (hints.split_dimension() == IScheduler::split_dimensions_all) {
        granules.fill(least);
    } else {
        granules[detail::checked_dimension(hints.split_dimension())] = least;
    }
    return granules;
}

size_t count_parts(float cost, const IScheduler::Hints &hints, size_t threads) {
    const size_t most = threads * most_parts_per_thread;
    if (std::isfinite(cost))
        return std::clamp(saturate_cast<size_t>(cost / cycles_per_spare_part) / threads * threads, threads, most);
    if (hints.strategy() == IScheduler::StrategyHint::STATIC) return threads;
    return hints.threshold() > 0 ? static_cast<size_t>(hints.threshold()) : most;
}

} // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param): applications override this signature
void IScheduler::set_num_threads_with_affinity(unsigned int /*num_threads*/, BindFunc /*core_of*/) {
    throw_error("IScheduler: this scheduler cannot bind threads to cores");
}

void IScheduler::run_tagged_workloads(std::vector<Workload> &workloads, const char * /*tag*/) {
    run_workloads(workloads);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): callers hold a scheduler
unsigned int IScheduler::num_threads_hint() const { return usable_cores(); }

void IScheduler::schedule_common(ICPPKernel *kernel, const Hints &hints, const Window &window, ITensorPack &tensors) {
    // Small jobs are the ones that notice overhead, so they are settled first.
    if (kernel != nullptr && &window == &kernel->window() && kernel->cost_of(window) < 2 * cycles_per_thread &&
        !kernel->needs_memory()) {
        run_kernel(*kernel, tensors, window, {.cpu_info = _cpu_info});
    } else {
        schedule_in_parts(kernel, hints, window, tensors);
    }
}

void IScheduler::schedule_common(ICPPKernel *kernel, const Hints &hints) {
    if (kernel == nullptr) throw_error("IScheduler: kernel must not be null");
    ITensorPack none;
    schedule_common(kernel, hints, kernel->window(), none);
}

[[gnu::noinline]] void IScheduler::schedule_in_parts(ICPPKernel *kernel, const Hints &hints, const Window &window,
                                                     ITensorPack &tensors) {
    if (kernel == nullptr) throw_error("IScheduler: kernel must not be null");
    if (!kernel->is_window_configured()) throw_error("%s: is not configured; call configure() first", kernel->name());
    if (kernel->needs_memory()) {
        schedule_with_memory(*kernel, hints, window, tensors);
        return;
    }
    if (window.num_iterations_total() == 0) return;

    const float cost = kernel->cost_of(window);
    const unsigned int threads = kernel->is_parallelisable() ? threads_for(cost) : 1;
    if (threads <= 1) {
        run_kernel(*kernel, tensors, window, {.cpu_info = _cpu_info});
        return;
    }

    struct KernelJob final : Job {
        KernelJob(ICPPKernel &work, ITensorPack &pack, const Partition &grid, unsigned int most_threads)
            : Job(grid.size(), static_cast<unsigned int>(std::min<size_t>(grid.size(), most_threads))), kernel(work),
              tensors(pack), partition(grid) {}
        void run(size_t part, const ThreadInfo &info) const override {
            run_kernel(kernel, tensors, partition[part], info);
        }

        ICPPKernel &kernel;
        ITensorPack &tensors;
        const Partition &partition;
    };
    const Partition::Granules granules = granules_of(*kernel, hints, *_cpu_info, threads);
    const Partition partition(window, granules, count_parts(cost, hints, threads));
    run_job(KernelJob(*kernel, tensors, partition, threads));
}

void IScheduler::schedule_with_memory(ICPPKernel &kernel, const Hints &hints, const Window &window,
                                      ITensorPack &tensors) {
    KernelWithMemory stand_in(kernel, window);
    schedule_op(&stand_in, stand_in.reduces() ? Hints(Window::DimX) : hints, stand_in.window(), tensors);
    if (stand_in.reduces()) stand_in.finish_reduction(tensors);
}

unsigned int IScheduler::threads_for(float cost) {
    return std::min(saturate_cast<unsigned int>(cost / cycles_per_thread), num_threads());
}

void IScheduler::run_job(const Job &job) {
    // A workload for each thread, so that the ids are ours to give, whatever ids run_workloads() passes.
    std::atomic<size_t> next{job.threads};
    std::vector<Workload> workloads;
    workloads.reserve(job.threads);
    for (unsigned int thread = 0; thread < job.threads; ++thread) {
        workloads.emplace_back([&, thread](const ThreadInfo & /*theirs*/) {
            const ThreadInfo info{static_cast<int>(thread), static_cast<int>(job.threads), _cpu_info};
            for (size_t part = thread; part < job.parts; part = next.fetch_add(1)) job.run(part, info);
        });
    }
    run_workloads(workloads);
}

} // namespace arm_compute
