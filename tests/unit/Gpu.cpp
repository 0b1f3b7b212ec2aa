// What the GPU back ends share, on a device that runs nothing.
#include "arm_compute/runtime/GPU/Function.h"
#include "src/gpu/BinaryCache.h"
#include "src/gpu/Grid.h"
#include "tests/support/Catalogue.h"
#include "tests/support/Environment.h"
#include "tests/support/Errors.h"
#include "tests/support/IdleDevice.h"

#include <gtest/gtest.h>

#include <fstream>
#include <random>
#include <set>
#include <thread>

namespace arm_compute::test {
namespace {

using enum DataType;
namespace fs = std::filesystem;

/// As `locate` in Common.cl finds it.
gpu::Grid::PerView place_of(const gpu::Grid::Part &part, uint32_t index) {
    constexpr size_t views = gpu::Grid::usual_views;
    gpu::Grid::PerView place{};
    std::memcpy(place.data(), part.words.data(), views * sizeof(int64_t));
    for (uint32_t a = 0; a < part.words[2 * views + 1]; ++a) {
        const uint32_t *axis = &part.words[2 * views + 2 + a * (3 + views)];
        const uint32_t beyond = (static_cast<uint32_t>(uint64_t{index} * axis[1] >> 32) + index) >> axis[2];
        for (size_t view = 0; view < views; ++view)
            place[view] += int64_t{index - beyond * axis[0]} * static_cast<int32_t>(axis[3 + view]);
        index = beyond;
    }
    return place;
}

TEST(Grid, PartsCoverEachPositionOnceWithinTheLimit) {
    gpu::Grid grid;
    grid.add(7, {1, -300});
    grid.add(13, {7, 2});
    grid.add(5, {91, 1000000});
    std::set<int64_t> seen;
    grid.for_each_part(
        [&](const gpu::Grid::Part &part) {
            for (uint32_t index = 0; index < part.count; ++index) {
                const gpu::Grid::PerView place = place_of(part, index);
                EXPECT_TRUE(seen.insert(place[0]).second);
                EXPECT_EQ(place[1], place[0] % 7 * -300 + place[0] / 7 % 13 * 2 + place[0] / 91 * 1000000);
                EXPECT_LT(std::abs(place[1] - place_of(part, 0)[1]), 1000);
            }
        },
        1000);
    EXPECT_EQ(seen.size(), 7 * 13 * 5);
}

TEST(Grid, DividesExactlyUpToTheLastIndex) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 2000; ++trial) {
        const uint32_t extent = 2 + (random() >> (3 + random() % 29));
        gpu::Grid grid;
        grid.add(extent, {1});
        grid.add(INT32_MAX / extent, {0, 1});
        grid.for_each_part([&](const gpu::Grid::Part &part) {
            for (const uint32_t index : {part.count - 1, part.count - extent, part.count - extent - 1})
                ASSERT_EQ(place_of(part, index), (gpu::Grid::PerView{index % extent, index / extent}));
        });
    }
}

void configure(gpu::Scheduler &scheduler, const Operation &operation, const TensorInfo &input,
               DataType type = UNKNOWN) {
    TensorInfo output;
    const Call call{"test", {&input}, &output.set_data_type(type)};
    describe_output(operation, call, &output);
    const gpu::Operator configured(scheduler, operation, call);
}

void configure_exp(gpu::Scheduler &scheduler) {
    configure(scheduler, op::Elementwise{ElementwiseOp::Exp}, {TensorShape(4), 1, F32});
}

TEST(GpuSource, DependsOnNoShapeAxisOrNumber) {
    IdleScheduler scheduler;
    const auto configure_all = [&](const TensorShape &shape, int axis, float number) {
        const TensorInfo input(shape, 1, QASYMM8, {number, axis});
        for (const Operation &operation : {Operation(op::transpose),
                                           {op::Pad{{{axis, 1}}, number}},
                                           {op::Clip{-number, number}},
                                           {op::Activation{{ActivationFunction::ELU, number}}},
                                           {op::Reduce{ReductionOperation::MEAN_SUM, Coordinates(axis)}},
                                           {op::Softmax{number, axis}}})
            configure(scheduler, operation, input);
        return scheduler.idle->compiled.size();
    };
    const size_t first = configure_all({3, 2}, 0, 0.5);
    EXPECT_GT(first, 5);
    EXPECT_EQ(configure_all({1920, 1080, 3, 2}, 1, 7), first);
}

TEST(GpuSource, ADeviceWithoutF64GetsNone) {
    IdleScheduler scheduler;
    scheduler.idle->own_traits.has_f64 = false;
    const std::string refusal = "test: needs F64 arithmetic, which Idle does not have";
    EXPECT_EQ(error_of([&] { configure(scheduler, op::cast(ConvertPolicy::WRAP), {TensorShape(4), 1, U8}, F64); }),
              refusal);
    for (const Entry &entry : all_entries()) {
        if (!runs_on_gpus(entry)) continue;
        for (const Family &family : all_families()) {
            for (const Element &element : family.members) {
                configure_if_valid(entry, element, [&](const Call &call) {
                    if (status_of([&] { gpu::Operator::check(scheduler, entry.operation, call); })) {
                        const gpu::Operator configured(scheduler, entry.operation, call);
                    } else {
                        EXPECT_TRUE(element.type == F64 ||
                                    (entry.python == "mean" && data_size_from_type(element.type) == 8));
                    }
                });
            }
        }
    }
    EXPECT_GT(scheduler.idle->compiled.size(), 400);
    for (const std::string &source : scheduler.idle->compiled) ASSERT_EQ(source.find("f64"), std::string::npos);
}

class KernelCache : public testing::Test {
protected:
    /// As a new process would. Returns whether it compiled.
    bool compiles(const std::function<void(IdleDriver &)> &change = [](IdleDriver &) {}) const {
        IdleScheduler scheduler(folder);
        change(*scheduler.idle);
        configure_exp(scheduler);
        configure_exp(scheduler);
        EXPECT_EQ(scheduler.idle->compiled.size() + scheduler.idle->loaded, 1);
        return scheduler.idle->loaded == 0;
    }

    TemporaryFolder parent;
    fs::path folder = parent.path / "made/muntin";
};

TEST_F(KernelCache, HitsOnlyForTheSameDeviceAndSource) {
    EXPECT_TRUE(compiles());
    EXPECT_FALSE(compiles());
    EXPECT_EQ(fs::status(folder).permissions(), fs::perms::owner_all);
    EXPECT_TRUE(compiles([](IdleDriver &driver) { driver.own_traits.identity = "newer"; }));
    EXPECT_TRUE(compiles([](IdleDriver &driver) { driver.own_traits.prelude = "\n"; }));
    EXPECT_TRUE(compiles([](IdleDriver &driver) { driver.refuses_binaries = true; }));
    EXPECT_FALSE(compiles());
}

TEST_F(KernelCache, ADamagedFileCostsOneCompilation) {
    compiles();
    const fs::path file = fs::directory_iterator(folder)->path();
    const auto size = static_cast<std::streamoff>(fs::file_size(file));
    for (const std::streamoff at : {std::streamoff{0}, size / 2, size - 20, size - 1}) {
        std::fstream(file).seekp(at).put('\1');
        EXPECT_TRUE(compiles());
        fs::resize_file(file, static_cast<uintmax_t>(at));
        EXPECT_TRUE(compiles());
        EXPECT_FALSE(compiles());
    }
}

TEST_F(KernelCache, AFolderThatCannotBeMadeCostsOnlyTime) {
    std::ofstream(parent.path / "made") << "a file";
    EXPECT_TRUE(compiles());
    EXPECT_TRUE(compiles());
}

TEST_F(KernelCache, AReaderNeverSeesHalfOfAWrite) {
    const gpu::BinaryCache cache(folder);
    ASSERT_TRUE(cache.is_writable());
    cache.store("key", std::string(50000, 'a'));
    const auto rewrite = [&](char letter) {
        for (int i = 0; i < 50; ++i) {
            cache.store("key", std::string(50000, letter));
            EXPECT_EQ(cache.find("key").value_or("").size(), 50000);
        }
    };
    std::thread other(rewrite, 'b');
    rewrite('c');
    other.join();
    EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
}

TEST(KernelCacheFolder, IsTheUsersOwn) {
    const ScopedVariable unset("MUNTIN_CACHE_DIR", nullptr);
    const ScopedVariable home("HOME", "/home/someone");
    const ScopedVariable relative("XDG_CACHE_HOME", "cache");
    EXPECT_EQ(gpu::BinaryCache::default_folder(), "/home/someone/.cache/muntin");
    const ScopedVariable absolute("XDG_CACHE_HOME", "/cache");
    EXPECT_EQ(gpu::BinaryCache::default_folder(), "/cache/muntin");
}

TEST(Tuner, TriesEachSizeOnceALaunchAndThenKeepsOne) {
    IdleDriver driver;
    gpu::Tuner tuner;
    std::vector<size_t> sizes;
    const auto launch = [&](const void *kernel) {
        tuner.run(driver, kernel, 1000, 16, 40, [&](size_t size) { sizes.push_back(size); });
    };
    for (int i = 0; i < 20; ++i) launch(&driver);
    ASSERT_EQ(sizes.size(), 20);
    EXPECT_EQ(std::set(sizes.begin(), sizes.end()), (std::set<size_t>{4, 8, 16, 32}));
    EXPECT_EQ(std::set(sizes.begin() + 12, sizes.end()).size(), 1);

    tuner.set_tune_new_kernels(false);
    sizes.clear();
    for (int i = 0; i < 3; ++i) launch(&tuner);
    EXPECT_EQ(sizes, (std::vector<size_t>{16, 16, 16}));
}

} // namespace
} // namespace arm_compute::test
