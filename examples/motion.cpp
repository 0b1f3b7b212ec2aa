// Finds what moves in raw NV12 video. Prints a box for each thing, and draws them on the last frame that had any.
//
// Usage: motion WIDTH HEIGHT VIDEO OUTPUT.png, where VIDEO may be - for a pipe:
//   ffmpeg -i clip.mp4 -f rawvideo -pix_fmt nv12 - | motion 1280 720 - motion.png
#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "utils/image/ImageFile.h"

#include <charconv>
#include <cstdio>
#include <span>
#include <system_error>

using namespace arm_compute;

namespace {

struct Box {
    int x, y, width, height, area;
};

class Detector {
public:
    explicit Detector(const Tensor &luma) {
        _background.allocator()->init(*luma.info());
        _boxes.allocator()->init(TensorInfo(5, most_boxes, Format::S32));
        _start.configure(&luma, &_background, 5);
        _blur.configure(&luma, &_smooth, 5);
        _difference.configure(&_smooth, &_background, &_change);
        _threshold.configure(&_change, &_moving, 25);
        _dilate.configure(&_moving, &_mask, 9);
        _components.configure(&_mask, &_labels, &_boxes);
        _learn.configure(&_background, &_smooth, &_background, 0.875f, 0.125f);
        for (Tensor *tensor : {&_background, &_boxes}) tensor->allocator()->allocate();
    }

    std::span<const Box> next_frame() {
        if (!std::exchange(_has_background, true)) _start.run();
        _pipeline.run();
        return {reinterpret_cast<const Box *>(_boxes.buffer()), std::min<size_t>(_components.count(), most_boxes)};
    }

private:
    static constexpr unsigned int most_boxes = 1024;

    Tensor _smooth, _background, _change, _moving, _mask, _labels, _boxes;
    NEGaussianBlur _start, _blur;
    NEAbsoluteDifference _difference;
    NEThreshold _threshold;
    NEDilate _dilate;
    NEConnectedComponents _components;
    NEWeightedSum _learn;
    /// It finds room for the tensors that have no memory.
    Pipeline _pipeline{&_blur, &_difference, &_threshold, &_dilate, &_learn, &_components};
    bool _has_background = false;
};

void draw(Tensor &picture, const Box &box) {
    const auto mark = [&](int x, int y) {
        std::ranges::copy(std::array<uint8_t, 3>{0, 255, 0}, picture.ptr_to_element({box.x + x, box.y + y}));
    };
    for (int x = 0; x < box.width; ++x) mark(x, 0), mark(x, box.height - 1);
    for (int y = 0; y < box.height; ++y) mark(0, y), mark(box.width - 1, y);
}

size_t side_of(std::string_view word) {
    size_t side = 0;
    if (std::from_chars(word.begin(), word.end(), side).ptr != word.end() || side < 1 || side > 16384)
        throw_error("WIDTH and HEIGHT must be from 1 to 16384, got %s", std::string(word).c_str());
    return side;
}

void watch(size_t width, size_t height, std::FILE *video, const char *picture_path) {
    Frame frame({width, height, Format::NV12});
    std::vector<uint8_t> bytes(frame.plane(0)->info()->total_size() + frame.plane(1)->info()->total_size());
    frame.import_buffer(bytes.data());
    Frame picture({width, height, Format::RGB888});
    picture.allocate();
    NEConvertColor to_rgb;
    to_rgb.configure(&frame, &picture);
    Detector detector(*frame.plane(0));

    size_t frames = 0;
    size_t got = 0;
    for (; (got = std::fread(bytes.data(), 1, bytes.size(), video)) == bytes.size(); ++frames) {
        const std::span<const Box> boxes = detector.next_frame();
        if (frames == 0 || !boxes.empty()) to_rgb.run();
        for (const Box &box : boxes) {
            std::printf("frame %zu: %d x %d at (%d, %d)\n", frames, box.width, box.height, box.x, box.y);
            draw(*picture.plane(0), box);
        }
    }
    if (std::ferror(video) != 0) throw std::system_error(errno, std::generic_category(), "cannot read the video");
    if (frames > 0) utils::write_png(*picture.plane(0), picture_path);
    if (got != 0 || frames == 0)
        throw_error("frame %zu has %zu of its %zu bytes; is the video NV12 of this size?", frames, got, bytes.size());
}

} // namespace

int main(int argc, char **argv) try {
    if (argc != 5) throw_error("usage: motion WIDTH HEIGHT VIDEO OUTPUT.png");
    std::FILE *video = argv[3] == std::string_view("-") ? stdin : std::fopen(argv[3], "rb");
    if (video == nullptr)
        throw std::system_error(errno, std::generic_category(), std::string("cannot read ") + argv[3]);
    watch(side_of(argv[1]), side_of(argv[2]), video, argv[4]);
} catch (const std::exception &error) {
    std::fprintf(stderr, "motion: %s\n", error.what());
    return 1;
}
