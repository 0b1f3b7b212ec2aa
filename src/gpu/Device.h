// A driver, with what all kernels on it share: compiled code, scratch memory and the tuner.
#pragma once

#include "arm_compute/core/GPU/Driver.h"
#include "arm_compute/core/GPU/Tuner.h"
#include "src/gpu/BinaryCache.h"
#include "src/gpu/Grid.h"

#include <atomic>
#include <span>

namespace arm_compute::gpu {

/// What a position of a grid is given to.
enum class Worker { Item, Group };

template <typename Plain>
Argument by_value(const Plain &value) {
    static_assert(std::has_unique_object_representations_v<Plain>, "it must have no padding");
    return {&value, sizeof value};
}

class Device {
public:
    static constexpr size_t max_arguments = Grid::most_operands + 2;

    Device(std::shared_ptr<Driver> driver, Tuner *tuner)
        : _driver(std::move(driver)), _cache(BinaryCache::default_folder()), _tuner(tuner) {}

    Driver &driver() const { return *_driver; }
    const DeviceTraits &traits() const { return _driver->traits(); }
    void set_tuner(Tuner *tuner) { _tuner = tuner; }

    /// From memory, from the disk, or else compiled. It lives as long as the device.
    const Entry &entry(const std::string &source, const std::string &name);
    /// Memory that holds a copy of the bytes.
    std::unique_ptr<Memory> upload(std::span<const uint8_t> bytes) const;

    /// Keeps other threads' launches from coming between this one's. What follows needs it.
    std::unique_lock<std::mutex> take_turn() { return std::unique_lock(_turn); }
    /// At least so many bytes, for this turn. It allocates only when asked for more than ever before.
    const Memory &scratch(size_t bytes);
    /// The kernel takes the grid, and then the arguments.
    void launch(const Entry &entry, const Grid &grid, std::span<const Argument> arguments,
                Worker worker = Worker::Item);

private:
    struct Compiled {
        std::unique_ptr<Module> module;
        std::map<std::string, std::unique_ptr<Entry>> entries;
    };

    std::unique_ptr<Module> build(const std::string &source) const;

    std::shared_ptr<Driver> _driver;
    BinaryCache _cache;
    std::mutex _compiling;
    std::map<std::string, Compiled> _compiled;
    std::mutex _turn;
    std::unique_ptr<Memory> _scratch;
    std::atomic<Tuner *> _tuner;
};

} // namespace arm_compute::gpu
