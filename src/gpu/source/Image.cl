// What the image kernels share. IN and OUT are the types of their values, and REAL(x) is a stored IN as a float.

// See ImageLauncher.h.
typedef struct {
    s64 first, channel_stride, pixel_stride, row_stride;
    s32 width, height, channels, unused;
} Image;

typedef struct {
    s32 mode;
    f32 value;
} Border;

// The views of an image kernel's grid.
#define TO 0
#define FROM 1
#define CHANNEL 2
#define COLUMN OPERANDS
#define ROW (OPERANDS + 1)

FUNCTION s32 clamped(s32 x, s32 low, s32 high) { return x < low ? low : x > high ? high : x; }

// The position that stands in for one outside the image; -1 for the constant.
FUNCTION s32 within(s32 position, s32 extent, const Border border) {
    if (position >= 0 && position < extent) return position;
    if (border.mode == CONSTANT_BORDER) return -1;
    if (border.mode != REFLECTING_BORDER || extent == 1) return clamped(position, 0, extent - 1);
    const s32 phase = (position < 0 ? -position : position) % (2 * extent - 2);
    return phase < extent ? phase : 2 * extent - 2 - phase;
}

FUNCTION IN value_at(GLOBAL const u8 *data, const Image image, s32 x, s32 y, s32 channel) {
    return *(GLOBAL const IN *)(data + image.first + y * image.row_stride + x * image.pixel_stride +
                                channel * image.channel_stride);
}

// For positions that within() gave.
FUNCTION f32 real_at(GLOBAL const u8 *data, const Image image, const Border border, s32 x, s32 y, s32 channel) {
    return x < 0 || y < 0 ? border.value : REAL(value_at(data, image, x, y, channel));
}

FUNCTION s32 byte_at(GLOBAL const u8 *data, const Image image, const Border border, s32 x, s32 y, s32 channel) {
    return x < 0 || y < 0 ? (s32)border.value : (s32)value_at(data, image, x, y, channel);
}

// Integers round halves up, and saturate.
FUNCTION OUT stored(f32 x) {
#if OUT_IS_INTEGER
    return x != x ? 0 : (OUT)fmin(fmax(floor(x + 0.5f), (f32)LOWEST), (f32)HIGHEST);
#else
    return NARROWED(x);
#endif
}

// Fixed point, as on the CPU: levels have 6 bits of fraction, and fractions 15.
FUNCTION s32 times_fraction(s32 x, s32 fraction) { return (x * fraction + 0x4000) >> 15; }
FUNCTION s32 between(s32 first, s32 second, s32 fraction) { return first + times_fraction(second - first, fraction); }
FUNCTION s32 byte_of_level(s32 level) { return clamped((level + 32) >> 6, 0, 255); }

FUNCTION s32 bilinear_level(s32 top_left, s32 top_right, s32 bottom_left, s32 bottom_right, s32 across, s32 down) {
    return between(between(top_left << 6, top_right << 6, across), between(bottom_left << 6, bottom_right << 6, across),
                   down);
}

#define EACH_CHANNEL(i, count)                                                                                         \
    UNROLLED (i, 4)                                                                                                    \
        if (i < (count))

// What Pixels.cl calls. `a` starts at the image's place in its batch, and at the first of the channels.
#define COMPUTE                                                                                                        \
    FUNCTION void compute(OUT *values, const Setup setup, GLOBAL const u8 *a, GLOBAL const u8 *b, GLOBAL const u8 *c,  \
                          s32 x, s32 y, s32 channels)
