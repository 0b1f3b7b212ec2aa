#include "arm_compute/core/Helpers.h"
#include "arm_compute/runtime/CPP/CPPScheduler.h"
#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "src/runtime/scheduler/UsableCores.h"
#include "tests/support/Allocations.h"
#include "tests/support/Errors.h"
#include "tests/support/Values.h"

#include <gtest/gtest.h>

#include <fstream>
#include <latch>
#include <mutex>
#include <numeric>
#include <thread>

#include <sys/wait.h>

namespace arm_compute::test {
namespace {

class LambdaKernel : public ICPPKernel {
public:
    using Body = std::function<void(const Window &, const ThreadInfo &)>;
    LambdaKernel(const TensorShape &shape, const KernelTraits &traits, Body body) : _body(std::move(body)) {
        configure(calculate_max_window(shape), traits);
    }
    const char *name() const override { return "LambdaKernel"; }
    void run(const Window &part, const ThreadInfo &info) override { _body(part, info); }

private:
    Body _body;
};

/// Sums weighted floats, with every part of the contract: prepared weights, scratch and partial results.
class WeightedSum : public ICPPKernel {
public:
    explicit WeightedSum(size_t length) {
        configure(calculate_max_window(TensorShape(length)), {.cost = 1000,
                                                              .scratch_bytes = 100 * sizeof(float),
                                                              .prepared_bytes = 1,
                                                              .chunking = {sizeof(float), 0, 100}});
    }
    const char *name() const override { return "WeightedSum"; }
    void prepare(ITensorPack &tensors) const override { *tensors.get_tensor(ACL_INT_0)->buffer() += 3; }
    void run_op(ITensorPack &tensors, const Window &part, const ThreadInfo &info) override {
        const auto *values = reinterpret_cast<const float *>(tensors.get_const_tensor(ACL_SRC)->buffer());
        const float weight = *tensors.get_const_tensor(ACL_INT_0)->buffer();
        auto *weighted = static_cast<float *>(info.scratch);
        float *end = std::transform(values + part.x().start(), values + part.x().end(), weighted,
                                    [&](float x) { return x * weight; });
        *static_cast<float *>(info.partial) += std::accumulate(weighted, end, 0.f);
    }
    void combine(void *total, const void *next) const override {
        *static_cast<float *>(total) += *static_cast<const float *>(next);
    }
    void finish(ITensorPack &tensors, const void *total) const override {
        std::memcpy(tensors.get_tensor(ACL_DST)->buffer(), total, sizeof(float));
    }
};

/// As applications write them: it splits windows itself, or leaves that to schedule_common().
class OwnScheduler : public IScheduler {
public:
    explicit OwnScheduler(bool splits) : _splits(splits) {}
    void set_num_threads(unsigned int /*num_threads*/) override {}
    unsigned int num_threads() const override { return 3; }
    void schedule(ICPPKernel *kernel, const Hints &hints) override { schedule_common(kernel, hints); }
    void schedule_op(ICPPKernel *kernel, const Hints &hints, const Window &window, ITensorPack &tensors) override {
        ++calls;
        if (!_splits) schedule_common(kernel, hints, window, tensors);
        for (int id = 0; _splits && id < 3; ++id)
            kernel->run_op(tensors, window.split_window(hints.split_dimension(), id, 3), {id, 3, &cpu_info()});
    }
    int calls = 0;

private:
    void run_workloads(std::vector<Workload> &workloads) override {
        std::vector<std::jthread> threads;
        threads.reserve(workloads.size());
        for (const Workload &workload : workloads) threads.emplace_back(workload, ThreadInfo{});
    }
    bool _splits;
};

std::vector<Window> parts_of(IScheduler &scheduler, const TensorShape &shape, const KernelTraits &traits,
                             const IScheduler::Hints &hints) {
    std::mutex mutex;
    std::vector<Window> parts;
    LambdaKernel kernel(shape, traits, [&](const Window &part, const ThreadInfo &) {
        const std::scoped_lock lock(mutex);
        parts.push_back(part);
    });
    scheduler.schedule(&kernel, hints);
    return parts;
}

/// Returns only if three threads are in the kernel at once; each then calls `body`.
void on_three_threads(IScheduler &scheduler, const std::function<void(const ThreadInfo &)> &body) {
    std::latch all(3);
    LambdaKernel kernel({3}, {}, [&](const Window &, const ThreadInfo &info) {
        all.arrive_and_wait();
        body(info);
    });
    scheduler.schedule(&kernel, Window::DimX);
}

bool passes_in_a_child(const std::function<void()> &body) {
    const pid_t child = fork();
    if (child == 0) {
        alarm(60);
        body();
        _exit(testing::Test::HasFailure() ? 1 : 0);
    }
    int status = -1;
    waitpid(child, &status, 0);
    return status == 0;
}

class Pool : public testing::Test {
protected:
    Pool() { pool.set_num_threads(3); }
    CPPScheduler pool;
};

TEST_F(Pool, AKernelThatDeclaresNothingIsSplitAlongTheHint) {
    const auto parts = parts_of(pool, {5, 6, 7}, {}, Window::DimY);
    ASSERT_EQ(parts.size(), 3U);
    for (const Window &part : parts) EXPECT_EQ(part.shape(), TensorShape(5, 2, 7));
    EXPECT_EQ(parts_of(pool, {5, 6}, {}, {Window::DimX, IScheduler::StrategyHint::DYNAMIC, 4}).size(), 4U);
    std::atomic<int> ids{0};
    on_three_threads(pool, [&](const ThreadInfo &info) { ids += 1 << info.thread_id; });
    EXPECT_EQ(ids, 7);
}

TEST_F(Pool, CheapWorkStaysWholeAndCostlyWorkIsCoveredOnce) {
    EXPECT_EQ(parts_of(pool, {100, 10}, {.cost = 1, .split_granule = {1, 1}}, 0).size(), 1U);
    const TensorShape shape(50, 7, 2);
    const auto parts = parts_of(pool, shape, {.cost = 1e5, .split_granule = {8, 0, 1}}, 1);
    EXPECT_EQ(parts.size(), 12U);
    std::vector<int> visits(shape.total_size());
    for (const Window &part : parts) {
        EXPECT_EQ(part.x().start() % 8, 0);
        EXPECT_EQ(part.num_iterations(1), 7U);
        execute_window_loop(part, [&](const Coordinates &position) { ++visits[coords2index(shape, position)]; });
    }
    EXPECT_EQ(visits, std::vector<int>(shape.total_size(), 1));
}

TEST_F(Pool, AStalledThreadsPartsAreStolen) {
    std::latch others(23);
    LambdaKernel kernel({24}, {.cost = 1e6, .split_granule = {1}}, [&](const Window &part, const ThreadInfo &) {
        part.x().start() == 0 ? others.wait() : others.count_down();
    });
    pool.schedule(&kernel, 0);
    EXPECT_TRUE(others.try_wait());
}

TEST_F(Pool, AWorkersExceptionReachesTheCaller) {
    const auto caller = std::this_thread::get_id();
    const auto fail_in_workers = [&](const ThreadInfo &) {
        if (std::this_thread::get_id() != caller) throw_error("worker failed");
    };
    EXPECT_EQ(error_of([&] { on_three_threads(pool, fail_in_workers); }), "worker failed");
    EXPECT_EQ(parts_of(pool, {9}, {}, 0).size(), 3U);
}

TEST_F(Pool, AKernelMayCallTheScheduler) {
    on_three_threads(pool, [&](const ThreadInfo &) {
        pool.set_num_threads(4);
        EXPECT_EQ(parts_of(pool, {8}, {}, 0).size(), 4U);
    });
}

TEST_F(Pool, WorksInAChild) {
    on_three_threads(pool, [](const ThreadInfo &) {});
    EXPECT_TRUE(passes_in_a_child([&] { on_three_threads(pool, [](const ThreadInfo &) {}); }));
}

TEST_F(Pool, IdleWorkersGoToSleep) {
    std::array<std::atomic<pid_t>, 3> threads{};
    on_three_threads(pool, [&](const ThreadInfo &info) { threads.at(info.thread_id) = gettid(); });
    const auto is_asleep = [](pid_t thread) {
        std::string field;
        std::ifstream("/proc/self/task/" + std::to_string(thread) + "/stat") >> field >> field >> field;
        return field == "S";
    };
    for (const pid_t thread : threads) {
        for (int tries = 0; thread != gettid() && !is_asleep(thread); ++tries) {
            ASSERT_LT(tries, 10000);
            usleep(1000);
        }
    }
}

TEST_F(Pool, BindsThreadsToCoresAndStillCountsThemAllInAChild) {
    EXPECT_TRUE(passes_in_a_child([&] {
        const unsigned int cores = pool.num_threads_hint();
        const int core = sched_getcpu();
        pool.set_num_threads_with_affinity(3, [&](int, int) { return core; });
        on_three_threads(pool, [&](const ThreadInfo &) { EXPECT_EQ(sched_getcpu(), core); });
        EXPECT_EQ(pool.num_threads_hint(), cores);
        const auto bind = [&](const auto &...) { pool.set_num_threads_with_affinity(3, [](int, int) { return -1; }); };
        EXPECT_THROW(on_three_threads(pool, bind), std::runtime_error);
        LambdaKernel of_one_part({4}, {}, bind);
        pool.schedule(&of_one_part, Window::DimY);
    }));
}

TEST_F(Pool, ScratchOutlastsExitHandlersInAChild) {
    EXPECT_TRUE(passes_in_a_child([] {
        const auto use_scratch = [] {
            constexpr size_t bytes = 4 << 20;
            LambdaKernel kernel({1}, {.scratch_bytes = bytes},
                                [](const Window &, const ThreadInfo &info) { std::memset(info.scratch, 1, bytes); });
            Scheduler::get().schedule(&kernel, 0);
        };
        use_scratch();
        static void (*const again)() = use_scratch;
        std::atexit([] {
            again();
            _exit(0);
        });
        std::exit(1); // NOLINT(concurrency-mt-unsafe)
    }));
}

TEST(Scheduler, AReductionHasTheSameBitsOnEverySchedulerAndThreadCount) {
    std::vector<float> values(5050);
    float expected = 0;
    for (size_t start = 0; start < values.size(); start += 100) {
        float chunk = 0;
        for (size_t i = start; i < std::min(start + 100, values.size()); ++i)
            chunk += 3 * (values[i] = 1 / static_cast<float>(i + 1));
        expected += chunk;
    }
    const Tensor input = tensor_of(values);
    Tensor output = allocated({1}, DataType::F32);
    NEFunction sum;
    sum.bind(NEOperator(std::make_unique<WeightedSum>(values.size())), {{ACL_SRC, &input}, {ACL_DST, &output}});
    const auto result = [&] {
        output.allocator()->allocate();
        sum.run();
        return values_of<float>(output)[0];
    };
    for (const bool splits : {true, false}) {
        const auto own = std::make_shared<OwnScheduler>(splits);
        Scheduler::set(own);
        EXPECT_EQ(result(), expected);
        EXPECT_EQ(own->calls, 1);
    }
    Scheduler::set(Scheduler::Type::ST);
    EXPECT_EQ(result(), expected);
    Scheduler::set(Scheduler::Type::CPP);
    for (const unsigned int threads : {1, 2, 5}) {
        Scheduler::get().set_num_threads(threads);
        EXPECT_EQ(result(), expected);
    }
}

TEST(Scheduler, ARunAllocatesNothing) {
    Scheduler::get().set_num_threads(3);
    Tensor image = allocated({1000, 700}, DataType::F32);
    const Tensor column = allocated({1, 700}, DataType::F32);
    NEElementwiseAdd add;
    add.configure(&image, &column, &image, ActivationFunction::RELU);
    const size_t at_first = count_allocations();
    on_three_threads(Scheduler::get(), [](const ThreadInfo &) {});
    add.run();
    const size_t once_warm = count_allocations();
    if (at_first == 0) GTEST_SKIP() << "the sanitizer has its own operator new";
    add.run();
    EXPECT_EQ(count_allocations(), once_warm);
}

TEST(UsableCores, ObeyTheAffinityMask) {
    cpu_set_t before;
    cpu_set_t one;
    ASSERT_EQ(sched_getaffinity(0, sizeof before, &before), 0);
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    ASSERT_EQ(sched_setaffinity(0, sizeof one, &one), 0);
    EXPECT_EQ(CPPScheduler().num_threads(), 1U);
    sched_setaffinity(0, sizeof before, &before);
}

TEST(UsableCores, ObeyTheTightestCgroupQuota) {
    const std::filesystem::path root = testing::TempDir() + "muntin-cgroups-" + std::to_string(getpid());
    const auto write = [&](const char *path, const char *contents) {
        std::filesystem::create_directories((root / path).parent_path());
        std::ofstream(root / path) << contents;
    };
    write("proc/self/cgroup", "4:cpuset:/other\n3:cpu,cpuacct:/docker/x\n0::/apps/camera\n");
    write("sys/fs/cgroup/apps/camera/cpu.max", "max 100000\n");
    EXPECT_EQ(cgroup_cores(root), std::nullopt);
    write("sys/fs/cgroup/apps/cpu.max", "250000 100000\n");
    EXPECT_EQ(cgroup_cores(root), 3U);
    write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "50000\n");
    write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
    EXPECT_EQ(cgroup_cores(root), 1U);
    std::filesystem::remove_all(root);
}

} // namespace
} // namespace arm_compute::test
