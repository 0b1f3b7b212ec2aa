#include "tests/validation/shared/Graphs.h"

#include "tests/validation/shared/Real.h"

namespace arm_compute::test {
namespace {

using enum DataType;
using Edge = RandomGraph::Edge;

class Chooser {
public:
    explicit Chooser(Random &random) : _random(random) {}

    int below(size_t end) { return static_cast<int>(_random() % end); }
    template <typename T>
    T among(std::initializer_list<T> choices) {
        return choices.begin()[below(choices.size())];
    }

    /// It need not be valid. Any output that it describes in part is set in `output`.
    Edge elementwise(size_t first, size_t second, TensorInfo &output) {
        using enum ElementwiseOp;
        const ElementwiseRow &row =
            row_of(below(2) == 0 ? among({Add, Sub, Mul})
                                 : static_cast<ElementwiseOp>(below(static_cast<size_t>(Select) + 1)));
        switch (below(10)) {
        case 0:
        case 1:
            output.set_data_type(among({U8, U8, S8, S16, F16, F32, F32}));
            return {op::cast(among({ConvertPolicy::WRAP, ConvertPolicy::SATURATE})), {first}, {}, 0};
        case 2:
            output.set_data_type(QASYMM8_SIGNED).set_quantization_info({0.5f, 3});
            return {among<Operation>({op::Quantize{}, op::Dequantize{}}), {first}, {}, 0};
        case 3:
            return {among<Operation>({op::Clip{3, 90}, op::Activation{{ActivationFunction::LOGISTIC}}, op::copy}),
                    {first},
                    {},
                    0};
        case 4:
            return {
                among<Operation>({op::Permute{{1, 2, 0}}, op::Permute{{2, 0, 1}}, op::Reduce{ReductionOperation::SUM}}),
                {first},
                {},
                0};
        case 5:
        case 6: return {op::Elementwise{row.op}, {first}, {{static_cast<size_t>(below(2)), 3}}, 0};
        default: break;
        }
        std::vector inputs{first, second, first};
        inputs.resize(row.arity);
        return {op::Elementwise{row.op}, inputs, {}, 0};
    }

    Edge image(size_t first, size_t second, const TensorInfo &input, TensorInfo &output) {
        const Border border(static_cast<BorderMode>(below(4)), 9);
        const int size = among({3, 3, 5, 5, 9});
        const auto resized = [&] {
            output = TensorInfo(
                TensorShape(input.tensor_shape()).set(1, 1 + below(140)).set(2, 1 + below(2 * input.dimension(2) + 1)),
                1, input.data_type());
        };
        switch (below(12)) {
        case 0:
            resized();
            return {op::Scale{{static_cast<InterpolationPolicy>(below(3)), border.mode}}, {first}, {}, 0};
        case 1:
            return {among<Operation>({op::Concatenate{2}, op::WeightedSum{0.5f, 0.25f, 1}}), {first, second}, {}, 0};
        case 2:
            return {among<Operation>({op::Orient{below(4)}, op::Slice{{0, 0, below(9)}, {-1, -1, 30}},
                                      op::Pad{{{0, 0}, {1, 0}, {2, 7}}}}),
                    {first},
                    {},
                    0};
        case 3:
            return {among<Operation>({op::Histogram{}, op::Integral{}, op::MarkEdges{20, 90}, op::Softmax{1, 1},
                                      op::Reduce{ReductionOperation::SUM, Coordinates(below(3)), true}}),
                    {first},
                    {},
                    0};
        default: break;
        }
        return {among<Operation>({op::GaussianBlur{size, 0, border}, op::BoxBlur{size, border},
                                  op::Sobel{1, below(2), 3, border},
                                  op::RankFilter{static_cast<op::RankFilter::Rank>(below(3)), size, border},
                                  op::Filter2D{{1, -1, 0.5f}, 1, border}}),
                {first},
                {},
                0};
    }

private:
    Random &_random;
};

} // namespace

RandomGraph::RandomGraph(Random &random, size_t edge_count, bool uses_images, int most_rows) {
    Chooser choose(random);
    const TensorShape shape(choose.among({1, 1, 3, 4}), choose.among({1, 7, 64, 131, 400}),
                            1 + choose.below(static_cast<size_t>(most_rows)));
    const DataType type = choose.among({U8, U8, F32});
    for (const TensorShape &own : {TensorShape(shape[0], 1, choose.below(2) == 0 ? 1 : shape[2]), shape, shape})
        nodes.push_back({random_info(own, type, random).set_data_layout(DataLayout::NHWC), true, true});

    while (edges.size() < edge_count) {
        const size_t first = nodes.size() - 1 - (choose.below(3) == 0 ? choose.below(nodes.size()) : 0);
        const auto second = static_cast<size_t>(choose.below(nodes.size()));
        TensorInfo output;
        Edge edge = uses_images && choose.below(2) == 0 ? choose.image(first, second, nodes[first].info, output)
                                                        : choose.elementwise(first, second, output);
        Call call = call_of(edge);
        call.output = &output.set_data_layout(DataLayout::NHWC);
        if (!status_of([&] { describe_output(edge.operation, call, &output); }) || output.total_size() > 8 << 20)
            continue;
        output.set_data_layout(DataLayout::NHWC);

        // Some write to a tensor that has been used, which an elementwise op may even be reading.
        const TensorInfo &old = nodes[second].info;
        const bool may_reuse =
            have_same_extents(old.tensor_shape(), output.tensor_shape()) && old.data_type() == output.data_type() &&
            old.num_channels() == output.num_channels() && old.quantization_info() == output.quantization_info() &&
            (std::ranges::count(edge.inputs, second) == 0 || std::holds_alternative<op::Elementwise>(edge.operation));
        edge.output = may_reuse && choose.below(3) == 0 ? second : nodes.size();
        if (edge.output == nodes.size()) nodes.push_back({output, false, choose.below(7) == 0});
        if (nodes.back().has_memory && edge.output + 1 == nodes.size() && edge.output != second &&
            output.num_channels() == 1 && output.quantization_info().empty())
            nodes.back().info =
                random_info(output.tensor_shape(), output.data_type(), random).set_data_layout(DataLayout::NHWC);
        edges.push_back(std::move(edge));
    }

    std::vector<bool> is_read(nodes.size());
    for (const Edge &edge : edges) {
        for (const size_t input : edge.inputs) is_read[input] = true;
        is_read[edge.output] = false;
    }
    for (size_t i = 0; i < nodes.size(); ++i) nodes[i].has_memory = nodes[i].has_memory || !is_read[i];
}

Call RandomGraph::call_of(const Edge &edge) const {
    Call call{"step", {}, &nodes[edge.output].info, edge.scalars};
    for (const size_t input : edge.inputs) call.inputs.push_back(&nodes[input].info);
    return call;
}

} // namespace arm_compute::test
