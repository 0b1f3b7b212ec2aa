#include "tests/support/IdleDevice.h"

#include "tests/support/Environment.h"

namespace arm_compute::test {
namespace {

struct IdleMemory final : gpu::Memory {
    IdleMemory(std::shared_ptr<gpu::Driver> driver, size_t bytes) : Memory({std::move(driver), bytes, this, 0}) {}

    gpu::Argument pointer() const override { return {}; }
    void clear() const override {}
    void copy(size_t /*offset*/, const Memory & /*source*/, size_t /*source_offset*/, size_t /*bytes*/) const override {
    }
    void read(const gpu::Rows & /*rows*/) const override {}
    void write(const gpu::Rows & /*rows*/) const override {}
};

struct IdleEntry final : gpu::Entry {
    size_t max_group_size() const override { return 64; }
    void launch(const gpu::Argument * /*arguments*/, size_t /*count*/, size_t /*groups*/,
                size_t /*size*/) const override {}
};

struct IdleModule final : gpu::Module {
    std::unique_ptr<gpu::Entry> entry(const std::string & /*name*/) const override {
        return std::make_unique<IdleEntry>();
    }
    std::string binary() const override { return "the binary"; }
};

} // namespace

std::unique_ptr<gpu::Memory> IdleDriver::allocate(size_t bytes) {
    return std::make_unique<IdleMemory>(shared_from_this(), bytes);
}

std::unique_ptr<gpu::Module> IdleDriver::compile(const std::string &source) {
    compiled.push_back(source);
    return std::make_unique<IdleModule>();
}

std::unique_ptr<gpu::Module> IdleDriver::load(const std::string &binary) {
    auto module = std::make_unique<IdleModule>();
    if (binary != module->binary()) throw std::logic_error("a damaged binary reached the driver");
    if (refuses_binaries) throw std::runtime_error("not a binary of this driver");
    ++loaded;
    return module;
}

IdleScheduler::IdleScheduler(const std::string &cache) {
    const ScopedVariable folder("MUNTIN_CACHE_DIR", cache.c_str());
    device();
}

} // namespace arm_compute::test
