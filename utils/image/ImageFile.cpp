#include "utils/image/ImageFile.h"

#include <libexif/exif-data.h>
#include <png.h>
#include <turbojpeg.h>

#include <cerrno>
#include <fstream>
#include <span>
#include <system_error>
#include <vector>

namespace arm_compute::utils {
namespace {

using Bytes = std::span<const uint8_t>;

Tensor make_image(size_t width, size_t height) {
    if (uint64_t{width} * height > max_image_pixels)
        throw_error("an image may have at most 2^28 pixels, got %zu x %zu", width, height);
    Tensor image;
    image.allocator()->init(TensorInfo(TensorShape(width, height), Format::RGB888));
    image.allocator()->allocate();
    return image;
}

Tensor decode_png(Bytes file) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    const std::unique_ptr<png_image, decltype(&png_image_free)> owner(&png, &png_image_free);
    if (png_image_begin_read_from_memory(&png, file.data(), file.size()) == 0)
        throw_error("damaged PNG: %s", png.message);
    Tensor image = make_image(png.width, png.height);
    png.format = PNG_FORMAT_RGB;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; // libpng would take untagged 16-bit files for linear light
    if (png_image_finish_read(&png, nullptr, image.buffer(), 0, nullptr) == 0)
        throw_error("damaged PNG: %s", png.message);
    return image;
}

Tensor decode_jpeg(Bytes file) {
    const std::unique_ptr<void, decltype(&tjDestroy)> decoder(tjInitDecompress(), &tjDestroy);
    const auto check = [&](int result) {
        if (result != 0) throw_error("damaged or unsupported JPEG: %s", tjGetErrorStr2(decoder.get()));
    };
    int width = 0;
    int height = 0;
    int subsampling = 0;
    int colour_space = 0;
    check(tjDecompressHeader3(decoder.get(), file.data(), file.size(), &width, &height, &subsampling, &colour_space));
    if (width == 0 || height == 0) throw_error("damaged JPEG: it holds no image");
    Tensor image = make_image(static_cast<size_t>(width), static_cast<size_t>(height));
    check(tjDecompress2(decoder.get(), file.data(), file.size(), image.buffer(), width, 0, height, TJPF_RGB,
                        TJFLAG_STOPONWARNING));
    return image;
}

int exif_orientation(Bytes jpeg) {
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
        exif_data_new_from_data(jpeg.data(), static_cast<unsigned int>(jpeg.size())), &exif_data_unref);
    const ExifEntry *entry = exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) return 1;
    return exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
}

/// Each orientation is a view of the stored pixels with other strides.
Tensor upright(Tensor stored, int orientation) {
    if (orientation < 2 || orientation > 8) return stored;
    const ITensorInfo &info = *stored.info();
    TensorShape shape = info.tensor_shape();
    Strides strides(info.strides_in_bytes()[0], info.strides_in_bytes()[0] * static_cast<int64_t>(shape.x()));
    size_t offset = 0;
    const auto reverse = [&](size_t dimension) {
        offset += (shape[dimension] - 1) * static_cast<size_t>(strides[dimension]);
        strides[dimension] = -strides[dimension];
    };
    if (orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8) reverse(0);
    if (orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7) reverse(1);
    if (orientation >= 5) {
        shape = TensorShape(shape.y(), shape.x());
        strides = Strides(strides.y(), strides.x());
    }
    stored.allocator()->info().init(shape, Format::RGB888, strides, offset, info.total_size());
    Tensor image = make_image(shape.x(), shape.y());
    image.copy_from(stored);
    return image;
}

[[noreturn]] void throw_errno() { throw std::system_error(errno, std::generic_category()); }

Tensor decode(const std::filesystem::path &path) {
    std::ifstream stream(path, std::ios::binary);
    const int first_byte = stream.peek();
    if (stream.fail()) throw_errno();
    const bool is_png = first_byte == 0x89;
    if (!is_png && first_byte != 0xFF) throw_error("not a PNG or JPEG file");
    const std::vector<uint8_t> file(std::istreambuf_iterator<char>(stream), {});
    return is_png ? decode_png(file) : upright(decode_jpeg(file), exif_orientation(file));
}

} // namespace

Tensor read_image(const std::filesystem::path &path) {
    try {
        return decode(path);
    } catch (const std::runtime_error &error) {
        throw_error("cannot read %s: %s", path.c_str(), error.what());
    }
}

void write_png(const ITensor &image, const std::filesystem::path &path) {
    const ITensorInfo &info = *image.info();
    if (info.format() != Format::RGB888 || info.num_dimensions() > 2 || info.strides_in_bytes()[0] != 3 ||
        info.strides_in_bytes()[1] < 0 || image.buffer() == nullptr) {
        throw_error("cannot write %s: the image must be RGB888 in memory, in two dimensions, with contiguous rows",
                    path.c_str());
    }
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = static_cast<png_uint_32>(info.dimension(0));
    png.height = static_cast<png_uint_32>(info.dimension(1));
    png.format = PNG_FORMAT_RGB;
    const auto row_stride = static_cast<png_int_32>(info.strides_in_bytes()[1]);
    if (png_image_write_to_file(&png, path.c_str(), 0, image.ptr_to_element({}), row_stride, nullptr) == 0)
        throw_error("cannot write %s: %s", path.c_str(), png.message);
}

} // namespace arm_compute::utils
