#include "src/gpu/kernels/Kernels.h"
#include "src/gpu/kernels/Mapper.h"
#include "src/gpu/kernels/Transposer.h"

namespace arm_compute::gpu {
namespace {

/// A walk over a tensor's elements, as one over their values.
Walk with_channels(Walk walk, const ITensorInfo &info, bool input_repeats = false) {
    const auto size = static_cast<ptrdiff_t>(data_size_from_type(info.data_type()));
    walk.add(0, static_cast<int>(info.num_channels()), {size, input_repeats ? 0 : size});
    walk.simplify();
    return walk;
}

class CopyKernel final : public Kernel, public ops::Mergeable {
public:
    CopyKernel(Device &device, const ops::Move &move, const Call &call)
        : Kernel(device, call), _move(move), _copy(device, copying(call.output->data_type())) {
        if (call.inputs.empty()) _sources.push_back({{device.driver(), call, {}}});
        for (size_t i = 0; i < call.inputs.size(); ++i) {
            _sources.push_back({{device.driver(), call, {.uses_quantization = !move.conversions.empty()}, i, 1}});
            if (i < move.conversions.size() && !move.conversions[i].instructions.empty())
                _sources.back().converter = std::make_unique<Mapper>(device, move.conversions[i]);
        }
        if (move.pieces[0].source != ops::Piece().source && Transposer::suits(device.traits(), *call.output))
            _transposer.emplace(device, *call.output);
        if (move.constant.empty()) return;
        _constant = device.upload(move.constant);
        const auto second =
            move.constant.begin() + static_cast<ptrdiff_t>(data_size_from_type(call.output->data_type()));
        _constant_repeats = std::equal(second, move.constant.end(), move.constant.begin());
    }

    Window input_window(int id, const ITensorInfo & /*input*/, const Window &output) const override {
        return _move.input_window(id, output);
    }

    std::optional<ops::Mapping> mapping() const override {
        return ops::mapping_of(_move, _sources[0].operands.roster());
    }

    void run(const ITensorPack &tensors) const override {
        // Every input is checked before anything is written.
        for (size_t i = 1; i < _sources.size(); ++i) _sources[i].operands.bind(tensors);
        for (const ops::Piece &piece : _move.pieces) {
            const bool is_constant = piece.input == ops::Piece::constant;
            const Input &source = _sources[is_constant ? 0 : piece.input];
            BoundOperands bound = source.operands.bind(tensors);
            const Walk walk = piece.walk(*bound.infos[0], bound.infos[1]);
            if (is_constant) bound.locations[1] = {_constant.get()};
            if (_transposer && _transposer->run(walk, bound.locations[0], bound.locations[1])) continue;
            (source.converter ? *source.converter : _copy)
                .run(with_channels(walk, *bound.infos[0], is_constant && _constant_repeats), bound.locations);
        }
    }

private:
    struct Input {
        Operands operands;
        std::unique_ptr<Mapper> converter{};
    };

    ops::Move _move;
    Mapper _copy;
    std::vector<Input> _sources;
    std::optional<Transposer> _transposer;
    std::unique_ptr<Memory> _constant;
    /// Whether all of its channels are alike.
    bool _constant_repeats = false;
};

/// A tensor whose elements are in order with no gaps has every shape. If neither is, scratch memory goes between them.
class ReshapeKernel final : public Kernel {
public:
    ReshapeKernel(Device &device, const Call &call)
        : Kernel(device, call), _copy(device, copying(call.output->data_type())), _operands(device.driver(), call, {}) {
    }

    void prepare() const override {
        const ops::Roster &infos = _operands.roster();
        if (!is_dense(beside_dense(infos[0], 0)) && !is_dense(beside_dense(infos[1], 1))) scratch_for(infos[0]);
    }

    void run(const ITensorPack &tensors) const override {
        const BoundOperands bound = _operands.bind(tensors);
        const ITensorInfo &output = *bound.infos[0];
        const Walk gather = beside_dense(*bound.infos[1], 1);
        const Walk scatter = beside_dense(output, 0);
        if (is_dense(scatter)) return _copy.run(gather, bound.locations);
        if (is_dense(gather)) return _copy.run(scatter, bound.locations);
        const Location between{&scratch_for(output)};
        _copy.run(gather, {between, bound.locations[1]});
        _copy.run(scatter, {bound.locations[0], between});
    }

private:
    const Memory &scratch_for(const ITensorInfo &info) const {
        return device().scratch(info.tensor_shape().total_size() * info.element_size());
    }

    /// The tensor is one operand, and a dense one of its shape is the other.
    static Walk beside_dense(const ITensorInfo &info, size_t operand) {
        Walk walk;
        auto dense = static_cast<ptrdiff_t>(info.element_size());
        for (size_t d = 0; d < MAX_DIMS; ++d) {
            PerOperand<ptrdiff_t> strides{dense, dense};
            strides[operand] = broadcast_stride(info, d);
            walk.add(0, static_cast<int>(info.dimension(d)), strides);
            dense *= static_cast<ptrdiff_t>(info.dimension(d));
        }
        return with_channels(walk, info);
    }

    static bool is_dense(const Walk &walk) { return walk.rank() <= 1 && walk[0].strides[0] == walk[0].strides[1]; }

    Mapper _copy;
    Operands _operands;
};

} // namespace

std::unique_ptr<Kernel> kernel_for(Device &device, const ops::Move &move, const Call &call) {
    return std::make_unique<CopyKernel>(device, move, call);
}

std::unique_ptr<Kernel> kernel_for(Device &device, const ops::Reflow & /*reflow*/, const Call &call) {
    return std::make_unique<ReshapeKernel>(device, call);
}

} // namespace arm_compute::gpu
