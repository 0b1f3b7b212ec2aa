#pragma once

#include "arm_compute/runtime/IScheduler.h"

#include <atomic>
#include <memory>

namespace arm_compute {

/// The scheduler that CPU functions run on.
class MUNTIN_API Scheduler {
public:
    /// There is no OMP scheduler.
    enum class Type { ST, CPP, OMP, CUSTOM };

    static IScheduler &get() {
        IScheduler *current = _current.load(std::memory_order_acquire);
        return current != nullptr ? *current : start();
    }

    /// Throws if that type is not available.
    static void set(Type type);
    /// Makes an application's scheduler the CUSTOM one, and selects it. No function may be running on the one
    /// that it replaces.
    static void set(std::shared_ptr<IScheduler> scheduler);
    static Type get_type();
    static bool is_available(Type type);

private:
    static IScheduler &start();

    static std::atomic<IScheduler *> _current;
};

} // namespace arm_compute
