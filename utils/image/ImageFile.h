// PNG, JPEG and PPM files, as tensors of shape (width, height). Errors are one line that names the file and the cause.
#pragma once

#include "arm_compute/runtime/Tensor.h"

#include <filesystem>

namespace arm_compute::utils {

inline constexpr uint64_t max_image_pixels = uint64_t{1} << 28;

/// Decodes a file to RGB888, upright as a JPEG's EXIF orientation says, with any transparency over black.
MUNTIN_API Tensor read_image(const std::filesystem::path &path);
/// The same picture as U8 luma.
MUNTIN_API Tensor read_gray_image(const std::filesystem::path &path);

/// These write an RGB888 or U8 image, which may be on a device.
MUNTIN_API void write_png(const ITensor &image, const std::filesystem::path &path);
MUNTIN_API void save_to_ppm(const ITensor &image, const std::filesystem::path &path);

} // namespace arm_compute::utils
