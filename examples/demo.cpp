// Makes an NV12 frame of a photo, as a camera would deliver it, and turns that into a network's letterboxed input.
// Writes a picture of the tensor.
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
                utils::best_time<Target>(to_tensor), centre.x, centre.y);
    utils::write_png(as_picture(input), picture_path);
    std::printf("Wrote %s\n", picture_path);
}

} // namespace

int main(int argc, char **argv) {
    return utils::main_on_target(
        "demo", argc, argv,
        []<typename Target>(Target, const char *photo, const char *picture) { show<Target>(photo, picture); });
}
