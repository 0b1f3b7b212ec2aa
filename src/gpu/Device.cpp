#include "src/gpu/Device.h"

#include "src/core/Arithmetic.h"

namespace arm_compute::gpu {

const Entry &Device::entry(const std::string &source, const std::string &name) {
    const std::scoped_lock lock(_compiling);
    Compiled &compiled = _compiled[source];
    if (!compiled.module) compiled.module = build(traits().prelude + source);
    std::unique_ptr<Entry> &found = compiled.entries[name];
    if (!found) found = compiled.module->entry(name);
    return *found;
}

std::unique_ptr<Module> Device::build(const std::string &source) const {
    const std::string key = traits().identity + '\0' + source + '\0';
    std::unique_ptr<Module> module;
    // A driver may refuse a binary that is whole, such as after an update that kept its version.
    if (const auto binary = _cache.find(key); binary && status_of([&] { module = _driver->load(*binary); }))
        return module;
    module = _driver->compile(source);
    if (std::string binary; _cache.is_writable() && status_of([&] { binary = module->binary(); }))
        _cache.store(key, binary);
    return module;
}

std::unique_ptr<Memory> Device::upload(std::span<const uint8_t> bytes) const {
    std::unique_ptr<Memory> memory = _driver->allocate(bytes.size());
    memory->write({0, bytes.size(), const_cast<uint8_t *>(bytes.data()), bytes.size(), bytes.size(), 1});
    return memory;
}

const Memory &Device::scratch(size_t bytes) {
    if (!_scratch || _scratch->facts().bytes < bytes) {
        _scratch.reset();
        _scratch =
            _driver->allocate(std::max<size_t>(bytes, 256 << 10)); // so that small jobs do not grow it again and again
    }
    return *_scratch;
}

void Device::launch(const Entry &entry, const Grid &grid, std::span<const Argument> arguments, Worker worker) {
    std::array<Argument, max_arguments + 1> all{};
    std::ranges::copy(arguments, all.begin() + 1);
    const size_t usual = std::min<size_t>(traits().is_cpu ? 16 : 256, entry.max_group_size());
    grid.for_each_part([&](const Grid::Part &part) {
        all[0] = {part.words.data(), part.bytes};
        const auto launch_in_groups_of = [&](size_t size) {
            entry.launch(all.data(), arguments.size() + 1,
                         worker == Worker::Group ? part.count : divide_up(part.count, size), size);
        };
        if (Tuner *tuner = _tuner) {
            tuner->run(*_driver, &entry, part.count, usual, entry.max_group_size(), launch_in_groups_of);
        } else {
            launch_in_groups_of(usual);
        }
    });
}

} // namespace arm_compute::gpu
