#include "src/runtime/scheduler/ThreadPool.h"

#include "arm_compute/core/Error.h"
#include "src/runtime/scheduler/UsableCores.h"

#include <optional>
#include <system_error>
#include <utility>

#include <pthread.h>
#include <sched.h>

namespace arm_compute {
namespace {

using namespace std::chrono_literals;

/// Long enough to bridge the gap between two functions, and short enough to save a board's battery.
constexpr auto spin_time = 60us;
/// The cycles of work beside which the system call that wakes a worker is small.
constexpr float cycles_worth_waking = 400'000;

std::atomic<unsigned int> forks{0};
/// Whether this thread is working on a job of some pool.
thread_local bool is_in_job = false;

unsigned int count_forks() {
    [[maybe_unused]] static const int registered = pthread_atfork(nullptr, nullptr, [] { forks.fetch_add(1); });
    return forks.load(std::memory_order_relaxed);
}

void pause() {
#ifdef __x86_64__
    __builtin_ia32_pause();
#else
    asm volatile("yield");
#endif
}

enum class End { Front, Back };

std::optional<size_t> take(std::atomic<uint64_t> &parts, End end) {
    uint64_t range = parts.load(std::memory_order_relaxed);
    while ((range & UINT32_MAX) < (range >> 32)) {
        const uint64_t rest = end == End::Front ? range + 1 : range - (uint64_t{1} << 32);
        if (parts.compare_exchange_weak(range, rest, std::memory_order_relaxed))
            return end == End::Front ? range & UINT32_MAX : rest >> 32;
    }
    return std::nullopt;
}

void bind_to_core(pthread_t thread, int core) {
    if (core < 0) return;
    cpu_set_t mask;
    CPU_ZERO(&mask);
    CPU_SET(static_cast<size_t>(core), &mask);
    if (pthread_setaffinity_np(thread, sizeof mask, &mask) != 0)
        throw_error("CPPScheduler: cannot bind a thread to core %d, which the process may not use", core);
}

/// A new thread inherits its maker's mask, which may be one core.
void use_process_affinity(pthread_t thread) {
    if (const std::optional<cpu_set_t> mask = process_affinity()) pthread_setaffinity_np(thread, sizeof *mask, &*mask);
}

} // namespace

template <typename Condition>
bool ThreadPool::Waiter::spin_until(Condition condition) {
    if (condition()) return true;
    const auto start = Clock::now();
    for (auto now = start; now < start + spin_time; now = Clock::now()) {
        for (int i = 0; i < 16; ++i) {
            if (condition()) return true;
            pause();
        }
        if (now > start + spin_time / 8) std::this_thread::yield(); // the awaited thread may share this core
    }
    return false;
}

/// Returns when woken, too, even if the condition no longer holds.
template <typename Condition>
void ThreadPool::Waiter::sleep_until(Condition condition) {
    std::unique_lock lock(_mutex);
    _is_asleep.store(true);
    _changed.wait(lock, [&] { return !_is_asleep.load() || condition(); });
    _is_asleep.store(false);
}

void ThreadPool::Waiter::wake() {
    if (!_is_asleep.load()) return;
    {
        const std::scoped_lock lock(_mutex);
        _is_asleep.store(false);
    }
    _changed.notify_one();
}

/// Sole use of the pool, if it was free.
class ThreadPool::Turn {
public:
    Turn(ThreadPool &pool, bool is_wanted)
        : _is_busy(pool._is_busy), _is_ours(is_wanted && !_is_busy.exchange(true, std::memory_order_acquire)) {}
    Turn(const Turn &) = delete;
    Turn &operator=(const Turn &) = delete;
    ~Turn() {
        if (_is_ours) _is_busy.store(false, std::memory_order_release);
    }
    explicit operator bool() const { return _is_ours; }

private:
    std::atomic<bool> &_is_busy;
    bool _is_ours;
};

ThreadPool::ThreadPool() : _forks_before(count_forks()) { _seats.push_back(std::make_unique<Seat>()); }

ThreadPool::~ThreadPool() {
    for (size_t thread = 1; thread < _seats.size(); ++thread) {
        _seats[thread]->state.store(State::Stopping);
        _seats[thread]->waiter.wake();
        _seats[thread]->worker.join();
    }
}

bool ThreadPool::was_forked() const { return forks.load(std::memory_order_relaxed) != _forks_before; }

bool ThreadPool::is_worth_using(float cost) {
    constexpr auto relaxed = std::memory_order_relaxed; // a race here costs a little time at worst
    const Clock::time_point now = Clock::now();
    if (cost >= cycles_worth_waking || now < _awake_until.load(relaxed)) return true;
    // A burst goes on while each job starts soon after the last would have ended on a slow core.
    const auto longest_run = std::chrono::nanoseconds(static_cast<int>(cost));
    if (now < _burst_deadline.exchange(now + longest_run + spin_time, relaxed)) cost += _burst_cost.load(relaxed);
    const bool is_worth_waking = cost >= cycles_worth_waking;
    _burst_cost.store(is_worth_waking ? 0 : cost, relaxed);
    return is_worth_waking;
}

void ThreadPool::run(size_t parts, unsigned int threads, const Task &task) {
    const Turn turn(*this, threads > 1);
    if (!turn) {
        for (size_t part = 0; part < parts; ++part) task(part, 0);
        return;
    }
    threads = std::min(threads, add_seats(threads));
    _task = &task;
    _threads = threads;
    _has_failed.store(false, std::memory_order_relaxed);
    std::fegetenv(&_rounding); // a caller that flushes subnormals gets the same bits from every thread
    for (uint64_t thread = 0; thread < threads; ++thread) {
        _seats[static_cast<size_t>(thread)]->parts.store(
            thread * parts / threads | ((thread + 1) * parts / threads) << 32, std::memory_order_relaxed);
    }
    for (unsigned int thread = 1; thread < threads; ++thread) {
        _seats[thread]->state.store(State::Offered);
        _seats[thread]->waiter.wake();
    }

    work(0);

    for (unsigned int thread = 1; thread < threads; ++thread) {
        std::atomic<State> &state = _seats[thread]->state;
        State offered = State::Offered;
        if (state.compare_exchange_strong(offered, State::Idle)) continue;
        const auto is_done = [&] { return state.load() == State::Idle; };
        while (!Waiter::spin_until(is_done)) _caller.sleep_until(is_done);
    }
    if (_failure) std::rethrow_exception(std::exchange(_failure, nullptr));
}

void ThreadPool::bind(const std::vector<int> &cores) {
    if (is_in_job) throw_error("CPPScheduler: threads cannot be bound from within a kernel");
    for (;; std::this_thread::yield()) {
        const Turn turn(*this, true);
        if (!turn) continue;
        if (add_seats(cores.size()) < cores.size())
            throw_error("CPPScheduler: the system will not start %zu threads", cores.size());
        remember_process_affinity();
        for (size_t thread = 0; thread < cores.size(); ++thread)
            bind_to_core(thread == 0 ? pthread_self() : _seats[thread]->worker.native_handle(), cores[thread]);
        return;
    }
}

unsigned int ThreadPool::add_seats(size_t count) {
    _seats.reserve(count);
    while (_seats.size() < count) {
        auto seat = std::make_unique<Seat>();
        try {
            seat->worker =
                std::thread(&ThreadPool::serve, this, std::ref(*seat), static_cast<unsigned int>(_seats.size()));
        } catch (const std::system_error &) {
            break; // under a limit on threads, the job goes on with those there are
        }
        use_process_affinity(seat->worker.native_handle());
        pthread_setname_np(seat->worker.native_handle(), "muntin");
        _seats.push_back(std::move(seat));
    }
    return static_cast<unsigned int>(_seats.size());
}

void ThreadPool::serve(Seat &seat, unsigned int thread) {
    const auto is_wanted = [&] { return seat.state.load() != State::Idle; };
    // A time rather than a count, so that a worker which is waiting for a core does not pass for awake.
    const auto stay_awake = [&] { _awake_until.store(Clock::now() + spin_time, std::memory_order_relaxed); };
    while (seat.state.load() != State::Stopping) {
        State offered = State::Offered;
        if (!Waiter::spin_until(is_wanted)) {
            seat.waiter.sleep_until(is_wanted);
            stay_awake();
        } else if (seat.state.compare_exchange_strong(offered, State::Working)) {
            std::fesetenv(&_rounding);
            work(thread);
            stay_awake();
            seat.state.store(State::Idle);
            _caller.wake();
        }
    }
}

void ThreadPool::work(unsigned int thread) {
    const bool was_in_job = std::exchange(is_in_job, true);
    try {
        for (unsigned int i = 0; i < _threads; ++i) {
            std::atomic<uint64_t> &parts = _seats[(thread + i) % _threads]->parts;
            while (!_has_failed.load(std::memory_order_relaxed)) {
                const std::optional<size_t> part = take(parts, i == 0 ? End::Front : End::Back);
                if (!part) break;
                (*_task)(*part, thread);
            }
        }
    } catch (...) {
        if (!_has_failed.exchange(true)) _failure = std::current_exception();
    }
    is_in_job = was_in_job;
}

} // namespace arm_compute
