// Transposition on one thread, beside memcpy between the same buffers.
#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "tests/benchmark/Race.h"

using namespace arm_compute;
using namespace arm_compute::test;

int main(int argc, char **argv) {
    NEScheduler::get().set_num_threads(1);
    for (const TensorShape &shape :
         {TensorShape(1920, 1080), {2048, 2048}, {320, 180}, {1001, 777}, {3840, 2160}, {3, 300000}, {300000, 3}}) {
        for (const DataType type : {DataType::U8, DataType::U16, DataType::F32, DataType::F64}) {
            add_race(std::to_string(shape.x()) + "x" + std::to_string(shape.y()) + "/" + string_from_data_type(type),
                     [=](benchmark::State &state) {
                         const Tensor input = filled(shape, type);
                         Tensor output = filled({shape.y(), shape.x()}, type);
                         NETranspose transpose;
                         transpose.configure(&input, &output);
                         const size_t bytes = input.info()->total_size();
                         race(state, 2 * bytes, [&] { transpose.run(); },
                              {[&] { std::memcpy(output.buffer(), input.buffer(), bytes); }});
                     });
        }
    }
    return run_races(argc, argv);
}
