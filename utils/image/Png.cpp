// libpng's simplified reader changes values by the file's gamma, and hides why it refuses a very wide image.
#include "utils/image/Decoders.h"

#include <png.h>

#include <cstdio>
#include <cstring>

namespace arm_compute::utils {
namespace {

class PngReader {
public:
    explicit PngReader(Bytes file) : _unread(file) {}
    PngReader(const PngReader &) = delete;
    PngReader &operator=(const PngReader &) = delete;
    ~PngReader() { png_destroy_read_struct(&_png, &_info, nullptr); }

    Tensor read() {
        if (_info == nullptr) throw std::bad_alloc();
        guarded([&] { read_header(); });
        Tensor image = make_image(png_get_image_width(_png, _info), png_get_image_height(_png, _info));
        guarded([&] { read_rows(image); });
        return image;
    }

private:
    /// libpng reports errors by longjmp, so `step` may hold nothing that has a destructor.
    template <typename Step>
    void guarded(Step step) {
        if (setjmp(png_jmpbuf(_png)) != 0) throw_error("%s PNG: %s", _fault, _message.data());
        step();
    }

    void read_header() {
        png_set_read_fn(_png, this, supply);
        png_set_user_limits(_png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        png_set_keep_unknown_chunks(_png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1); // gamma, profiles and text
        png_read_info(_png, _info);
    }

    void read_rows(const Tensor &image) {
        const png_color_16 black{};
        png_set_expand(_png);
        png_set_scale_16(_png);
        png_set_gray_to_rgb(_png);
        png_set_background(_png, &black, PNG_BACKGROUND_GAMMA_SCREEN, 0, 1);
        const int passes = png_set_interlace_handling(_png);
        png_read_update_info(_png, _info);
        const size_t row_bytes = 3 * image.info()->dimension(0);
        if (png_get_rowbytes(_png, _info) != row_bytes) png_error(_png, "its pixels do not convert to RGB");
        for (int pass = 0; pass < passes; ++pass) {
            for (size_t y = 0; y < image.info()->dimension(1); ++y)
                png_read_row(_png, image.buffer() + y * row_bytes, nullptr);
        }
        png_read_end(_png, nullptr);
    }

    static void supply(png_structp png, png_bytep to, size_t count) {
        auto &self = *static_cast<PngReader *>(png_get_io_ptr(png));
        if (count > self._unread.size()) {
            self._fault = "truncated";
            png_error(png, "the file ends before the image does");
        }
        std::memcpy(to, self._unread.data(), count);
        self._unread = self._unread.subspan(count);
    }

    static void fail(png_structp png, png_const_charp message) {
        auto &self = *static_cast<PngReader *>(png_get_error_ptr(png));
        std::snprintf(self._message.data(), self._message.size(), "%s", message);
        png_longjmp(png, 1);
    }

    Bytes _unread;
    const char *_fault = "damaged";
    std::array<char, 256> _message{};
    png_structp _png = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, png_const_charp) {});
    png_infop _info = png_create_info_struct(_png);
};

} // namespace

Tensor decode_png(Bytes file) { return PngReader(file).read(); }

} // namespace arm_compute::utils
