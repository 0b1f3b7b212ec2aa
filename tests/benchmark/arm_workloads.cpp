// Workloads for arm_cycles.py, on AArch64. Usage: arm_workloads [WIDTH HEIGHT]
#include "arm_compute/runtime/NEON/NEFunctions.h"

#include <cstdio>
#include <deque>

using namespace arm_compute;

namespace {

using enum DataType;
constexpr auto saturate = ConvertPolicy::SATURATE;

std::deque<Tensor> tensors;

Tensor *make(const TensorShape &shape, DataType type) {
    tensors.emplace_back().allocator()->init(TensorInfo(shape, 1, type));
    return &tensors.back();
}

/// Configures a function on the tensors made for it, warms it up and marks one run.
template <typename Function, typename... Arguments>
void measure(const char *name, Arguments... arguments) {
    Function function;
    function.configure(arguments...);
    for (Tensor &tensor : tensors) tensor.allocator()->allocate();
    function.run();
    std::printf("region: %s\n", name);
    asm volatile("hint #126" ::: "memory");
    function.run();
    asm volatile("hint #127" ::: "memory");
    tensors.clear();
}

} // namespace

int main(int argc, char **argv) {
    const int width = argc > 2 ? std::stoi(argv[1]) : 160;
    const int height = argc > 2 ? std::stoi(argv[2]) : 60;
    const auto image = [&](DataType type) { return make({width, height}, type); };
    const auto turned = [&](DataType type) { return make({height, width}, type); };
    const auto rgb = [&](DataType type) { return make({3, width, height}, type); };
    const auto tiny = [] { return make({8, 8}, F32); };

    measure<NEArithmeticAddition>("add f32 8x8", tiny(), tiny(), tiny(), saturate); // at the default thread count
    NEScheduler::get().set_num_threads(1);
    measure<NELogicalAnd>("logical_and u8", image(U8), image(U8), image(U8));
    measure<NELogicalOr>("logical_or u8 by column", image(U8), make({1, height}, U8), image(U8));
    measure<NELogicalNot>("logical_not u8", image(U8), image(U8));
    measure<NEPopulationCount>("popcount s32", image(S32), image(U8));
    measure<NETranspose>("transpose 8-bit", image(U8), turned(U8));
    measure<NETranspose>("transpose 16-bit", image(S16), turned(S16));
    measure<NETranspose>("transpose 32-bit", image(F32), turned(F32));
    measure<NEArithmeticAddition>("add f32", image(F32), image(F32), image(F32), saturate);
    measure<NEArithmeticAddition>("add f16", image(F16), image(F16), image(F16), saturate);
    measure<NEArithmeticAddition>("add u8 saturating", image(U8), image(U8), image(U8), saturate);
    measure<NEArithmeticSubtraction>("subtract f32 by channel", rgb(F32), make({3}, F32), rgb(F32), saturate);
    measure<NECast>("cast f32 to f16", image(F32), image(F16), saturate);
    measure<NECast>("cast u8 to f32", image(U8), image(F32), saturate);
}
