// Functions that move elements of any type without looking at them. The output may not overlap the input.
#pragma once

#include "arm_compute/runtime/functions/Function.h"

namespace arm_compute::functions {

/// Swaps dimensions 0 and 1. The others are batches.
template <typename Backend>
class Transpose : public Function<Transpose<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "Transpose";

    void configure(const Tensor *input, Tensor *output) { this->set_up(op::transpose, {input}, output); }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output) {
        return Transpose::check(op::transpose, {input}, output);
    }
};

/// Dimension i of the output is dimension perm[i] of the input.
template <typename Backend>
class Permute : public Function<Permute<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "Permute";

    void configure(const Tensor *input, Tensor *output, const PermutationVector &perm) {
        this->set_up(op::Permute{perm}, {input}, output);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const PermutationVector &perm) {
        return Permute::check(op::Permute{perm}, {input}, output);
    }
};

/// The same elements in the same order, in the output's shape.
template <typename Backend>
class ReshapeLayer : public Function<ReshapeLayer<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "ReshapeLayer";

    void configure(const Tensor *input, Tensor *output) { this->set_up(op::Reshape{}, {input}, output); }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output) {
        return ReshapeLayer::check(op::Reshape{}, {input}, output);
    }
};

/// The same elements at other strides.
template <typename Backend>
class Copy : public Function<Copy<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "Copy";

    void configure(const Tensor *input, Tensor *output) { this->set_up(op::copy, {input}, output); }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output) {
        return Copy::check(op::copy, {input}, output);
    }
};

/// Writes a value to every channel of every element. For a quantised tensor it is the stored value.
template <typename Backend>
class Fill : public Function<Fill<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "Fill";

    void configure(Tensor *tensor, const PixelValue &constant_value) {
        this->set_up(op::Fill{constant_value}, {}, tensor);
    }

    static Status validate(const ITensorInfo *tensor, const PixelValue &constant_value) {
        return Fill::check(op::Fill{constant_value}, {}, tensor);
    }
};

/// The inputs one after another along `axis`. Quantised ones are brought to the output's scale and offset.
template <typename Backend>
class ConcatenateLayer : public Function<ConcatenateLayer<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "ConcatenateLayer";

    void configure(const std::vector<const Tensor *> &inputs_vector, Tensor *output, size_t axis) {
        this->set_up(op::Concatenate{axis}, {inputs_vector.begin(), inputs_vector.end()}, output);
    }

    static Status validate(const std::vector<const ITensorInfo *> &inputs_vector, const ITensorInfo *output,
                           size_t axis) {
        return ConcatenateLayer::check(op::Concatenate{axis}, {inputs_vector.begin(), inputs_vector.end()}, output);
    }
};

/// See op::Slice.
template <typename Backend>
class Slice : public Function<Slice<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "Slice";

    void configure(const Tensor *input, Tensor *output, const Coordinates &starts, const Coordinates &ends) {
        this->set_up(op::Slice{starts, ends}, {input}, output);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const Coordinates &starts,
                           const Coordinates &ends) {
        return Slice::check(op::Slice{starts, ends}, {input}, output);
    }
};

/// See op::StridedSlice.
template <typename Backend>
class StridedSlice : public Function<StridedSlice<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "StridedSlice";

    void configure(const Tensor *input, Tensor *output, const Coordinates &starts, const Coordinates &ends,
                   const BiStrides &strides, int32_t begin_mask = 0, int32_t end_mask = 0,
                   int32_t shrink_axis_mask = 0) {
        this->set_up(op::StridedSlice{starts, ends, strides, begin_mask, end_mask, shrink_axis_mask}, {input}, output);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const Coordinates &starts,
                           const Coordinates &ends, const BiStrides &strides, int32_t begin_mask = 0,
                           int32_t end_mask = 0, int32_t shrink_axis_mask = 0) {
        return StridedSlice::check(op::StridedSlice{starts, ends, strides, begin_mask, end_mask, shrink_axis_mask},
                                   {input}, output);
    }
};

/// Adds elements before and after each dimension that `padding` lists.
template <typename Backend>
class PadLayer : public Function<PadLayer<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "PadLayer";

    void configure(const Tensor *input, Tensor *output, const PaddingList &padding,
                   const PixelValue &constant_value = {}, PaddingMode mode = PaddingMode::CONSTANT) {
        this->set_up(op::Pad{padding, constant_value, mode}, {input}, output);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const PaddingList &padding,
                           const PixelValue &constant_value = {}, PaddingMode mode = PaddingMode::CONSTANT) {
        return PadLayer::check(op::Pad{padding, constant_value, mode}, {input}, output);
    }
};

} // namespace arm_compute::functions
