#pragma once

#include "arm_compute/core/CPP/ICPPKernel.h"
#include "src/cpu/kernels/CompiledProgram.h"
#include "src/cpu/simd/LayerRoutines.h"
#include "src/ops/Layers.h"

namespace arm_compute::cpu {

/// One image's feature maps, or one filter's weights.
struct Maps {
    Maps(const ops::MapDimensions &d, const ITensorInfo &info, uint8_t *first, size_t index);

    uint8_t *at(int x, int y, size_t channel = 0) const {
        return data + x * pixel_stride + y * row_stride + static_cast<ptrdiff_t>(channel) * channel_stride;
    }
    /// The channels are its columns, and pixels that are so far apart its rows.
    simd::Plane plane(int x, int y, size_t channel = 0, int step = 1) const {
        return {at(x, y, channel), channel_stride, pixel_stride * step};
    }

    uint8_t *data;
    ptrdiff_t channel_stride, pixel_stride, row_stride;
};

/// The base of the kernels that slide a window over feature maps. They read weights and biases only in prepare().
class LayerKernel : public ICPPKernel {
public:
    void prepare(ITensorPack &tensors) const final;
    void run_op(ITensorPack &tensors, const Window &window, const ThreadInfo &info) final;

protected:
    static constexpr auto value_size = static_cast<ptrdiff_t>(sizeof(float));

    /// Some whole rows and some channels of one image's output.
    struct Part {
        Maps output, input;
        int top, bottom;
        size_t first_channel, end_channel;
        const uint8_t *biases, *weights;
        uint8_t *scratch;
    };

    /// The weights of a filter, in the order of the input's channels, then x, then y.
    using Filter = std::span<const float>;

    LayerKernel(ops::Sliding given, const Call &call);

    /// Threads may share the channels at multiples of a granule that is not 0. Rows are computed `row_step` at a time.
    void finish_configuring(float cycles_per_value, size_t scratch_bytes, size_t weight_bytes,
                            unsigned int channel_granule, int row_step = 1);
    virtual void pack(Filter filter, size_t index, float *weights) const = 0;
    virtual void compute(const Part &part) const = 0;

    void activate(const simd::Plane &values, size_t columns, size_t rows) const;
    void copy(const simd::Plane &to, const simd::Plane &from, size_t columns, size_t rows) const {
        _general.copy(to, from, columns, rows, sizeof(float), simd::Stores::Cached);
    }

    const ops::Sliding sliding;
    const simd::LayerRoutines &loops;

private:
    size_t bias_bytes() const { return round_up(sliding.output_channels * sizeof(float), cache_line); }
    uint8_t *prepared(const ITensorPack &tensors) const;

    Operands _operands;
    ops::Roster _all;
    std::optional<CompiledProgram> _activation;
    const simd::Routines &_general;
};

std::unique_ptr<ICPPKernel> convolution_kernel(const ops::Convolving &convolving, const Call &call);
/// Null unless it would take fewer cycles for each value of the output.
std::unique_ptr<ICPPKernel> winograd_kernel(const ops::Convolving &convolving, const Call &call, float direct_cycles);
std::unique_ptr<ICPPKernel> channel_kernel(const ops::ChannelFold &fold, const Call &call);

} // namespace arm_compute::cpu
