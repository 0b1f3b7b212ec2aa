#include "utils/ImageLoader.h"

#include "utils/image/Gray.h"
#include "utils/image/ImageInfo.h"

namespace arm_compute::utils {

void ImageLoader::open(const std::filesystem::path &path) {
    close();
    _pixels = read_image(path);
    _path = path;
}

const Tensor &ImageLoader::pixels() const {
    if (!is_open()) throw_error("ImageLoader: no file is open");
    return _pixels;
}

TensorInfo ImageLoader::describe(Format format) const {
    const TensorShape &shape = pixels().info()->tensor_shape();
    if (format != Format::U8 && format != Format::RGB888)
        throw_error("cannot load %s: the format must be U8 or RGB888", _path.c_str());
    return {shape, format};
}

void ImageLoader::fill_image(ITensor &image) const {
    const TensorShape &shape = pixels().info()->tensor_shape();
    naming_file("load", _path, [&] {
        const ITensorInfo &info = *image.info();
        require_gray_or_rgb(info);
        if (!have_same_extents(info.tensor_shape(), shape)) {
            throw_error("the image must have the file's shape %s, got %s", to_string(shape).c_str(),
                        to_string(info.tensor_shape()).c_str());
        }
        if (info.num_channels() == 1) return image.copy_from(gray_from_rgb(_pixels));
        image.copy_from(_pixels);
    });
}

} // namespace arm_compute::utils
