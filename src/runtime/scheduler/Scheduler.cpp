#include "arm_compute/runtime/Scheduler.h"

#include "arm_compute/runtime/CPP/CPPScheduler.h"
#include "arm_compute/runtime/SingleThreadScheduler.h"

#include <mutex>

namespace arm_compute {
namespace {

struct Choices {
    std::mutex mutex;
    Scheduler::Type type = Scheduler::Type::CPP;
    SingleThreadScheduler single_thread;
    std::shared_ptr<IScheduler> custom;

    IScheduler *find(Scheduler::Type wanted) {
        switch (wanted) {
        case Scheduler::Type::ST: return &single_thread;
        case Scheduler::Type::CPP: return &CPPScheduler::get();
        case Scheduler::Type::CUSTOM: return custom.get();
        default: return nullptr;
        }
    }
};

/// Never destroyed, so that functions can still run while the process exits.
Choices &choices() {
    static auto *const only = new Choices;
    return *only;
}

} // namespace

std::atomic<IScheduler *> Scheduler::_current{nullptr};

IScheduler &Scheduler::start() {
    IScheduler *none = nullptr;
    _current.compare_exchange_strong(none, &CPPScheduler::get());
    return *_current.load();
}

void Scheduler::set(Type type) {
    const std::scoped_lock lock(choices().mutex);
    IScheduler *scheduler = choices().find(type);
    if (scheduler == nullptr)
        throw_error("Scheduler::set: type must be ST, CPP, or CUSTOM once a custom scheduler is set, got %s",
                    type == Type::OMP ? "OMP" : "CUSTOM");
    choices().type = type;
    _current.store(scheduler);
}

void Scheduler::set(std::shared_ptr<IScheduler> scheduler) {
    if (scheduler == nullptr) throw_error("Scheduler::set: scheduler must not be null");
    const std::scoped_lock lock(choices().mutex);
    choices().type = Type::CUSTOM;
    _current.store(scheduler.get());
    choices().custom.swap(scheduler);
}

Scheduler::Type Scheduler::get_type() {
    const std::scoped_lock lock(choices().mutex);
    return choices().type;
}

bool Scheduler::is_available(Type type) {
    const std::scoped_lock lock(choices().mutex);
    return choices().find(type) != nullptr;
}

} // namespace arm_compute
