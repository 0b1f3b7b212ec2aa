// Makes an NV12 frame of a photo, as a camera would deliver it, and turns that into a network's letterboxed input.
// Writes a picture of the tensor, and times four more steps on it with and without fusion.
//
// Usage: demo [--target cpu|opencl|cuda] PHOTO OUTPUT.png
#include "utils/Targets.h"
#include "utils/image/ImageFile.h"

using namespace arm_compute;

namespace {

constexpr unsigned int side = 640;

Frame as_camera_frame(const Tensor &photo) {
    const size_t width = photo.info()->dimension(0);
    const size_t height = photo.info()->dimension(1);
    Frame rgb({width, height, Format::RGB888});
    rgb.import_buffer(photo.buffer());
    Frame frame({width, height, Format::NV12, ColorMatrix::BT709});
    frame.allocate();
    NEConvertColor convert;
    convert.configure(&rgb, &frame);
    convert.run();
    return frame;
}

Tensor as_picture(const ITensor &anywhere) {
    Tensor tensor;
    tensor.allocator()->init(*anywhere.info());
    tensor.allocator()->allocate();
    tensor.copy_from(anywhere);
    Tensor picture;
    picture.allocator()->init(TensorInfo(side, side, Format::RGB888));
    picture.allocator()->allocate();
    TensorInfo by_planes;
    by_planes.init(TensorShape(side, side, 3), 1, DataType::QASYMM8, Strides(3, 3 * side, 1), 0,
                   picture.info()->total_size());
    Tensor planes;
    planes.allocator()->init(by_planes.set_quantization_info({1.f / 255}));
    planes.allocator()->import_memory(picture.buffer()).throw_if_error();
    NEQuantizationLayer quantize;
    quantize.configure(&tensor, &planes);
    quantize.run();
    return picture;
}

/// A contrast curve, as F16.
template <typename Target>
void compare_fusion(const typename Target::Tensor &input) {
    using Backend = typename Target::Backend;
    typename Target::Tensor centred, stretched, clipped, output;
    output.allocator()->init(TensorInfo(input.info()->tensor_shape(), Format::F16));
    output.allocator()->allocate();
    std::array<FormulaOn<Backend>, 4> steps; // NEElementwise, CLElementwise or CUDAElementwise
    steps[0].configure(expr(input) - 0.5f, &centred);
    steps[1].configure(expr(centred) * 3, &stretched);
    steps[2].configure(clip(expr(stretched), -1, 1), &clipped);
    steps[3].configure(cast(expr(clipped), DataType::F16), &output);

    const std::vector<IFunction *> functions{&steps[0], &steps[1], &steps[2], &steps[3]};
    Pipeline pipeline(functions);
    const double fused = utils::best_time<Target>({&pipeline});
    for (auto *tensor : {&centred, &stretched, &clipped}) tensor->allocator()->allocate();
    std::printf("Four more steps take %.0f us fused, and %.0f us one by one\n", fused,
                utils::best_time<Target>(functions));
}

template <typename Target>
void show(const char *photo_path, const char *picture_path) {
    using Backend = typename Target::Backend;
    const Frame on_host = as_camera_frame(utils::read_image(photo_path));
    typename Backend::Frame frame(on_host.info());
    frame.allocate();
    for (const size_t plane : {0, 1}) frame.plane(plane)->copy_from(*on_host.plane(plane));
    std::printf("%zu x %zu pixels; %s\n", frame.info().width, frame.info().height, Target::description().c_str());

    typename Target::Tensor input;
    input.allocator()->init(TensorInfo(TensorShape(side, side, 3), Format::F32));
    input.allocator()->allocate();
    functions::ImageToTensor<Backend> to_tensor; // NEImageToTensor, CLImageToTensor or CUDAImageToTensor
    to_tensor.configure(&frame, &input, {.fit = Fit::Letterbox});

    const Point centre = to_tensor.to_frame({side / 2.f, side / 2.f});
    std::printf("NV12 to %u x %u x 3 floats in %.0f us; the tensor's centre is (%g, %g) of the frame\n", side, side,
                utils::best_time<Target>({&to_tensor}), centre.x, centre.y);
    compare_fusion<Target>(input);
    utils::write_png(as_picture(input), picture_path);
    std::printf("Wrote %s\n", picture_path);
}

} // namespace

int main(int argc, char **argv) {
    return utils::main_on_target(
        "demo", argc, argv,
        []<typename Target>(Target, const char *photo, const char *picture) { show<Target>(photo, picture); });
}
