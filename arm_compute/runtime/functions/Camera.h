// Functions on frames.
#pragma once

#include "arm_compute/runtime/Frame.h"
#include "arm_compute/runtime/functions/Sequence.h"

namespace arm_compute::functions {

namespace detail {

template <typename AnyFrame>
std::vector<Operand<ITensor>> planes_of(const AnyFrame &frame) {
    std::vector<Operand<ITensor>> planes;
    planes.reserve(frame.info().num_planes());
    for (size_t i = 0; i < frame.info().num_planes(); ++i) planes.emplace_back(frame.plane(i));
    return planes;
}

inline std::vector<Operand<ITensorInfo>> infos_of(const Frame &frame) {
    std::vector<Operand<ITensorInfo>> infos;
    for (const Operand<ITensor> &plane : planes_of(frame)) infos.emplace_back(plane.tensor->info());
    return infos;
}

} // namespace detail

/// YUV to RGB or gray, and RGB or gray to any format.
template <typename Backend>
class ConvertColor : public Sequence<ConvertColor<Backend>, Backend> {
public:
    static constexpr const char *name = "ConvertColor";

    void configure(const typename Backend::Frame *input, typename Backend::Frame *output) {
        if (input == nullptr || output == nullptr)
            throw_error("%s%s: input and output must not be null", Backend::prefix, name);
        typename ConvertColor::Draft draft;
        for (size_t i = 0; i < output->info().num_planes(); ++i)
            draft.stages.emplace_back().set_up(op::ConvertColor{input->info(), output->info(), i},
                                               detail::planes_of(*input), output->plane(i));
        this->adopt(std::move(draft));
    }

    static Status validate(const FrameInfo &input, const FrameInfo &output) {
        return status_of([&] {
            const TensorInfo open;
            ConvertColor::Stage::check(op::ConvertColor{input, output}, detail::infos_of(Frame(input)), &open)
                .throw_if_error();
        });
    }
};

/// From a frame to a network's input in one pass. The output must be described, as NCHW or NHWC with 3 channels; or
/// with 1 for a gray frame. Each item of its batch shows a region, at first the whole frame.
template <typename Backend>
class ImageToTensor : public Function<ImageToTensor<Backend>, Backend> {
public:
    static constexpr const char *name = "ImageToTensor";

    void configure(const typename Backend::Frame *input, typename Backend::Tensor *output,
                   const ImageToTensorInfo &info = {}) {
        if (input == nullptr) throw_error("%s%s: input must not be null", Backend::prefix, name);
        auto regions = std::make_unique<Tensor>();
        regions->allocator()->init(regions_for(output != nullptr ? output->info() : nullptr));
        std::vector<Operand<ITensor>> inputs = detail::planes_of(*input);
        inputs.emplace_back(regions.get());
        regions->allocator()->allocate();
        this->set_up(op::ImageToTensor{input->info(), info}, inputs, output);

        const ITensorInfo &tensor = *output->info();
        _size = {tensor.dimension(tensor.dimension(DataLayoutDimension::WIDTH)),
                 tensor.dimension(tensor.dimension(DataLayoutDimension::HEIGHT))};
        _info = info;
        _regions = std::move(regions);
        for (size_t item = 0; item < batch(); ++item)
            set_region({0, 0, static_cast<float>(input->info().width), static_cast<float>(input->info().height)}, item);
    }

    static Status validate(const FrameInfo &input, const ITensorInfo *output, const ImageToTensorInfo &info = {}) {
        return status_of([&] {
            const Frame frame(input);
            const TensorInfo regions = regions_for(output);
            std::vector<Operand<ITensorInfo>> inputs = detail::infos_of(frame);
            inputs.emplace_back(&regions);
            ImageToTensor::check(op::ImageToTensor{input, info}, inputs, output).throw_if_error();
        });
    }

    /// Both may be called before any run, and allocate nothing. If they throw, no region has changed.
    void set_region(const Region &region, size_t item = 0) {
        placed(region);
        *region_at(item) = region;
    }
    void set_regions(const std::vector<Region> &regions) {
        if (regions.size() != batch())
            throw_error("%s%s: regions must be one for each of %zu items, got %zu", Backend::prefix, name, batch(),
                        regions.size());
        for (const Region &region : regions) placed(region);
        std::copy(regions.begin(), regions.end(), region_at(0));
    }

    Placement placement(size_t item = 0) const { return placed(*region_at(item)); }
    /// Where a point of the tensor, such as a detection's corner, lies in the frame.
    Point to_frame(Point in_tensor, size_t item = 0) const { return placement(item).to_frame(in_tensor); }

private:
    static TensorInfo regions_for(const ITensorInfo *output) {
        return {TensorShape(5, output != nullptr ? std::max<size_t>(output->dimension(3), 1) : 1), Format::F32};
    }

    size_t batch() const {
        if (!_regions) throw_error("%s%s: is not configured; call configure() first", Backend::prefix, name);
        return _regions->info()->dimension(1);
    }

    Region *region_at(size_t item) const {
        if (item >= batch()) throw_error("%s%s: item must be below %zu, got %zu", Backend::prefix, name, batch(), item);
        return reinterpret_cast<Region *>(_regions->buffer()) + item;
    }

    Placement placed(const Region &region) const { return {_info, region, _size[0], _size[1]}; }

    ImageToTensorInfo _info;
    std::array<size_t, 2> _size{1, 1};
    std::unique_ptr<Tensor> _regions;
};

} // namespace arm_compute::functions
