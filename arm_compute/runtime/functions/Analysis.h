// Functions that map, measure and match pixels.
#pragma once

#include "arm_compute/runtime/Tensor.h"
#include "arm_compute/runtime/functions/Sequence.h"

namespace arm_compute::functions {

/// U8 255 where the input is above the level, and 0 elsewhere.
template <typename Backend>
class Threshold : public Function<Threshold<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "Threshold";

    void configure(const Tensor *input, Tensor *output, const PixelValue &level) {
        this->set_up(op::Elementwise{ElementwiseOp::Greater}, {input, level}, output);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const PixelValue &level) {
        return Threshold::check(op::Elementwise{ElementwiseOp::Greater}, {input, level}, output);
    }
};

/// See op::WeightedSum.
template <typename Backend>
class WeightedSum : public Function<WeightedSum<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "WeightedSum";

    void configure(const Tensor *input1, const Tensor *input2, Tensor *output, float alpha, float beta,
                   float gamma = 0) {
        this->set_up(op::WeightedSum{alpha, beta, gamma}, {input1, input2}, output);
    }

    static Status validate(const ITensorInfo *input1, const ITensorInfo *input2, const ITensorInfo *output, float alpha,
                           float beta, float gamma = 0) {
        return WeightedSum::check(op::WeightedSum{alpha, beta, gamma}, {input1, input2}, output);
    }
};

template <typename Backend>
class TableLookup : public Function<TableLookup<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "TableLookup";

    void configure(const Tensor *input, Tensor *output, const std::array<uint8_t, 256> &table) {
        this->set_up(op::TableLookup{table}, {input}, output);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const std::array<uint8_t, 256> &table) {
        return TableLookup::check(op::TableLookup{table}, {input}, output);
    }
};

/// See op::Histogram.
template <typename Backend>
class Histogram : public Function<Histogram<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "Histogram";

    void configure(const Tensor *input, Tensor *output) { this->set_up(op::Histogram{}, {input}, output); }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output) {
        return Histogram::check(op::Histogram{}, {input}, output);
    }
};

/// See op::Integral.
template <typename Backend>
class IntegralImage : public Function<IntegralImage<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "IntegralImage";

    void configure(const Tensor *input, Tensor *output) { this->set_up(op::Integral{}, {input}, output); }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output) {
        return IntegralImage::check(op::Integral{}, {input}, output);
    }
};

/// 255 on the edges of a gray image, and 0 elsewhere; see op::MarkEdges.
template <typename Backend>
class Canny : public Sequence<Canny<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "Canny";

    void configure(const Tensor *input, Tensor *output, float low, float high) {
        typename Canny::Draft draft;
        draft.add(op::MarkEdges{low, high}, {input}, output);
        draft.add(op::TraceEdges{}, {}, output);
        this->adopt(std::move(draft));
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output, float low, float high) {
        return Canny::Stage::check(op::MarkEdges{low, high}, {input}, output);
    }
};

/// See op::LabelComponents and op::MeasureComponents.
template <typename Backend>
class ConnectedComponents : public Sequence<ConnectedComponents<Backend>, Backend> {
public:
    static constexpr const char *name = "ConnectedComponents";

    void configure(const ITensor *input, ITensor *labels, ITensor *boxes, int connectivity = 8) {
        auto count = std::make_unique<Tensor>();
        typename ConnectedComponents::Draft draft;
        draft.add(op::LabelComponents{connectivity}, {input}, labels);
        draft.add(op::MeasureComponents{}, {labels}, boxes);
        draft.add(op::Reduce{ReductionOperation::MAX}, {labels}, count.get());
        count->allocator()->allocate();
        this->adopt(std::move(draft));
        _count = std::move(count);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *labels, const ITensorInfo *boxes,
                           int connectivity = 8) {
        using Stage = typename ConnectedComponents::Stage;
        ARM_COMPUTE_RETURN_ON_ERROR(Stage::check(op::LabelComponents{connectivity}, {input}, labels));
        const TensorInfo described = infer_output(op::LabelComponents{connectivity}, {name, {input}, labels});
        return Stage::check(op::MeasureComponents{}, {&described}, boxes);
    }

    /// How many the last run found. All are labelled, though `boxes` may have had room for fewer.
    size_t count() const {
        return _count ? static_cast<size_t>(*reinterpret_cast<const int32_t *>(_count->buffer())) : 0;
    }

private:
    std::unique_ptr<Tensor> _count;
};

/// See op::HammingMatch.
template <typename Backend>
class HammingMatch : public Function<HammingMatch<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "HammingMatch";

    void configure(const Tensor *query, const Tensor *train, Tensor *matches) {
        this->set_up(op::HammingMatch{}, {query, train}, matches);
    }

    static Status validate(const ITensorInfo *query, const ITensorInfo *train, const ITensorInfo *matches) {
        return HammingMatch::check(op::HammingMatch{}, {query, train}, matches);
    }
};

} // namespace arm_compute::functions
