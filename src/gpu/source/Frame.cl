// A frame, whose three components are in the buffers a, b and c. See CameraKernels.cpp.

typedef struct {
    s64 first, pixel_stride, row_stride;
    s32 x_shift, y_shift;
} Component;

typedef struct {
    // The last is alpha, in `a`.
    Component components[4];
    s32 width, height, is_yuv, has_alpha;
    s32 black, luma, red_from_v, green_from_u, green_from_v, blue_from_u;
} Frame;

FUNCTION s32 sample_at(GLOBAL const u8 *data, const Component component, s32 x, s32 y) {
    return data[component.first + (y >> component.y_shift) * component.row_stride +
                (x >> component.x_shift) * component.pixel_stride];
}

// From a level of luma and two bytes of chroma, to three levels that are not yet clamped.
FUNCTION void convert_yuv(s32 *rgb, const Frame frame, s32 y, s32 u, s32 v) {
    const s32 lit = times_fraction(y > frame.black << 6 ? 2 * (y - (frame.black << 6)) : 0, frame.luma);
    u = (u - 128) * 256;
    v = (v - 128) * 256;
    rgb[0] = lit + times_fraction(v, frame.red_from_v);
    rgb[1] = lit + times_fraction(u, frame.green_from_u) + times_fraction(v, frame.green_from_v);
    rgb[2] = lit + times_fraction(u, frame.blue_from_u);
}
