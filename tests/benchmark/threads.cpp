// Two threads beside one, from tiny jobs to large ones: back to back, and after a pause that lets the workers sleep.
#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "tests/benchmark/Race.h"

using namespace arm_compute;
using namespace arm_compute::test;

namespace {

using Clock = std::chrono::steady_clock;

double seconds_after_a_pause(IFunction &function) {
    std::vector<double> seconds;
    for (int i = 0; i < 15; ++i) {
        // The caller stays busy, as between a camera's frames, so that its own core does not go cold.
        for (const auto end = Clock::now() + std::chrono::microseconds(500); Clock::now() < end;) {
        }
        const auto start = Clock::now();
        function.run();
        seconds.push_back(std::chrono::duration<double>(Clock::now() - start).count());
    }
    return median(seconds);
}

void compare_threads(benchmark::State &state, IFunction &function) {
    std::vector<double> back_to_back;
    std::vector<double> after_a_pause;
    for ([[maybe_unused]] const auto &round : state) {
        const auto time_on = [&](unsigned int threads) {
            NEScheduler::get().set_num_threads(threads);
            return std::array{seconds_of([&] { function.run(); }), seconds_after_a_pause(function)};
        };
        const auto one = time_on(1);
        const auto two = time_on(2);
        state.SetIterationTime(two[0]);
        back_to_back.push_back(one[0] / two[0]);
        after_a_pause.push_back(one[1] / two[1]);
    }
    state.counters["back_to_back"] = median(back_to_back);
    state.counters["after_a_pause"] = median(after_a_pause);
}

template <typename Function>
void add_sizes(const std::string &name, DataType type, void (*configure)(Function &, Tensor *, Tensor *, Tensor *)) {
    for (const int side : {8, 32, 64, 90, 128, 180, 256, 360, 512, 724, 1024, 1448, 2048}) {
        add_race(name + "/" + std::to_string(side), [=](benchmark::State &state) {
            std::array tensors{filled({side, side}, type), filled({side, side}, type), filled({side, side}, type)};
            Function function;
            configure(function, tensors.data(), &tensors[1], &tensors[2]);
            compare_threads(state, function);
        });
    }
}

} // namespace

int main(int argc, char **argv) {
    const auto binary = [](auto &function, Tensor *a, Tensor *b, Tensor *out) { function.configure(a, b, out); };
    add_sizes<NEElementwiseAdd>("add/F32", DataType::F32, binary);
    add_sizes<NELogicalAnd>("logical_and/U8", DataType::U8, binary);
    add_sizes<NETranspose>(
        "transpose/F32", DataType::F32,
        [](NETranspose &function, Tensor *a, Tensor * /*b*/, Tensor *out) { function.configure(a, out); });
    // The op with the most arithmetic for each byte.
    add_sizes<NEPixelWiseMultiplication>("multiply_over_255/S16", DataType::S16,
                                         [](NEPixelWiseMultiplication &function, Tensor *a, Tensor *b, Tensor *out) {
                                             function.configure(a, b, out, 1.f / 255, ConvertPolicy::SATURATE,
                                                                RoundingPolicy::TO_NEAREST_EVEN);
                                         });
    return run_races(argc, argv);
}
