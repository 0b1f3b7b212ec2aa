// The threads behind CPPScheduler.
//
// The caller works too. Each thread starts with a contiguous range of parts, takes from its front, and then steals
// from the back of the others', so uneven cores finish together. A job is only offered to a worker: the caller
// withdraws an offer that is not taken in time, so it never waits for a thread to wake.
#pragma once

#include <atomic>
#include <cfenv>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

namespace arm_compute {

class ThreadPool {
public:
    using Task = std::function<void(size_t part, unsigned int thread)>;

    ThreadPool();
    ThreadPool(const ThreadPool &) = delete;
    ThreadPool &operator=(const ThreadPool &) = delete;
    ~ThreadPool();

    /// Runs every part, on up to `threads` threads, and rethrows the first exception.
    void run(size_t parts, unsigned int threads, const Task &task);

    /// Whether workers are awake, or this job and those just before it pay for waking them.
    bool is_worth_using(float cost);
    /// Binds thread i to cores[i], unless that is negative. Thread 0 is the caller.
    void bind(const std::vector<int> &cores);
    /// True in a child process, if the pool was made by its parent.
    bool was_forked() const;

private:
    using Clock = std::chrono::steady_clock;
    enum class State { Idle, Offered, Working, Stopping };

    /// A place for one thread to wait until a condition holds: spinning at first, then asleep.
    class Waiter {
    public:
        template <typename Condition>
        static bool spin_until(Condition condition);
        template <typename Condition>
        void sleep_until(Condition condition);
        /// Call after making the condition true.
        void wake();

    private:
        std::atomic<bool> _is_asleep{false};
        std::mutex _mutex;
        std::condition_variable _changed;
    };

    /// One thread's place in the pool, on cache lines of its own. Seat 0 is the caller's.
    struct alignas(128) Seat {
        std::atomic<State> state{State::Idle};
        /// The parts left: the first in the low half, and the end in the high half.
        std::atomic<uint64_t> parts{0};
        Waiter waiter;
        std::thread worker;
    };

    class Turn;

    /// Returns the seats there then are.
    unsigned int add_seats(size_t count);
    void serve(Seat &seat, unsigned int thread);
    void work(unsigned int thread);

    unsigned int _forks_before;
    std::atomic<bool> _is_busy{false};
    std::vector<std::unique_ptr<Seat>> _seats;
    Waiter _caller;

    // The job in hand.
    const Task *_task = nullptr;
    unsigned int _threads = 0;
    std::fenv_t _rounding{};
    std::atomic<bool> _has_failed{false};
    std::exception_ptr _failure;

    // What is_worth_using() goes by.
    std::atomic<Clock::time_point> _awake_until;
    std::atomic<Clock::time_point> _burst_deadline;
    std::atomic<float> _burst_cost{0};
};

} // namespace arm_compute
