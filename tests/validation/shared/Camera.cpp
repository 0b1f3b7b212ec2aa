// Frames, colour conversion and ImageToTensor.
#include "tests/support/Errors.h"
#include "tests/support/Values.h"
#include "tests/validation/shared/Pictures.h"

namespace arm_compute::test {
namespace {

using enum Format;
using Bytes = std::vector<uint8_t>;
using Triple = std::array<double, 3>;

constexpr std::array yuv_formats{NV12, NV21, IYUV, YUYV422, UYVY422};
constexpr std::array rgb_formats{RGB888, BGR888, RGBA8888, BGRA8888, U8};

Triple shares_of(const FrameInfo &frame) {
    constexpr std::array<std::pair<double, double>, 3> standards{{{0.299, 0.114}, {0.2126, 0.0722}, {0.2627, 0.0593}}};
    const auto [red, blue] = standards[static_cast<size_t>(frame.matrix)];
    return {red, 1 - red - blue, blue};
}

double rgb_of(const FrameInfo &frame, Triple yuv, int channel) {
    const bool is_full = frame.range == ColorRange::Full;
    const auto [red, green, blue] = shares_of(frame);
    const double y = is_full ? yuv[0] : std::max(yuv[0] - 16, 0.) * 255 / 219;
    const double b = y + (yuv[1] - 128) * 2 * (1 - blue) * (is_full ? 1 : 255. / 224);
    const double r = y + (yuv[2] - 128) * 2 * (1 - red) * (is_full ? 1 : 255. / 224);
    return std::clamp(Triple{r, (y - red * r - blue * b) / green, b}[channel], 0., 255.);
}

class Camera : public ImageTest {
protected:
    struct Source {
        FrameInfo info;
        std::vector<Picture *> planes;

        bool is_yuv() const { return std::ranges::count(yuv_formats, info.format) != 0; }

        /// Y, U and V, or R, G and B.
        Triple at(int x, int y) const {
            const Picture &first = *planes[0];
            const int chroma = info.format == NV21 || info.format == YUYV422 ? 1 : 0;
            switch (info.format) {
            case NV12:
            case NV21:
                return {first.at(x, y), planes[1]->at(x / 2, y / 2, chroma), planes[1]->at(x / 2, y / 2, 1 - chroma)};
            case IYUV: return {first.at(x, y), planes[1]->at(x / 2, y / 2), planes[2]->at(x / 2, y / 2)};
            case YUYV422:
            case UYVY422: return {first.at(x, y, 1 - chroma), first.at(x & ~1, y, chroma), first.at(x | 1, y, chroma)};
            case BGR888:
            case BGRA8888: return {first.at(x, y, 2), first.at(x, y, 1), first.at(x, y, 0)};
            default: return {first.at(x, y, 0), first.at(x, y, 1), first.at(x, y, 2)};
            }
        }
    };

    Source any_frame(Format format, int width, int height) {
        Source source{{static_cast<size_t>(width), static_cast<size_t>(height), format,
                       static_cast<ColorMatrix>(random() % 3), static_cast<ColorRange>(random() % 2)},
                      {}};
        for (size_t i = 0; i < source.info.num_planes(); ++i) {
            const TensorInfo plane = source.info.plane(i);
            source.planes.push_back(&picture(static_cast<int>(plane.dimension(0)), static_cast<int>(plane.dimension(1)),
                                             static_cast<int>(plane.num_channels())));
        }
        return source;
    }
};

TEST_P(Camera, ToRgbAndGray) {
    for (int trial = 0; trial < 150; ++trial) {
        const Source from =
            any_frame(trial % 3 != 0 ? yuv_formats.at(trial % 5) : rgb_formats.at(trial % 5), any_width(), 5);
        const Source to = any_frame(rgb_formats.at(random() % 5), static_cast<int>(from.info.width), 5);
        const bool is_blue_first = to.info.format == BGR888 || to.info.format == BGRA8888;
        check(op::ConvertColor{from.info, to.info}, from.planes, *to.planes[0], to.info.format == U8 ? 1 : 0.56,
              [&](int x, int y, int c) {
                  const Triple pixel = from.at(x, y);
                  if (to.info.format == U8)
                      return from.is_yuv() ? pixel[0] : 0.299 * pixel[0] + 0.587 * pixel[1] + 0.114 * pixel[2];
                  if (c == 3) return from.planes[0]->channels == 4 ? from.planes[0]->at(x, y, 3) : 255;
                  return from.is_yuv() ? rgb_of(from.info, pixel, is_blue_first ? 2 - c : c)
                                       : pixel[is_blue_first ? 2 - c : c];
              });
    }
}

TEST_P(Camera, ToYuv) {
    for (int trial = 0; trial < 50; ++trial) {
        const Source from = any_frame(rgb_formats.at(random() % 5), any_width(), 3);
        const Source to = any_frame(yuv_formats.at(trial % 5), static_cast<int>(from.info.width), 3);
        for (size_t i = 0; i < to.planes.size(); ++i)
            run_operation(op::ConvertColor{from.info, to.info, i}, {from.planes.begin(), from.planes.end()},
                          *to.planes[i]);
        const Triple shares = shares_of(to.info);
        const auto yuv_at = [&](int x, int y) {
            const auto [r, g, b] = from.at(std::min(x, from.planes[0]->width - 1), y);
            const double luma = shares[0] * r + shares[1] * g + shares[2] * b;
            const bool is_full = to.info.range == ColorRange::Full;
            const double span = is_full ? 0.5 : 112. / 255;
            return Triple{is_full ? luma : 16 + luma * 219 / 255, 128 + (b - luma) / (1 - shares[2]) * span,
                          128 + (r - luma) / (1 - shares[0]) * span};
        };
        for_each_position(TensorShape(from.info.width, 3, 3), [&](const Coordinates &at) {
            const int x = at.x(), y = at.y(), c = at.z();
            const double wanted = c == 0                  ? yuv_at(x, y)[0]
                                  : to.planes.size() == 1 ? (yuv_at(x & ~1, y)[c] + yuv_at(x | 1, y)[c]) / 2
                                                          : yuv_at(x & ~1, y & ~1)[c];
            ASSERT_LT(std::abs(to.at(x, y)[c] - std::round(wanted)), 1.5) << trial;
        });
    }
}

Bytes rgb_bytes_of(const Frame &frame) {
    Frame rgb({frame.info().width, frame.info().height, RGB888});
    rgb.allocate();
    AnyConvertColor convert;
    convert.configure(&frame, &rgb);
    convert.run();
    return values_of<uint8_t>(*rgb.plane(0));
}

TEST_P(Camera, KnownColours) {
    const Bytes yuv{100, 90, 180};
    const std::array<Bytes, 4> answers{{{181, 70, 21}, {173, 76, 33}, {191, 78, 18}, {182, 83, 29}}};
    for (size_t i = 0; i < answers.size(); ++i) {
        Frame frame({1, 1, IYUV, static_cast<ColorMatrix>(i / 2), static_cast<ColorRange>(i % 2)});
        frame.import_buffer(yuv.data());
        for (size_t c = 0; c < 3; ++c) EXPECT_NEAR(rgb_bytes_of(frame)[c], answers[i][c], 1);
    }
    const Bytes luma(9, 76);
    const Bytes chroma{128, 128, 128, 128, 128, 128, 85, 255};
    Frame odd({3, 3, NV12, ColorMatrix::BT601, ColorRange::Full});
    odd.import_planes({{luma.data()}, {chroma.data()}});
    Bytes expected(24, 76);
    expected.insert(expected.end(), {254, 0, 0});
    EXPECT_EQ(rgb_bytes_of(odd), expected);
}

TEST_P(Camera, PaddedRowsAndAndroidsChromaAreTheSameFrame) {
    constexpr size_t width = 270, height = 6, stride = 320, rows = 8;
    const TestTensor memory(TensorInfo(stride, rows * 3 / 2, U8), random);
    const uint8_t *chroma = memory.buffer() + stride * rows;
    for (const size_t u : {0, 1}) {
        Frame semi_planar({width, height, u == 0 ? NV12 : NV21});
        Frame android({width, height, I420});
        semi_planar.import_buffer(memory.buffer(), stride, rows);
        android.import_planes({{memory.buffer(), stride}, {chroma + u, stride, 2}, {chroma + 1 - u, stride, 2}});
        EXPECT_EQ(rgb_bytes_of(android), rgb_bytes_of(semi_planar));
        EXPECT_EQ(error_of([&] { semi_planar.import_buffer(chroma, 100); }),
                  "Frame: plane 0 must have a row stride from a row's 270 bytes to 2^31, got 100");
    }
}

TEST_P(Camera, ImageToTensor) {
    const auto uniform = [&](double low, double high) {
        return static_cast<float>(std::uniform_real_distribution(low, high)(random));
    };
    for (int trial = 0; trial < 100; ++trial) {
        const Source from = any_frame(trial % 2 == 0 ? yuv_formats.at(trial % 5) : rgb_formats.at(trial % 5),
                                      pick({1, 7, 140, 301}), 13);
        const auto frame_width = static_cast<int>(from.info.width);
        const ImageToTensorInfo info{.fit = static_cast<Fit>(random() % 3),
                                     .mean = {0.1f, 0.2f, 0.3f},
                                     .deviation = {0.5, 1, 2},
                                     .order = static_cast<ChannelOrder>(random() % 2),
                                     .turns = pick({0, 0, 1, 2, -1}),
                                     .mirror = random() % 2 == 0};
        const Region region{uniform(-3, 0.5 * frame_width), uniform(-3, 5), uniform(2, frame_width + 2), uniform(2, 15),
                            trial % 4 == 3 ? uniform(-200, 200) : 0};
        const int width = any_width();
        const bool is_planar = random() % 2 == 0;
        TestTensor output(
            random_info(is_planar ? TensorShape(width, 9, 3) : TensorShape(3, width, 9), DataType::F32, random)
                .set_data_layout(is_planar ? DataLayout::NCHW : DataLayout::NHWC),
            random);
        const Tensor regions = tensor_of<float>({region.x, region.y, region.width, region.height, region.degrees});
        std::vector<const ITensor *> inputs(from.planes.begin(), from.planes.end());
        inputs.push_back(&regions);
        run_operation(op::ImageToTensor{from.info, info}, inputs, output);

        const Placement placement(info, region, static_cast<size_t>(width), 9);
        const auto in_frame = [&](double x, double y) {
            return placement.to_frame({static_cast<float>(x), static_cast<float>(y)});
        };
        std::vector<float> xs, ys;
        for (const int corner : {0, 1, 2, 3}) {
            const Point point = in_frame(placement.left + corner % 2 * placement.width,
                                         placement.top + (corner >> 1) * placement.height);
            xs.push_back(point.x);
            ys.push_back(point.y);
        }
        const auto touched = [](double position, const std::vector<float> &corners, int extent) {
            const auto end = [&](float edge) { return std::clamp<double>(std::floor(edge), 0, extent - 1); };
            return std::clamp(position, end(std::ranges::min(corners)), end(std::ranges::max(corners)));
        };
        for_each_position({width, 9, 3}, [&](const Coordinates &at) {
            const auto [x, y] = in_frame(at.x() + 0.5, at.y() + 0.5);
            // On the line between two pixels, either is the nearest.
            if (std::abs(x - std::round(x)) < 1e-3 || std::abs(y - std::round(y)) < 1e-3) return;
            const int c = info.order == ChannelOrder::BGR ? 2 - at.z() : at.z();
            double wanted = info.pad;
            if (at.x() >= placement.left && at.x() < placement.left + placement.width && at.y() >= placement.top &&
                at.y() < placement.top + placement.height && x > 0 && y > 0 && x < static_cast<float>(frame_width) &&
                y < 13) {
                const double u = touched(x - 0.5, xs, frame_width), v = touched(y - 0.5, ys, 13);
                const auto along = [&](double row) {
                    const auto value = [&](double column) {
                        return from.at(static_cast<int>(column), static_cast<int>(row))[from.is_yuv() ? 0 : c];
                    };
                    return std::lerp(value(std::floor(u)), value(std::ceil(u)), u - std::floor(u));
                };
                wanted = std::lerp(along(std::floor(v)), along(std::ceil(v)), v - std::floor(v));
                const Triple nearest = from.at(static_cast<int>(x), static_cast<int>(y));
                if (from.is_yuv()) wanted = rgb_of(from.info, {wanted, nearest[1], nearest[2]}, c);
            }
            const auto got = static_cast<double>(real_at(output, is_planar ? at : Coordinates(at.z(), at.x(), at.y())));
            ASSERT_NEAR((got * info.deviation[at.z()] + info.mean[at.z()]) * 255, wanted, 0.7)
                << text("trial ", trial, " at ", at);
        });
    }
}

TEST_P(Camera, RegionsFillABatchAndMapBack) {
    const Bytes pixels{10, 20, 30, 40, 50, 60, 70, 80};
    Frame frame({4, 2, U8});
    frame.import_buffer(pixels.data());
    Tensor batch = allocated({2, 3, 1, 2}, DataType::U8);
    AnyImageToTensor function;
    function.configure(&frame, &batch, {.pad = 1});
    function.set_region({2, 0, 2, 2, 90}, 1);
    function.run();
    EXPECT_EQ(values_of<uint8_t>(batch), (Bytes{1, 1, 35, 55, 1, 1, 40, 80, 30, 70, 1, 1}));
    EXPECT_EQ(function.to_frame({2, 2}).x, 4);
    EXPECT_EQ(function.to_frame({2, 2}).y, 2);
    EXPECT_EQ(error_of([&] { function.set_regions({{}}); }),
              "AnyImageToTensor: regions must be one for each of 2 items, got 1");
    EXPECT_EQ(error_of([&] { function.set_region({0, 0, NAN, 1}); }),
              "a region must have a positive size and numbers within 2^22, got (0, 0, nan, 1, 0)");
}

MUNTIN_FOR_EACH_TARGET(Camera);

} // namespace
} // namespace arm_compute::test
