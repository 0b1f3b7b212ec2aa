// Matrix products go to the driver's BLAS, which wants one of a matrix's strides to be a single value and the other
// strides to be positive. Any other matrix passes through scratch memory.
#include "src/core/Arithmetic.h"
#include "src/gpu/kernels/Kernels.h"
#include "src/gpu/kernels/Mapper.h"

namespace arm_compute::gpu {
namespace {

constexpr ptrdiff_t value_size = sizeof(float);
/// A BLAS makes the batches a dimension of its launch, where GPUs allow only 65,535.
constexpr size_t most_batches = 32768;

/// A tensor of matrices, where it lies.
struct View {
    TensorShape shape;
    std::array<ptrdiff_t, MAX_DIMS> strides{};
    Location first;

    View(const ITensorInfo &info, const Location &location) : shape(info.tensor_shape()), first(location) {
        for (size_t d = 0; d < MAX_DIMS; ++d) strides[d] = broadcast_stride(info, d);
    }

    /// The values from one row to the next, if dimension `d` can be what runs along a row; else 0.
    size_t pitch(size_t d) const {
        const auto row = static_cast<ptrdiff_t>(shape[d]) * value_size;
        const ptrdiff_t between = shape[1 - d] == 1 ? row : strides[1 - d];
        const bool is_usable = (shape[d] == 1 || strides[d] == value_size) && between >= row &&
                               std::in_range<int>(between / value_size) && std::ranges::min(strides) >= 0;
        return is_usable ? static_cast<size_t>(between / value_size) : 0;
    }

    Matrices matrices(ptrdiff_t offset, ptrdiff_t batch_stride, bool is_transposed) const {
        const bool is_turned = pitch(0) == 0;
        return {first.memory, static_cast<size_t>((first.offset + offset) / value_size), pitch(is_turned ? 1 : 0),
                static_cast<size_t>(batch_stride / value_size), is_transposed != is_turned};
    }
};

/// Over the first view's dimensions from `first` on.
Walk walk_of(std::initializer_list<View> views, size_t first = 0) {
    Walk walk;
    for (size_t d = first; d < MAX_DIMS; ++d) {
        PerOperand<ptrdiff_t> strides{};
        std::ranges::transform(views, strides.begin(), [&](const View &view) { return view.strides[d]; });
        walk.add(0, static_cast<int>(views.begin()->shape[d]), strides);
    }
    walk.simplify();
    return walk;
}

class ProductKernel final : public Kernel {
public:
    ProductKernel(Device &device, const ops::Product &product, const Call &call)
        : Kernel(device, call), _product(product), _copy(device, copying(DataType::F32)),
          _after(device, product.after()),
          _operands(device.driver(), call, {.allows_in_place = true}, 0, product.beta != 0 ? 3 : 2) {
        for (size_t i = 0; i < _dense.size(); ++i)
            _dense[i].init(_operands.roster()[i].tensor_shape(), 1, DataType::F32);
    }

    /// The smallest products have the BLAS compile its kernels, which are others for batches.
    void prepare() const override {
        BoundOperands configured;
        for (size_t i = 0; i < _dense.size(); ++i) configured.infos[i] = &_operands.roster()[i];
        configured.is_in_place[3] = _product.beta != 0; // it may be, when it comes to run
        const Memory &scratch = device().scratch(scratch_starts(configured).back());
        const std::unique_ptr<Memory> factors = device().upload(std::array<uint8_t, 2 * value_size>{});
        const size_t most = _dense[0].tensor_shape().total_size_upper(2) > 1 ? 2 : 1;
        for (size_t batches = 1; batches <= most; ++batches)
            device().driver().multiply(
                {{&scratch, 0, 1, 1}, {factors.get(), 0, 1, 1}, {factors.get(), 0, 1, 1}, 1, 1, 1, batches, 1});
    }

    void run(const ITensorPack &tensors) const override {
        const BoundOperands bound = _operands.bind(tensors);
        for (const size_t i : {1U, 2U}) {
            if (bound.is_in_place[i]) _operands.roster().refuse(i, "must not overlap the output");
        }
        const auto given = [&](size_t i) { return View(*bound.infos[i], bound.locations[i]); };
        std::array views{given(0), given(1), given(2)};
        const std::array starts = scratch_starts(bound);
        const auto needs_scratch = [&](size_t i) { return starts[i + 1] != starts[i]; };
        for (size_t i = 0; i < views.size(); ++i) {
            if (!needs_scratch(i)) continue;
            views[i] = View(_dense[i], {&device().scratch(starts.back()), static_cast<int64_t>(starts[i])});
            if (i > 0) _copy.run(walk_of({views[i], given(i)}), {views[i].first, bound.locations[i]});
        }

        multiply(views[0], views[1], views[2]);
        if (_product.beta == 0 && _product.activation.instructions.empty() && !needs_scratch(0)) return;
        _after.run(walk_of({given(0), views[0], given(_product.beta != 0 ? 3 : 0)}),
                   {bound.locations[0], views[0].first, bound.locations[3]});
    }

private:
    /// Where the output, A and B lie in scratch memory, and then its end. One that needs none is empty.
    std::array<size_t, 4> scratch_starts(const BoundOperands &bound) const {
        std::array<size_t, 4> starts{};
        for (size_t i = 0; i < _dense.size(); ++i) {
            const View view(*bound.infos[i], {});
            const bool is_usable =
                i == 0 ? view.pitch(0) != 0 && !bound.is_in_place[3] : view.pitch(0) + view.pitch(1) != 0;
            starts[i + 1] = starts[i] + (is_usable ? 0 : round_up(_dense[i].total_size(), 256));
        }
        return starts;
    }

    void multiply(const View &output, const View &a, const View &b) const {
        const Walk batches = walk_of({output, a, b}, 2);
        const auto &[count, strides] = batches[0];
        const auto [transposes_a, transposes_b] = _product.is_transposed;
        batches.for_each_position(1, [&](PerOperand<ptrdiff_t> offsets) {
            for (size_t done = 0; done < count; done += most_batches) {
                device().driver().multiply(
                    {output.matrices(offsets[0], strides[0], false), a.matrices(offsets[1], strides[1], transposes_a),
                     b.matrices(offsets[2], strides[2], transposes_b), output.shape[1], output.shape[0],
                     a.shape[transposes_a ? 1 : 0], std::min(most_batches, count - done), _product.alpha});
                for (size_t i = 0; i < max_operands; ++i)
                    offsets[i] += strides[i] * static_cast<ptrdiff_t>(most_batches);
            }
        });
    }

    ops::Product _product;
    Mapper _copy;
    Mapper _after;
    Operands _operands;
    /// The output, A and B as they would lie in scratch memory.
    std::array<TensorInfo, 3> _dense;
};

} // namespace

std::unique_ptr<Kernel> kernel_for(Device &device, const ops::Product &product, const Call &call) {
    return std::make_unique<ProductKernel>(device, product, call);
}

} // namespace arm_compute::gpu
