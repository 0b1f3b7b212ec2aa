// Each decoder gives a dense RGB888 image, and throws the cause of a failure without the file's name.
#pragma once

#include "utils/image/ImageFile.h"
#include "utils/io/HostTensor.h"

#include <cinttypes>

namespace arm_compute::utils {

inline void check_image_size(uint64_t width, uint64_t height) {
    if (width == 0 || height == 0) throw_error("the image is empty: %" PRIu64 " x %" PRIu64, width, height);
    if (width > max_image_pixels / height)
        throw_error("an image may have at most 2^28 pixels, got %" PRIu64 " x %" PRIu64, width, height);
}

inline Tensor make_image(size_t width, size_t height, Format format = Format::RGB888) {
    check_image_size(width, height);
    return allocate_tensor(TensorInfo(TensorShape(width, height), format));
}

Tensor decode_png(Bytes file);
Tensor decode_jpeg(Bytes file);
/// Also PGM. `file` holds the bytes at `path`.
Tensor decode_ppm(Bytes file, const std::filesystem::path &path);

} // namespace arm_compute::utils
