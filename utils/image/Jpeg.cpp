#include "utils/image/Decoders.h"

#include <libexif/exif-data.h>
#include <turbojpeg.h>

namespace arm_compute::utils {
namespace {

/// Files store each ink inverted, as Adobe's programs do, so a value is the light that the ink lets through.
Tensor rgb_from_cmyk(const Tensor &cmyk) {
    Tensor image = make_image(cmyk.info()->dimension(0), cmyk.info()->dimension(1));
    const Bytes inks = bytes_of(cmyk);
    uint8_t *out = image.buffer();
    for (size_t i = 0; i < inks.size(); i += 4) {
        for (size_t c = 0; c < 3; ++c) *out++ = static_cast<uint8_t>((inks[i + c] * inks[i + 3] + 127) / 255);
    }
    return image;
}

Tensor stored_pixels(Bytes file) {
    const std::unique_ptr<void, decltype(&tjDestroy)> decoder(tjInitDecompress(), &tjDestroy);
    const auto fail = [&](const char *cause) {
        const bool has_end_marker = as_text(file).ends_with("\xFF\xD9");
        throw_error("%s JPEG: %s", has_end_marker ? "damaged or unsupported" : "truncated", cause);
    };
    int width = 0;
    int height = 0;
    int subsampling = 0;
    int colour_space = 0;
    // This also fails for a subsampling that it has no name for, but gives the size then, and the pixels decode.
    const int result =
        tjDecompressHeader3(decoder.get(), file.data(), file.size(), &width, &height, &subsampling, &colour_space);
    if (width == 0 || height == 0) fail(result != 0 ? tjGetErrorStr2(decoder.get()) : "it holds no image");

    const bool has_inks = colour_space == TJCS_CMYK || colour_space == TJCS_YCCK;
    Tensor image = make_image(static_cast<size_t>(width), static_cast<size_t>(height),
                              has_inks ? Format::RGBA8888 : Format::RGB888);
    if (tjDecompress2(decoder.get(), file.data(), file.size(), image.buffer(), width, 0, height,
                      has_inks ? TJPF_CMYK : TJPF_RGB, TJFLAG_STOPONWARNING | TJFLAG_LIMITSCANS) != 0) {
        fail(tjGetErrorStr2(decoder.get()));
    }
    return has_inks ? rgb_from_cmyk(image) : std::move(image);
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

} // namespace

Tensor decode_jpeg(Bytes file) { return upright(stored_pixels(file), exif_orientation(file)); }

} // namespace arm_compute::utils
