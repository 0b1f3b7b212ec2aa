// PNG and JPEG files, as RGB888 tensors of shape (width, height).
#pragma once

#include "arm_compute/runtime/Tensor.h"

#include <filesystem>

namespace arm_compute::utils {

inline constexpr uint64_t max_image_pixels = uint64_t{1} << 28;

/// Decodes a file, upright as its EXIF orientation says, with any transparency over black.
/// Throws a one-line error that names the file and the cause.
Tensor read_image(const std::filesystem::path &path);

/// Writes an RGB888 tensor whose rows are contiguous.
void write_png(const ITensor &image, const std::filesystem::path &path);

} // namespace arm_compute::utils
