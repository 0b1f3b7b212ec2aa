// Makes an NV12 frame of a photo, as a camera would deliver it, and turns that into a network's letterboxed input.
// Writes a picture of the tensor.
//
// Usage: frame_to_tensor PHOTO OUTPUT.png
#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "utils/image/ImageFile.h"

#include <chrono>
#include <cstdio>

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

Tensor as_picture(const Tensor &tensor) {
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

} // namespace

int main(int argc, char **argv) try {
    if (argc != 3) throw_error("usage: frame_to_tensor PHOTO OUTPUT.png");
    const Frame frame = as_camera_frame(utils::read_image(argv[1]));

    Tensor input;
    input.allocator()->init(TensorInfo(TensorShape(side, side, 3), Format::F32));
    input.allocator()->allocate();
    NEImageToTensor to_tensor;
    to_tensor.configure(&frame, &input, {.fit = Fit::Letterbox});

    std::chrono::duration<double, std::micro> best = std::chrono::hours(1);
    for (int i = 0; i < 20; ++i) {
        const auto start = std::chrono::steady_clock::now();
        to_tensor.run();
        best = std::min<decltype(best)>(best, std::chrono::steady_clock::now() - start);
    }
    const Point centre = to_tensor.to_frame({side / 2.f, side / 2.f});
    std::printf("%zu x %zu NV12 to %u x %u x 3 floats in %.0f us; the tensor's centre is (%g, %g) of the frame\n",
                frame.info().width, frame.info().height, side, side, best.count(), centre.x, centre.y);
    utils::write_png(as_picture(input), argv[2]);
    std::printf("Wrote %s\n", argv[2]);
} catch (const std::exception &error) {
    std::fprintf(stderr, "frame_to_tensor: %s\n", error.what());
    return 1;
}
