#pragma once

#include "utils/Utils.h"

namespace arm_compute::utils {

/// Loads any file that read_image() does into a tensor on any back end, in the steps that ACL programs take.
class MUNTIN_API ImageLoader {
public:
    /// Decodes the whole file, so that any fault in it is thrown here.
    void open(const std::filesystem::path &path);
    bool is_open() const { return _pixels.buffer() != nullptr; }
    void close() { _pixels = Tensor(); }

    unsigned int width() const { return static_cast<unsigned int>(pixels().info()->dimension(0)); }
    unsigned int height() const { return static_cast<unsigned int>(pixels().info()->dimension(1)); }

    /// Gives `image` the file's size. `format` is RGB888, or U8 for gray.
    template <typename AnyTensor>
    void init_image(AnyTensor &image, Format format) const {
        image.allocator()->init(describe(format));
    }
    /// `image` has memory, the file's size, and either format.
    void fill_image(ITensor &image) const;

private:
    const Tensor &pixels() const;
    TensorInfo describe(Format format) const;

    std::filesystem::path _path;
    Tensor _pixels;
};

using PPMLoader = ImageLoader;

} // namespace arm_compute::utils
