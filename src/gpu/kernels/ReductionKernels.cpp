#include "src/core/Text.h"
#include "src/gpu/kernels/Folder.h"
#include "src/gpu/kernels/Kernels.h"
#include "src/gpu/kernels/Mapper.h"
#include "src/gpu/source/Files.h"

namespace arm_compute::gpu {
namespace {

using enum ReductionOperation;
using Op = ElementwiseOp;

DataType total_type_of(const ops::Fold &fold) { return ops::total_type(fold.op, fold.folded_type(), DataType::F32); }

void add_totals(Source &source, const ops::Fold &fold) {
    const DataType total = total_type_of(fold);
    ops::Program before = fold.before;
    before.add({Op::CastWrap, total, {before.last()}});
    if (fold.op == SUM_SQUARE) before.then(Op::Square);
    source.add_function("before", before);
    source.add_function("after", fold.after);
    source.add(text("typedef ", name_of(fold.after.type_of(fold.after.last())), " Output;\n"));

    const bool seeks_least = fold.op == MIN || fold.op == ARG_IDX_MIN;
    Source::Words words{
        {"T", name_of(total)}, {"NEUTRAL", end_of_range(total, seeks_least)}, {"BEATS", seeks_least ? "<" : ">"}};
    if (fold.gives_indices()) return source.add(files::IndexTotal, words);
    const Op merge = fold.op == MIN ? Op::Min : fold.op == MAX ? Op::Max : fold.op == PROD ? Op::Mul : Op::Add;
    if (merge == Op::Mul || merge == Op::Add) words["NEUTRAL"] = text(merge == Op::Mul ? 1 : 0);
    source.add_function("combined", {{total, total}, {{merge, total, {0, 1}}}});
    source.add(files::ValueTotal, words);
}

class ReductionKernel final : public Kernel {
public:
    ReductionKernel(Device &device, const ops::Fold &fold, const Call &call)
        : Kernel(device, call), _fold(fold),
          _operands(device.driver(), call, {.uses_quantization = !fold.gives_indices()}),
          _folder(device,
                  {fold.before.inputs[0], fold.is_reduced,
                   fold.gives_indices() ? 2 * sizeof(int64_t) : data_size_from_type(total_type_of(fold)),
                   fold.gives_indices()},
                  [&](Source &source) { add_totals(source, fold); }) {}

    void prepare() const override { _folder.reserve(_operands.roster()[1]); }

    void run(const ITensorPack &tensors) const override {
        const BoundOperands bound = _operands.bind(tensors);
        Folder::PerDimension strides{};
        for (size_t d = 0; d < MAX_DIMS; ++d) {
            if (!_fold.is_reduced[d]) strides[d] = broadcast_stride(*bound.infos[0], _fold.output_dimension[d]);
        }
        _folder.run(*bound.infos[1], bound.locations[1], bound.locations[0], strides);
    }

private:
    ops::Fold _fold;
    Operands _operands;
    Folder _folder;
};

/// A fold finds each line's largest value and its sum, and an elementwise pass applies them.
class SoftmaxKernel final : public Kernel {
public:
    SoftmaxKernel(Device &device, const ops::Normalization &softmax, const Call &call)
        : Kernel(device, call), _operands(device.driver(), call, {.allows_in_place = true, .uses_quantization = true}),
          _value_size(data_size_from_type(softmax.after.inputs[0])),
          _folder(device, {softmax.before.inputs[0], 1U << softmax.axis, 2 * _value_size},
                  [&](Source &source) { add_totals(source, softmax); }),
          _mapper(device, normalising(softmax)) {}

    void prepare() const override { _folder.reserve(_operands.roster()[1]); }

    void run(const ITensorPack &tensors) const override {
        const BoundOperands bound = _operands.bind(tensors);
        const ITensorInfo &input = *bound.infos[1];
        const Location largest = _folder.run_to_scratch(input, bound.locations[1]);
        const Folder::PerDimension totals = _folder.total_strides(input);
        Walk walk;
        for (size_t d = 0; d < MAX_DIMS; ++d) {
            walk.add(0, static_cast<int>(input.dimension(d)),
                     {broadcast_stride(*bound.infos[0], d), broadcast_stride(input, d), totals[d], totals[d]});
        }
        walk.simplify();
        _mapper.run(
            walk,
            {bound.locations[0], bound.locations[1], largest, {largest.memory, static_cast<int64_t>(_value_size)}});
    }

private:
    static void add_totals(Source &source, const ops::Normalization &softmax) {
        ops::Program weight{softmax.after.inputs};
        weight.then(Op::Linear, {.real = {softmax.beta}});
        weight.then(Op::Exp);
        source.add_function("before", softmax.before);
        source.add_function("weight", weight);
        source.add(files::SoftmaxTotal, {{"T", name_of(weight.inputs[0])}});
    }

    /// From a value, its line's largest and its line's sum, to the output.
    static ops::Program normalising(const ops::Normalization &softmax) {
        const DataType type = softmax.after.inputs[0];
        ops::Program program{{softmax.before.inputs[0], type, type}};
        program.add({Op::Sub, type, {program.apply(softmax.before, 0), 1}});
        const ops::Value exponent = program.then(Op::Linear, {.real = {softmax.beta}});
        if (softmax.is_log) {
            program.add({Op::Sub, type, {exponent, program.add({Op::Log, type, {2}})}});
        } else {
            program.add({Op::Div, type, {program.then(Op::Exp), 2}});
        }
        program.apply(softmax.after, program.last());
        return program;
    }

    Operands _operands;
    size_t _value_size;
    Folder _folder;
    Mapper _mapper;
};

} // namespace

std::unique_ptr<Kernel> kernel_for(Device &device, const ops::Fold &fold, const Call &call) {
    return std::make_unique<ReductionKernel>(device, fold, call);
}

std::unique_ptr<Kernel> kernel_for(Device &device, const ops::Normalization &normalization, const Call &call) {
    return std::make_unique<SoftmaxKernel>(device, normalization, call);
}

} // namespace arm_compute::gpu
