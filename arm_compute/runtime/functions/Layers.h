// Network layers on F32. Feature maps are (C, W, H, N) if their layout is NHWC, and otherwise (W, H, C, N).
#pragma once

#include "arm_compute/runtime/functions/MatrixProduct.h"
#include "arm_compute/runtime/functions/Sequence.h"

namespace arm_compute::functions {

template <typename T>
std::vector<Operand<T>> with_any_bias(const T *input, const T *weights, const T *biases) {
    if (biases == nullptr) return {input, weights};
    return {input, weights, biases};
}

/// See op::Convolution. The biases may be null.
template <typename Backend>
class ConvolutionLayer : public Function<ConvolutionLayer<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "ConvolutionLayer";

    ConvolutionLayer(const std::shared_ptr<IMemoryManager> & /*manager*/ = nullptr) {}

    void configure(const Tensor *input, const Tensor *weights, const Tensor *biases, Tensor *output,
                   const PadStrideInfo &conv_info, const WeightsInfo &weights_info = {},
                   const Size2D &dilation = {1, 1}, const ActivationLayerInfo &act_info = {},
                   bool /*enable_fast_math*/ = false, unsigned int num_groups = 1) {
        this->set_up(describe(conv_info, weights_info, dilation, act_info, num_groups),
                     with_any_bias(input, weights, biases), output);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *weights, const ITensorInfo *biases,
                           const ITensorInfo *output, const PadStrideInfo &conv_info,
                           const WeightsInfo &weights_info = {}, const Size2D &dilation = {1, 1},
                           const ActivationLayerInfo &act_info = {}, bool /*enable_fast_math*/ = false,
                           unsigned int num_groups = 1) {
        return status_of([&] {
            ConvolutionLayer::check(describe(conv_info, weights_info, dilation, act_info, num_groups),
                                    with_any_bias(input, weights, biases), output)
                .throw_if_error();
        });
    }

private:
    static op::Convolution describe(const PadStrideInfo &placement, const WeightsInfo &weights_info,
                                    const Size2D &dilation, const ActivationLayerInfo &activation,
                                    unsigned int groups) {
        if (weights_info.are_reshaped())
            throw_error("%s%s: weights_info must not ask for reshaped weights", Backend::prefix, name);
        return {placement, dilation, groups, activation};
    }
};

/// See op::DepthwiseConvolution. The biases may be null.
template <typename Backend>
class DepthwiseConvolutionLayer : public Function<DepthwiseConvolutionLayer<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "DepthwiseConvolutionLayer";

    DepthwiseConvolutionLayer(const std::shared_ptr<IMemoryManager> & /*manager*/ = nullptr) {}

    void configure(const Tensor *input, const Tensor *weights, const Tensor *biases, Tensor *output,
                   const PadStrideInfo &conv_info, unsigned int depth_multiplier = 1,
                   const ActivationLayerInfo &act_info = {}, const Size2D &dilation = {1, 1}) {
        this->set_up(op::DepthwiseConvolution{conv_info, dilation, depth_multiplier, act_info},
                     with_any_bias(input, weights, biases), output);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *weights, const ITensorInfo *biases,
                           const ITensorInfo *output, const PadStrideInfo &conv_info, unsigned int depth_multiplier = 1,
                           const ActivationLayerInfo &act_info = {}, const Size2D &dilation = {1, 1}) {
        return DepthwiseConvolutionLayer::check(
            op::DepthwiseConvolution{conv_info, dilation, depth_multiplier, act_info},
            with_any_bias(input, weights, biases), output);
    }
};

template <typename Backend>
class PoolingLayer : public Function<PoolingLayer<Backend>, Backend> {
public:
    using Tensor = typename Backend::Tensor;
    static constexpr const char *name = "PoolingLayer";

    PoolingLayer(const std::shared_ptr<IMemoryManager> & /*manager*/ = nullptr) {}

    void configure(const Tensor *input, Tensor *output, const PoolingLayerInfo &pool_info) {
        this->set_up(op::Pool{pool_info}, {input}, output);
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const PoolingLayerInfo &pool_info) {
        return PoolingLayer::check(op::Pool{pool_info}, {input}, output);
    }
};

/// The weights times each input, plus the biases if there are any. An input is a row, or else all the values of an
/// image's feature maps.
template <typename Backend>
class FullyConnectedLayer : public Sequence<FullyConnectedLayer<Backend>, Backend> {
public:
    static constexpr const char *name = "FullyConnectedLayer";

    FullyConnectedLayer(const std::shared_ptr<IMemoryManager> & /*manager*/ = nullptr,
                        IWeightsManager * /*weights*/ = nullptr) {}

    void configure(const ITensor *input, const ITensor *weights, const ITensor *biases, ITensor *output,
                   const FullyConnectedLayerInfo &fc_info = {}) {
        typename FullyConnectedLayer::Draft draft;
        if (input != nullptr && weights != nullptr) {
            const ITensorInfo &info = *input->info();
            const TensorShape &shape = info.tensor_shape();
            const size_t depth = weights->info()->dimension(fc_info.transpose_weights ? 0 : 1);
            if (depth != 0 && shape.total_size_lower(3) == depth && (shape[0] != depth || shape[3] > 1)) {
                const bool is_nhwc = info.data_layout() == DataLayout::NHWC;
                if (is_nhwc != (fc_info.weights_trained_layout == DataLayout::NHWC))
                    input = draft.add(op::Permute{is_nhwc ? PermutationVector(1, 2, 0) : PermutationVector(2, 0, 1)},
                                      {input});
                input = draft.add(op::Reshape{}, {input},
                                  draft.tensor(TensorShape(depth, shape.total_size_upper(3)), info.data_type()));
            }
        }
        draft.add(op::Gemm{1, 1, false, fc_info.transpose_weights, fc_info.activation_info},
                  with_any_bias(input, weights, biases), output);
        this->adopt(std::move(draft));
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *weights, const ITensorInfo *biases,
                           const ITensorInfo *output, const FullyConnectedLayerInfo &fc_info = {}) {
        typename FullyConnectedLayer::Draft stand_ins;
        return status_of([&] {
            FullyConnectedLayer().configure(stand_ins.tensor(input), stand_ins.tensor(weights),
                                            stand_ins.tensor(biases), stand_ins.tensor(output), fc_info);
        });
    }
};

/// (x - mean) * gamma / sqrt(var + epsilon) + beta, with a value of each for each channel. Beta and gamma may be null.
template <typename Backend>
class BatchNormalizationLayer : public Sequence<BatchNormalizationLayer<Backend>, Backend> {
public:
    static constexpr const char *name = "BatchNormalizationLayer";

    /// With a null output, it works in place.
    void configure(ITensor *input, ITensor *output, const ITensor *mean, const ITensor *var,
                   const ITensor *beta = nullptr, const ITensor *gamma = nullptr, float epsilon = 0.001f,
                   const ActivationLayerInfo &act_info = {}) {
        using Op = ElementwiseOp;
        if (input == nullptr || mean == nullptr || var == nullptr)
            throw_error("%s%s: input, mean and var must not be null", Backend::prefix, name);
        const bool is_nhwc = input->info()->data_layout() == DataLayout::NHWC;
        const size_t channels = input->info()->dimension(is_nhwc ? 0 : 2);
        typename BatchNormalizationLayer::Draft draft;
        const auto by_channel = [&](const ITensor *values, const char *argument) -> const ITensor * {
            const ITensorInfo &info = *values->info();
            if (info.dimension(0) != channels || info.tensor_shape().total_size() != channels)
                throw_error("%s%s: %s must have one dimension, of the input's %zu channels", Backend::prefix, name,
                            argument, channels);
            return is_nhwc ? values
                           : draft.add(op::Reshape{}, {values}, draft.tensor({1, 1, channels}, info.data_type()));
        };
        mean = by_channel(mean, "mean");
        if (beta != nullptr) beta = by_channel(beta, "beta");
        const ITensor *deviation = draft.add(op::Elementwise{Op::Sqrt},
                                             {draft.add(op::Elementwise{Op::Add}, {by_channel(var, "var"), epsilon})});
        const ITensor *scale =
            draft.add(op::Elementwise{Op::Div},
                      {gamma != nullptr ? Operand(by_channel(gamma, "gamma")) : Operand<ITensor>(1), deviation});
        const ITensor *scaled =
            draft.add(op::Elementwise{Op::Mul}, {draft.add(op::Elementwise{Op::Sub}, {input, mean}), scale});
        draft.add(op::Elementwise{Op::Add, act_info}, {scaled, beta != nullptr ? Operand(beta) : Operand<ITensor>(0)},
                  output != nullptr ? output : input);
        this->adopt(std::move(draft));
    }

    static Status validate(const ITensorInfo *input, const ITensorInfo *output, const ITensorInfo *mean,
                           const ITensorInfo *var, const ITensorInfo *beta = nullptr,
                           const ITensorInfo *gamma = nullptr, float epsilon = 0.001f,
                           const ActivationLayerInfo &act_info = {}) {
        typename BatchNormalizationLayer::Draft stand_ins;
        return status_of([&] {
            BatchNormalizationLayer().configure(stand_ins.tensor(input), stand_ins.tensor(output),
                                                stand_ins.tensor(mean), stand_ins.tensor(var), stand_ins.tensor(beta),
                                                stand_ins.tensor(gamma), epsilon, act_info);
        });
    }
};

} // namespace arm_compute::functions
