#include "src/gpu/kernels/Kernels.h"
#include "src/gpu/kernels/image/ImageKernel.h"
#include "src/gpu/source/Files.h"

namespace arm_compute::gpu {
namespace {

class FrameKernel : public ImageKernel {
protected:
    /// See Frame.cl.
    struct alignas(8) Frame {
        struct Component {
            int64_t first, pixel_stride, row_stride;
            int32_t x_shift, y_shift;
        };
        std::array<Component, 4> components;
        uint32_t width, height, is_yuv, has_alpha;
        std::array<int32_t, 6> factors;
    };

    FrameKernel(Device &device, const FrameInfo &frame, const Call &call)
        : ImageKernel(device, call, frame.num_planes()), _info(frame), _layout(frame.format), _factors(frame) {}

    Frame frame_of(const BoundOperands &bound) const {
        const auto placed = [&](const ops::Component &component) {
            const Image plane = image_of(bound, 1 + component.plane);
            const auto [first, step] = component.in(plane.channels, plane.channel_stride, plane.pixel_stride);
            return Frame::Component{plane.first + first, step, plane.row_stride, component.x_shift, component.y_shift};
        };
        const auto &[red, green, blue] = _layout.components;
        return {{placed(red), placed(green), placed(blue), placed({0, 3, 4})},
                static_cast<uint32_t>(_info.width),
                static_cast<uint32_t>(_info.height),
                _layout.is_yuv,
                red.step == 4,
                {_factors.black, _factors.luma, _factors.red_from_v, _factors.green_from_u, _factors.green_from_v,
                 _factors.blue_from_u}};
    }

    Buffers buffers_of(const BoundOperands &bound) const {
        Buffers buffers{};
        for (size_t i = 0; i < buffers.size(); ++i)
            buffers[i] = bound.locations[1 + _layout.components[i].plane].memory;
        return buffers;
    }

private:
    FrameInfo _info;
    ops::FrameLayout _layout;
    ops::YuvToRgb _factors;
};

class ColorKernel final : public FrameKernel {
public:
    ColorKernel(Device &device, const op::ConvertColor &conversion, const Call &call)
        : FrameKernel(device, conversion.from, call) {
        compile_for_pixels({files::Frame, files::Color});
        const ops::FrameLayout to(conversion.to.format);
        const bool is_gray = conversion.to.format == Format::U8;
        _setup.is_rgb = !to.is_yuv && !is_gray;
        _setup.is_blue_first = to.components[0].offset != 0;
        for (size_t i = 0; i < (is_gray ? 1 : 3); ++i) {
            const auto &[plane, offset, step, x_shift, y_shift] = to.components[i];
            const ops::Projection projection(conversion.to, i);
            _setup.projections[i] = {static_cast<int32_t>(offset),
                                     plane == conversion.plane ? static_cast<int32_t>(step) : 0,
                                     x_shift,
                                     y_shift,
                                     {projection.weights[0], projection.weights[1], projection.weights[2]},
                                     projection.bias};
        }
    }

    void run(const ITensorPack &tensors) const override {
        const BoundOperands bound = bind(tensors);
        Setup setup = _setup;
        setup.frame = frame_of(bound);
        launch(image_of(bound, 0), *bound.locations[0].memory, by_value(setup), buffers_of(bound));
    }

private:
    /// See Color.cl.
    struct Setup {
        struct Projection {
            int32_t offset, step, x_shift, y_shift;
            std::array<int32_t, 3> weights;
            int32_t bias;
        };
        Frame frame;
        std::array<Projection, 3> projections;
        uint32_t is_rgb, is_blue_first;
    };

    Setup _setup{};
};

/// The regions stay on the host, which works out each item's placement and launches it.
class ImageToTensorKernel final : public FrameKernel {
public:
    ImageToTensorKernel(Device &device, const ops::Tensorizing &form, const Call &call)
        : FrameKernel(device, form.operation.frame, call), _form(form), _regions(form, call) {
        compile_for_pixels({files::Frame, files::ImageToTensor});
    }

    void run(const ITensorPack &tensors) const override {
        const BoundOperands bound = bind(tensors);
        const ImageToTensorInfo &info = _form.operation.info;
        Image to = image_of(bound, 0);
        to.channels = static_cast<int32_t>(_form.channels());
        to.channel_stride = broadcast_stride(*bound.infos[0], _form.channel_dimension());
        Setup setup{frame_of(bound), {}, {}, {}, {}, info.pad, info.order == ChannelOrder::BGR && to.channels == 3};
        std::ranges::transform(_form.scales, setup.scales.begin(), bits_of);
        std::ranges::transform(_form.offsets, setup.offsets.begin(), bits_of);
        for (size_t item = 0; item < _form.output.dimension(ops::Tensorizing::batch_dimension); ++item) {
            const ops::Footprint footprint = _regions.footprint(tensors, item);
            const Placement &box = footprint.placement;
            setup.box = {box.left, box.top, box.width, box.height};
            for (size_t i = 0; i < 2; ++i)
                setup.coordinates[i] = {ops::in_fixed_point(footprint.position(i, box.left, box.top)),
                                        ops::in_fixed_point(box.matrix[3 * i]),
                                        ops::in_fixed_point(box.matrix[3 * i + 1]), footprint.hull[i].first,
                                        footprint.hull[i].second};
            launch(to, *bound.locations[0].memory, by_value(setup), buffers_of(bound));
            to.first += broadcast_stride(*bound.infos[0], ops::Tensorizing::batch_dimension);
        }
    }

private:
    /// See ImageToTensor.cl.
    struct Setup {
        struct Coordinate {
            int64_t start, across, down;
            int32_t first, last;
        };
        Frame frame;
        std::array<Coordinate, 2> coordinates;
        std::array<int32_t, 4> box;
        std::array<uint32_t, 3> scales, offsets;
        uint32_t pad, is_blue_first;
    };

    ops::Tensorizing _form;
    ops::Regions _regions;
};

} // namespace

std::unique_ptr<Kernel> kernel_for(Device &device, const ops::Checked<op::ConvertColor> &conversion, const Call &call) {
    return std::make_unique<ColorKernel>(device, conversion.operation, call);
}

std::unique_ptr<Kernel> kernel_for(Device &device, const ops::Tensorizing &form, const Call &call) {
    return std::make_unique<ImageToTensorKernel>(device, form, call);
}

} // namespace arm_compute::gpu
