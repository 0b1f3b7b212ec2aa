#include "utils/image/ImageFile.h"

#include "utils/image/Decoders.h"
#include "utils/image/Gray.h"
#include "utils/image/ImageInfo.h"

#include <png.h>

namespace arm_compute::utils {

Tensor read_image(const std::filesystem::path &path) {
    return naming_file("read", path, [&] {
        const MappedFile file(path);
        const std::string_view magic = as_text(file.bytes()).substr(0, 2);
        if (magic == "\x89P") return decode_png(file.bytes());
        if (magic == "\xFF\xD8") return decode_jpeg(file.bytes());
        if (magic == "P2" || magic == "P3" || magic == "P5" || magic == "P6") return decode_ppm(file.bytes(), path);
        throw_error("not a PNG, JPEG, PPM or PGM file");
    });
}

Tensor read_gray_image(const std::filesystem::path &path) { return gray_from_rgb(read_image(path)); }

void write_png(const ITensor &image, const std::filesystem::path &path) {
    naming_file("write", path, [&] {
        const ITensorInfo &info = *image.info();
        require_gray_or_rgb(info);
        const Tensor pixels = dense_copy(image);
        png_image png{};
        png.version = PNG_IMAGE_VERSION;
        png.width = static_cast<png_uint_32>(info.dimension(0));
        png.height = static_cast<png_uint_32>(info.dimension(1));
        png.format = info.num_channels() == 1 ? PNG_FORMAT_GRAY : PNG_FORMAT_RGB;
        if (png_image_write_to_file(&png, path.c_str(), 0, pixels.buffer(), 0, nullptr) == 0)
            throw_error("%s", png.message);
    });
}

void save_to_ppm(const ITensor &image, const std::filesystem::path &path) {
    naming_file("write", path, [&] {
        require_gray_or_rgb(*image.info());
        const TensorShape &shape = image.info()->tensor_shape();
        Tensor pixels = dense_copy(image);
        if (image.info()->num_channels() == 1) pixels = rgb_from_gray(bytes_of(pixels), shape);
        const std::string header = "P6\n" + std::to_string(shape.x()) + " " + std::to_string(shape.y()) + "\n255\n";
        write_file(path, header, bytes_of(pixels));
    });
}

} // namespace arm_compute::utils
