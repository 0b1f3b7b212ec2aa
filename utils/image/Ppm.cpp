// TurboJPEG decodes PPM and PGM, but allocates whatever a header asks for, so the header is checked here first.
#include "utils/image/Decoders.h"
#include "utils/image/Gray.h"

#include <turbojpeg.h>

#include <charconv>

namespace arm_compute::utils {
namespace {

constexpr uint64_t largest_field = 65535;

/// Takes the next number off `text`, after any white space and comments.
uint64_t take_field(std::string_view &text, const char *name) {
    while (text.find_first_of("# \t\r\n") == 0)
        text.remove_prefix(text.front() == '#' ? std::min(text.find('\n'), text.size()) : 1);
    uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    text.remove_prefix(static_cast<size_t>(end - text.data()));
    if (text.empty()) throw_error("truncated PPM: the file ends in its header");
    if (error == std::errc::result_out_of_range) throw_error("damaged PPM: its %s is too large", name);
    if (error != std::errc()) throw_error("damaged PPM: its %s is not a whole number", name);
    return value;
}

void check_header(std::string_view text) {
    const char kind = text[1];
    text.remove_prefix(2);
    const uint64_t width = take_field(text, "width");
    const uint64_t height = take_field(text, "height");
    check_image_size(width, height);
    if (std::max(width, height) > largest_field)
        throw_error("a PPM's sides may be at most 65535, got %" PRIu64 " x %" PRIu64, width, height);
    const uint64_t white = take_field(text, "maximum value");
    if (white == 0 || white > largest_field)
        throw_error("damaged PPM: its maximum value must be 1 to 65535, got %" PRIu64, white);

    const bool is_binary = kind >= '5';
    const uint64_t samples = width * height * (kind == '3' || kind == '6' ? 3 : 1);
    const uint64_t least_bytes = is_binary ? samples * (white > 255 ? 2 : 1) : 2 * samples - 1;
    const size_t bytes = text.size() - 1; // one character ends the header
    if (bytes < least_bytes)
        throw_error("truncated PPM: its pixels need at least %" PRIu64 " bytes, got %zu", least_bytes, bytes);
    // The LF would be taken for the first sample, and every colour would move to the next channel.
    if (is_binary && bytes > least_bytes && text.starts_with("\r\n"))
        throw_error("damaged PPM: its header ends in CR LF; write the file in binary mode");
}

} // namespace

Tensor decode_ppm(Bytes file, const std::filesystem::path &path) {
    check_header(as_text(file));
    int width = 0;
    int height = 0;
    int format = TJPF_UNKNOWN; // as stored: 16-bit gray cannot be read as RGB
    const std::unique_ptr<uint8_t, decltype(&tjFree)> pixels(tjLoadImage(path.c_str(), &width, 1, &height, &format, 0),
                                                             &tjFree);
    if (!pixels) throw_error("damaged PPM: %s", tjGetErrorStr2(nullptr));
    const TensorShape shape(width, height);
    if (format == TJPF_GRAY) return rgb_from_gray({pixels.get(), shape.total_size()}, shape);
    Tensor image = make_image(shape.x(), shape.y());
    std::copy_n(pixels.get(), image.info()->total_size(), image.buffer());
    return image;
}

} // namespace arm_compute::utils
