#include "utils/image/ImageFile.h"
#include "tests/support/Errors.h"
#include "tests/support/Values.h"

#include <gtest/gtest.h>
#include <turbojpeg.h>

#include <fstream>
#include <numeric>

namespace arm_compute::test {
namespace {

class ImageFile : public testing::Test {
protected:
    void TearDown() override { std::filesystem::remove(path); }

    Tensor read(const std::string &contents) const {
        std::ofstream(path, std::ios::binary) << contents;
        return utils::read_image(path);
    }

    /// The cause that reading gives, after the file's name.
    std::string refusal(const std::string &contents) const {
        return error_of([&] { read(contents); }).substr(std::string_view("cannot read : ").size() + path.size());
    }

    /// Grey rows (1, 2, 3) and (4, 5, 6), times 40.
    static std::string jpeg(char orientation) {
        const std::array<uint8_t, 6> pixels{40, 80, 120, 160, 200, 240};
        std::string file(tjBufSize(3, 2, TJSAMP_GRAY), '\0');
        auto *bytes = reinterpret_cast<uint8_t *>(file.data());
        unsigned long size = file.size();
        const std::unique_ptr<void, decltype(&tjDestroy)> encoder(tjInitCompress(), &tjDestroy);
        tjCompress2(encoder.get(), pixels.data(), 3, 0, 2, TJPF_GRAY, &bytes, &size, TJSAMP_GRAY, 100,
                    TJFLAG_NOREALLOC);
        file.resize(size);
        using namespace std::string_literals;
        return file.insert(2, "\xFF\xE1\0\x22"s + "Exif\0\0MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s +
                                  orientation + std::string(6, '\0'));
    }

    std::string path = testing::TempDir() + "muntin-image-" + std::to_string(getpid());
};

TEST_F(ImageFile, PngRoundTrips) {
    Tensor image;
    image.allocator()->init(TensorInfo(5, 3, Format::RGB888));
    image.allocator()->allocate();
    std::iota(image.buffer(), image.buffer() + 45, uint8_t{100});
    utils::write_png(image, path);
    EXPECT_EQ(values_of<uint8_t>(utils::read_image(path)), values_of<uint8_t>(image));
    std::filesystem::resize_file(path, 70);
    EXPECT_NE(error_of([&] { utils::read_image(path); }).find("damaged PNG"), std::string::npos);
}

TEST_F(ImageFile, JpegIsTurnedUpright) {
    const std::array expected{"123456", "321654", "654321", "456123", "142536", "415263", "635241", "362514"};
    for (char orientation = 1; orientation <= 8; ++orientation) {
        const Tensor image = read(jpeg(orientation));
        std::string digits;
        for (size_t i = 0; i < 6; ++i) digits += std::to_string((image.buffer()[3 * i] + 20) / 40);
        EXPECT_EQ(digits, expected.at(orientation - 1));
        EXPECT_EQ(image.info()->dimension(0), orientation < 5 ? 3U : 2U);
    }
}

TEST_F(ImageFile, BadFilesAreRefusedWithTheCause) {
    EXPECT_EQ(error_of([&] { utils::read_image(path); }), "cannot read " + path + ": No such file or directory");
    EXPECT_EQ(refusal(""), "not a PNG or JPEG file");
    EXPECT_EQ(refusal("GIF89a"), "not a PNG or JPEG file");
    std::string file = jpeg(1);
    EXPECT_EQ(refusal(file.substr(0, file.size() - 10)), "damaged or unsupported JPEG: Premature end of JPEG file");
    file.replace(file.find("\xFF\xC0") + 5, 4, "@@@@");
    EXPECT_EQ(refusal(file), "an image may have at most 2^28 pixels, got 16448 x 16448");
}

} // namespace
} // namespace arm_compute::test
