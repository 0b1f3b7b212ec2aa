#include "tests/unit/FileTest.h"
#include "utils/ImageLoader.h"

#include <png.h>
#include <turbojpeg.h>
#include <zlib.h>

#include <numeric>
#include <span>

namespace arm_compute::test {
namespace {

using namespace std::string_literals;
using Values = std::vector<uint8_t>;

class ImageFile : public FileTest {
protected:
    Tensor read(const std::string &file) const { return utils::read_image(holding(file)); }
    Values pixels(const std::string &file) const { return values_of<uint8_t>(read(file)); }
    std::string refusal(const std::string &file) const {
        return cause_of([&] { read(file); });
    }
};

std::string jpeg_of(const Values &pixels, int width, int height, int format, int subsampling, int flags = 0) {
    uint8_t *bytes = nullptr;
    unsigned long size = 0;
    const std::unique_ptr<void, decltype(&tjDestroy)> encoder(tjInitCompress(), &tjDestroy);
    EXPECT_EQ(
        tjCompress2(encoder.get(), pixels.data(), width, 0, height, format, &bytes, &size, subsampling, 100, flags), 0);
    const std::unique_ptr<uint8_t, decltype(&tjFree)> owner(bytes, &tjFree);
    return {bytes, bytes + size};
}

/// Gray rows (1, 2, 3) and (4, 5, 6), times 40.
std::string oriented_jpeg(char orientation) {
    return jpeg_of({40, 80, 120, 160, 200, 240}, 3, 2, TJPF_GRAY, TJSAMP_GRAY)
        .insert(2, "\xFF\xE1\0\x22"s + "Exif\0\0MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s + orientation +
                       std::string(6, '\0'));
}

/// A PNG of random samples, and the RGB values that it stands for.
struct RandomPng {
    static constexpr size_t width = 11, height = 9;
    std::string file;
    std::vector<double> expected;

    RandomPng(int type, int depth, int interlace) {
        std::mt19937 random(static_cast<unsigned>(type * 100 + depth));
        const auto byte = [&] { return static_cast<uint8_t>(random()); };
        png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
        png_infop info = png_create_info_struct(png);
        const auto append = [](png_structp self, png_bytep bytes, size_t count) {
            static_cast<std::string *>(png_get_io_ptr(self))->append(bytes, bytes + count);
        };
        png_set_write_fn(png, &file, append, [](png_structp) {});
        png_set_IHDR(png, info, width, height, depth, type, interlace, 0, 0);
        png_set_gAMA(png, info, 1); // must change nothing
        const unsigned white = (1U << depth) - 1;
        std::array<png_color, 256> palette{};
        std::array<uint8_t, 256> opacity{};
        if (type == PNG_COLOR_TYPE_PALETTE) {
            std::ranges::generate(palette, [&] { return png_color{byte(), byte(), byte()}; });
            std::ranges::generate(opacity, byte);
            png_set_PLTE(png, info, palette.data(), 1 << depth);
            png_set_tRNS(png, info, opacity.data(), 1 << depth, nullptr);
        }

        const size_t channels = png_get_channels(png, info);
        Values stored;
        for (size_t pixel = 0; pixel < width * height; ++pixel) {
            std::array<unsigned, 4> samples{};
            for (unsigned &sample : std::span(samples).first(channels)) {
                sample = random() & white;
                if (depth == 16) stored.push_back(static_cast<uint8_t>(sample >> 8));
                stored.push_back(static_cast<uint8_t>(sample));
            }
            if (type == PNG_COLOR_TYPE_PALETTE) {
                const png_color colour = palette.at(samples[0]);
                for (const int value : {colour.red, colour.green, colour.blue})
                    expected.push_back(value * opacity.at(samples[0]) / 255.0);
            } else {
                const double alpha = channels % 2 == 0 ? 1.0 * samples.at(channels - 1) / white : 1;
                for (size_t c = 0; c < 3; ++c) expected.push_back(alpha * samples[channels < 3 ? 0 : c] * 255 / white);
            }
        }
        std::array<png_bytep, height> rows{};
        for (size_t y = 0; y < height; ++y) rows[y] = &stored[y * stored.size() / height];
        png_set_rows(png, info, rows.data());
        png_write_png(png, info, PNG_TRANSFORM_PACKING, nullptr);
        png_destroy_write_struct(&png, &info);
    }
};

TEST_F(ImageFile, EveryKindOfPngDecodes) {
    const std::pair<int, std::vector<int>> kinds[] = {{PNG_COLOR_TYPE_GRAY, {1, 2, 4, 8, 16}},
                                                      {PNG_COLOR_TYPE_PALETTE, {1, 2, 4, 8}},
                                                      {PNG_COLOR_TYPE_GRAY_ALPHA, {8, 16}},
                                                      {PNG_COLOR_TYPE_RGB, {8, 16}},
                                                      {PNG_COLOR_TYPE_RGB_ALPHA, {8, 16}}};
    for (const auto &[type, depths] : kinds) {
        for (const int depth : depths) {
            for (const int interlace : {PNG_INTERLACE_NONE, PNG_INTERLACE_ADAM7}) {
                const RandomPng png(type, depth, interlace);
                const Values got = pixels(png.file);
                ASSERT_EQ(got.size(), png.expected.size());
                for (size_t i = 0; i < got.size(); ++i)
                    ASSERT_NEAR(got[i], png.expected[i], 0.51) << type << " " << depth << " " << interlace;
            }
        }
    }
}

TEST_F(ImageFile, PaddedImagesRoundTrip) {
    for (const Format format : {Format::U8, Format::RGB888}) {
        const Tensor dense = allocated({5, 3}, DataType::U8, {}, num_channels_from_format(format));
        std::iota(dense.buffer(), dense.buffer() + dense.info()->total_size(), uint8_t{100});
        Tensor padded;
        padded.allocator()->info().init_auto_padding({5, 3}, format);
        padded.allocator()->allocate();
        padded.copy_from(dense);
        for (const auto write : {utils::write_png, utils::save_to_ppm}) {
            write(padded, path);
            const Tensor image = format == Format::U8 ? utils::read_gray_image(path) : utils::read_image(path);
            EXPECT_EQ(image.info()->tensor_shape(), TensorShape(5, 3));
            EXPECT_EQ(values_of<uint8_t>(image), values_of<uint8_t>(dense));
        }
    }
}

TEST_F(ImageFile, JpegIsTurnedUpright) {
    const std::array expected{"123456", "321654", "654321", "456123", "142536", "415263", "635241", "362514"};
    const std::string xmp = "\xFF\xE1\0\x1F"s + "http://ns.adobe.com/xap/1.0/\0"s;
    for (char orientation = 1; orientation <= 8; ++orientation) {
        for (const std::string &before_exif : {""s, xmp}) {
            const Tensor image = read(oriented_jpeg(orientation).insert(2, before_exif));
            std::string digits;
            for (size_t i = 0; i < 6; ++i) digits += std::to_string((image.buffer()[3 * i] + 20) / 40);
            EXPECT_EQ(digits, expected.at(orientation - 1));
            EXPECT_EQ(image.info()->dimension(0), orientation < 5 ? 3U : 2U);
        }
    }
}

TEST_F(ImageFile, ProgressiveAndCmykJpegsDecode) {
    const Values orange{200, 100, 40};
    for (const int flags : {0, TJFLAG_PROGRESSIVE}) {
        for (const std::string &file : {jpeg_of(orange, 1, 1, TJPF_RGB, TJSAMP_420, flags),
                                        jpeg_of({250, 125, 50, 204}, 1, 1, TJPF_CMYK, TJSAMP_444, flags)}) {
            const Values got = pixels(file);
            for (size_t c = 0; c < 3; ++c) EXPECT_NEAR(got.at(c), orange[c], 2);
        }
    }
}

TEST_F(ImageFile, JpegWithUnusualSubsamplingDecodes) {
    // Turning a 4:1:1 file gives 4:4:1. Either has four luma blocks in a unit, so only the header differs.
    std::string file = jpeg_of({200, 100, 40}, 1, 1, TJPF_RGB, TJSAMP_411);
    file.at(file.find("\xFF\xC0") + 11) = 0x14;
    EXPECT_NEAR(pixels(file).at(0), 200, 2);
}

TEST_F(ImageFile, EveryKindOfPpmDecodes) {
    const Values colours{10, 32, 35, 0, 13, 255}; // the first three look like white space and a comment
    const std::string binary(colours.begin(), colours.end());
    EXPECT_EQ(pixels("P6 2 1 255\n" + binary), colours);
    EXPECT_EQ(pixels("P6\n# 9 9\n2# wide\n\t1\r\n#\n255\n" + binary + "\n"), colours);
    EXPECT_EQ(pixels("P3\r\n2 1\r\n255\r\n10 32 35 # one\r\n0 13 255"), colours);
    EXPECT_EQ(pixels("P6 1 1 65535\n\xFF\xFF\x80\x80\0\0"s), (Values{255, 128, 0}));
    EXPECT_EQ(pixels("P5 1 1 1023\n\x03\xFF"), (Values{255, 255, 255}));
    EXPECT_EQ(pixels("P2 2 1 15 1 15"), (Values{17, 17, 17, 255, 255, 255}));
}

TEST_F(ImageFile, BadFilesAreRefusedWithTheCause) {
    EXPECT_EQ(error_of([&] { utils::read_image(path); }), "cannot read " + path + ": No such file or directory");
    EXPECT_EQ(error_of([&] { utils::read_image("."); }), "cannot read .: Is a directory");
    EXPECT_EQ(refusal(""), "the file is empty");
    EXPECT_EQ(refusal("GIF89a"), "not a PNG, JPEG, PPM or PGM file");
    EXPECT_EQ(refusal("P6 -1 1 255\nabc"), "damaged PPM: its width is not a whole number");
    EXPECT_EQ(refusal("P6 0 1 255\n"), "the image is empty: 0 x 1");
    EXPECT_EQ(refusal("P6 1 1 0\nabc"), "damaged PPM: its maximum value must be 1 to 65535, got 0");
    EXPECT_EQ(refusal("P6 1 1 255\r\nabc"), "damaged PPM: its header ends in CR LF; write the file in binary mode");
    EXPECT_EQ(refusal("P3 1 1 255\n1 2 x"), "damaged PPM: Nonnumeric data in PPM file");
    std::string png = RandomPng(PNG_COLOR_TYPE_RGB, 8, 0).file;
    png[19] ^= 1;
    EXPECT_EQ(refusal(png), "damaged PNG: IHDR: CRC error");
}

TEST_F(ImageFile, EveryTruncationIsRefused) {
    const Values gray(64, 99);
    for (const std::string &file :
         {RandomPng(PNG_COLOR_TYPE_PALETTE, 2, PNG_INTERLACE_ADAM7).file, oriented_jpeg(6),
          jpeg_of(gray, 8, 8, TJPF_GRAY, TJSAMP_GRAY, TJFLAG_PROGRESSIVE), "P6 # c\n2 1 255\nabcdef"s}) {
        for (size_t size = 2; size < file.size(); ++size) {
            const std::string cause = refusal(file.substr(0, size));
            ASSERT_TRUE(cause.starts_with("truncated ")) << size << " of " << file.size() << ": " << cause;
        }
    }
}

TEST_F(ImageFile, OversizedImagesAreRefused) {
    const std::string limit = "an image may have at most 2^28 pixels, got ";
    std::string jpeg = oriented_jpeg(1);
    EXPECT_EQ(refusal(jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, "@@@@")), limit + "16448 x 16448");
    EXPECT_EQ(refusal("P6 16385 16384 255\n"), limit + "16385 x 16384");
    EXPECT_EQ(refusal("P6 4294967296 4294967296 255\n"), limit + "4294967296 x 4294967296");
    EXPECT_EQ(refusal("P6 16384 16384 255\n"), "truncated PPM: its pixels need at least 805306368 bytes, got 0");
    std::string png = RandomPng(PNG_COLOR_TYPE_RGB, 8, 0).file;
    auto *header = reinterpret_cast<png_bytep>(&png[12]);
    png_save_uint_32(header + 4, 1U << 25);
    png_save_uint_32(header + 17, static_cast<png_uint_32>(crc32(0, header, 17)));
    EXPECT_EQ(refusal(png), limit + "33554432 x 9");
}

TEST_F(ImageFile, LoaderFillsGrayAndColourImages) {
    utils::PPMLoader loader;
    Image image;
    EXPECT_EQ(error_of([&] { loader.init_image(image, Format::U8); }), "ImageLoader: no file is open");
    loader.open(holding("P3 3 1 255 255 0 0 0 255 0 0 0 255"));
    ASSERT_TRUE(loader.is_open());
    const auto load = [&](Format format) {
        Image loaded;
        loader.init_image(loaded, format);
        loaded.allocator()->allocate();
        loader.fill_image(loaded);
        return values_of<uint8_t>(loaded);
    };
    EXPECT_EQ(load(Format::U8), (Values{76, 150, 29}));
    EXPECT_EQ(load(Format::RGB888), (Values{255, 0, 0, 0, 255, 0, 0, 0, 255}));
    EXPECT_EQ(cause_of([&] { load(Format::F32); }), "the format must be U8 or RGB888");
    image = allocated({4, 2}, DataType::U8);
    EXPECT_EQ(cause_of([&] { loader.fill_image(image); }), "the image must have the file's shape (3), got (4, 2)");
    loader.close();
    EXPECT_FALSE(loader.is_open());
}

TEST_F(ImageFile, WritersSayWhatIsWrong) {
    for (const auto write : {utils::write_png, utils::save_to_ppm}) {
        EXPECT_EQ(cause_of([&] { write(allocated({2, 2}, DataType::F32), path); }),
                  "the image must be U8 or RGB888 in two dimensions, got 1 x F32 of shape (2, 2)");
        EXPECT_EQ(error_of([&] { write(allocated({2, 2}, DataType::U8), path + "/image"); }),
                  "cannot write " + path + "/image: No such file or directory");
    }
}

} // namespace
} // namespace arm_compute::test
