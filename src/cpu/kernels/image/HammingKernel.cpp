// A block of the train set is transposed, so that each lane is one descriptor, and met by a batch of queries. Lanes are
// looked at one by one only in the rare block that beats a query's second best.
#include "src/cpu/kernels/image/ImageKernel.h"
#include "src/cpu/kernels/image/ImageKernels.h"

namespace arm_compute::cpu {
namespace {

class HammingKernel final : public ICPPKernel {
public:
    explicit HammingKernel(const Call &call)
        : _operands(call, {}), _length(call.inputs[0]->dimension(0)), _train_size(call.inputs[1]->dimension(1)) {
        Arena counter;
        const Scratch sized(*this, counter);
        configure(calculate_max_window(call.output->tensor_shape()),
                  {.cost = static_cast<float>(_length) * static_cast<float>(_train_size) / 64,
                   .split_granule = {0, 32},
                   .scratch_bytes = counter.used()});
    }

    const char *name() const override { return "HammingMatch"; }

    Window input_window(int id, const ITensorInfo &input, const Window &output) const override {
        Window window = calculate_max_window(input.tensor_shape());
        if (id == input_id(0)) window.set(Window::DimY, output.y());
        return window;
    }

    void run_op(ITensorPack &tensors, const Window &window, const ThreadInfo &info) override {
        require_whole_rows(*this, window, Window::DimY);
        const BoundOperands bound = _operands.bind(tensors);
        const auto plane = [&](size_t i) {
            return simd::Plane{bound.planes[i].data, broadcast_stride(*bound.infos[i], 0),
                               broadcast_stride(*bound.infos[i], 1)};
        };
        Arena arena(info.scratch);
        const Scratch scratch(*this, arena);
        for (auto first = static_cast<size_t>(window.y().start()); std::cmp_less(first, window.y().end());
             first += batch) {
            const size_t count = std::min(batch, static_cast<size_t>(window.y().end()) - first);
            _loops.general.copy({scratch.queries, 1, static_cast<ptrdiff_t>(_length)}, simd::moved(plane(1), 0, first),
                                _length, count, 1, simd::Stores::Cached);
            match(scratch, count, plane(2));
            for (int half = window.z().start(); half < window.z().end(); ++half) {
                simd::Plane to = simd::moved(plane(0), 0, first);
                to.data += half * broadcast_stride(*bound.infos[0], 2);
                auto *from = reinterpret_cast<uint8_t *>(half == 0 ? scratch.best->indices.data()
                                                                   : scratch.best->distances.data());
                _loops.general.copy(to, {from, sizeof(int32_t), sizeof(Best)}, 2, count, sizeof(int32_t),
                                    simd::Stores::Cached);
            }
        }
    }

private:
    static constexpr size_t batch = 128;

    struct Best {
        std::array<int32_t, 2> indices, distances;
    };

    struct Scratch {
        Scratch(const HammingKernel &kernel, Arena &arena)
            : queries(arena.take(batch * kernel._length)),
              columns(arena.take(kernel._length * kernel._loops.image.shortest_row)),
              distances(arena.take<uint16_t>(kernel._loops.image.shortest_row)), best(arena.take<Best>(batch)) {}

        uint8_t *queries, *columns;
        uint16_t *distances;
        Best *best;
    };

    void match(const Scratch &scratch, size_t queries, const simd::Plane &train) const {
        const size_t lanes = _loops.image.shortest_row;
        std::fill_n(scratch.best, queries, Best{{-1, -1}, {INT32_MAX, INT32_MAX}});
        for (size_t start = 0; start < _train_size; start += lanes) {
            const size_t count = std::min(lanes, _train_size - start);
            _loops.general.copy({scratch.columns, 1, static_cast<ptrdiff_t>(lanes)},
                                turned(simd::moved(train, 0, start)), count, _length, 1, simd::Stores::Cached);
            for (size_t query = 0; query < queries; ++query) {
                auto &[indices, distances] = scratch.best[query];
                if (!_loops.image.measure_distances(scratch.distances, scratch.columns,
                                                    scratch.queries + query * _length, _length,
                                                    saturate_cast<uint16_t>(distances[1])))
                    continue;
                for (size_t lane = 0; lane < count; ++lane) {
                    if (scratch.distances[lane] >= distances[1]) continue;
                    distances[1] = scratch.distances[lane];
                    indices[1] = static_cast<int32_t>(start + lane);
                    if (distances[1] >= distances[0]) continue;
                    std::swap(distances[0], distances[1]);
                    std::swap(indices[0], indices[1]);
                }
            }
        }
    }

    Loops _loops;
    Operands _operands;
    size_t _length, _train_size;
};

} // namespace

std::unique_ptr<ICPPKernel> image_kernel(const ops::Checked<op::HammingMatch> & /*matching*/, const Call &call) {
    return std::make_unique<HammingKernel>(call);
}

} // namespace arm_compute::cpu
