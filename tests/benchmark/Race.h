// Times contenders in alternation and reports ratios, which hold on a machine whose speed drifts.
#pragma once

#include "arm_compute/runtime/Tensor.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <vector>

namespace arm_compute::test {

using Contender = std::function<void()>;

/// Filled, so that every page is real, with a number that is ordinary for every op.
inline Tensor filled(const TensorShape &shape, DataType type) {
    Tensor tensor;
    tensor.allocator()->init(TensorInfo(shape, 1, type));
    tensor.allocator()->allocate();
    visit_type(type, [&]<typename T>(T) {
        std::fill_n(reinterpret_cast<T *>(tensor.buffer()), shape.total_size(), saturate_cast<T>(3.3));
    });
    return tensor;
}

/// Seconds per call over at least two milliseconds, after as long again to settle the caches.
inline double seconds_of(const Contender &contender) {
    double seconds = 0;
    for (int pass = 0; pass < 2; ++pass) {
        const auto start = std::chrono::steady_clock::now();
        double calls = 0;
        for (int batch = 1; calls == 0 || seconds < 0.002; calls += batch, batch = std::min(2 * batch, 64)) {
            for (int i = 0; i < batch; ++i) {
                contender();
                benchmark::ClobberMemory();
            }
            seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        }
        seconds /= calls;
    }
    return seconds;
}

inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// Reports the time of `ours`, and as `ratio` its speed over that of the fastest rival: the median over the rounds.
inline void race(benchmark::State &state, size_t bytes, const Contender &ours, const std::vector<Contender> &rivals) {
    std::vector<std::vector<double>> ratios(rivals.size());
    for ([[maybe_unused]] const auto &round : state) {
        const double seconds = seconds_of(ours);
        state.SetIterationTime(seconds);
        for (size_t i = 0; i < rivals.size(); ++i) ratios[i].push_back(seconds_of(rivals[i]) / seconds);
    }
    state.SetBytesProcessed(state.iterations() * static_cast<int64_t>(bytes));
    state.counters["ratio"] = median(*std::ranges::min_element(ratios, {}, median));
}

inline void add_race(const std::string &name, const std::function<void(benchmark::State &)> &body) {
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the registry owns it
    benchmark::RegisterBenchmark(name.c_str(), body)->UseManualTime()->Iterations(21)->Unit(benchmark::kMicrosecond);
}

inline int run_races(int argc, char **argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 1;
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}

} // namespace arm_compute::test
