// The real ops of the table on every type, on one thread, beside plain loops that only move the same bytes.
#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "arm_compute/runtime/SubTensor.h"
#include "tests/benchmark/Race.h"

#ifdef __AVX__
#include <immintrin.h>
#endif

using namespace arm_compute;
using namespace arm_compute::test;

namespace {

using enum DataType;
constexpr std::array types{U8, S8, U16, S16, U32, S32, U64, S64, F16, F32, F64};

using Chunk [[gnu::vector_size(32), gnu::may_alias]] = uint64_t;

/// Reads `In` chunks of each input for every `Out` chunks that it writes, and computes next to nothing.
template <size_t In, size_t Out, bool BypassesCache>
void stream(const Chunk *a, const Chunk *b, Chunk *out, size_t steps) {
    for (size_t step = 0; step < steps; ++step) {
        Chunk bits{};
        for (size_t i = 0; i < In; ++i) bits |= b != nullptr ? a[step * In + i] | b[step * In + i] : a[step * In + i];
        for (size_t i = 0; i < Out; ++i) {
#ifdef __AVX__
            if constexpr (BypassesCache) {
                _mm256_stream_si256(reinterpret_cast<__m256i *>(&out[step * Out + i]), reinterpret_cast<__m256i>(bits));
                continue;
            }
#endif
            out[step * Out + i] = bits;
        }
    }
}

std::vector<Contender> plain_loops(const Tensor &a, const Tensor *b, const Tensor &out) {
    return visit_type(a.info()->data_type(), [&]<typename In>(In) {
        return visit_type(out.info()->data_type(), [&]<typename Out>(Out) {
            const auto *first = reinterpret_cast<const Chunk *>(a.buffer());
            const auto *second = b != nullptr ? reinterpret_cast<const Chunk *>(b->buffer()) : nullptr;
            auto *result = reinterpret_cast<Chunk *>(out.buffer());
            const size_t steps = out.info()->tensor_shape().total_size() / sizeof(Chunk);
            return std::vector<Contender>{
                std::bind_front(stream<sizeof(In), sizeof(Out), false>, first, second, result, steps),
                std::bind_front(stream<sizeof(In), sizeof(Out), true>, first, second, result, steps)};
        });
    });
}

/// Where the op's tensors lie within the buffers that the plain loops stream.
struct Arrangement {
    const char *name;
    TensorShape buffer;
    TensorShape used;
    /// The second input's shape, if it broadcasts.
    TensorShape second{};
};

void add_case(const ElementwiseRow &row, DataType in, DataType out, const Arrangement &arrangement) {
    const std::string name = std::string(arrangement.name) + "/" + row.name + "/" + string_from_data_type(in) + "/" +
                             string_from_data_type(out);
    add_race(name, [=](benchmark::State &state) {
        const bool broadcasts = arrangement.second.total_size() != 0;
        Tensor a = filled(arrangement.buffer, in);
        Tensor b = filled(broadcasts ? arrangement.second : arrangement.buffer, in);
        Tensor result = filled(arrangement.buffer, out);
        const SubTensor first(&a, arrangement.used, {});
        const SubTensor second(&b, broadcasts ? arrangement.second : arrangement.used, {});
        SubTensor output(&result, arrangement.used, {});
        Call call{row.name, {first.info(), second.info()}, output.info()};
        call.inputs.resize(row.arity);
        const NEOperator op(op::Elementwise{row.op}, call);
        ITensorPack pack{{ACL_DST, &output}, {ACL_SRC_0, &first}, {ACL_SRC_1, &second}};

        const bool streams_two = row.arity == 2 && !broadcasts;
        const size_t bytes = a.info()->total_size() * (streams_two ? 2 : 1) + result.info()->total_size();
        race(state, bytes, [&] { op.run(pack); }, plain_loops(a, streams_two ? &b : nullptr, result));
    });
}

} // namespace

int main(int argc, char **argv) {
    NEScheduler::get().set_num_threads(1);
    for (const Arrangement &size : {Arrangement{"1080p", {1920, 1080}, {1920, 1080}},
                                    {"180p", {320, 180}, {320, 180}},
                                    {"2160p", {3840, 2160}, {3840, 2160}}}) {
        for (const ElementwiseRow &row : elementwise_table) {
            for (const DataType in : types) {
                for (const DataType out : types) {
                    const bool is_cast = row.signature == Signature::Chosen && row.types.contains(out);
                    const bool is_real = row.has_function() && !row.takes_complex() && !row.gives_complex();
                    if (row.types.contains(in) && (is_cast || (is_real && out == (row.gives_bytes() ? U8 : in))))
                        add_case(row, in, out, size);
                }
            }
        }
    }
    for (const Arrangement &shape : {Arrangement{"region", {1920, 1080}, {1911, 1080}},
                                     {"scalar", {1920, 1080}, {1920, 1080}, {1}},
                                     {"by_column", {1920, 1080}, {1920, 1080}, {1, 1080}},
                                     {"by_row", {1920, 1080}, {1920, 1080}, {1920}},
                                     {"by_channel", {3, 640, 480}, {3, 640, 480}, {3}},
                                     {"by_pixel", {3, 640, 480}, {3, 640, 480}, {1, 640, 480}}}) {
        for (const DataType type : {U8, F32}) add_case(row_of(ElementwiseOp::Add), type, type, shape);
    }
    return run_races(argc, argv);
}
