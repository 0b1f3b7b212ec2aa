// From a frame to one plane of another.

// Where a component of YUV or gray lies in that plane's rows, and how it comes from red, green and blue.
typedef struct {
    s32 offset, step, x_shift, y_shift; // a step of 0 is in another plane
    s32 weights[3], bias;
} Projection;

typedef struct {
    Frame frame;
    Projection projections[3];
    s32 is_rgb, is_blue_first;
} Setup;

FUNCTION s32 projected(const Frame frame, const Projection projection, GLOBAL const u8 *a, s32 x, s32 y) {
    if (frame.is_yuv) return sample_at(a, frame.components[0], x, y);
    s32 sum = projection.bias;
    UNROLLED (i, 3)
        sum += projection.weights[i] * sample_at(a, frame.components[i], x < frame.width ? x : frame.width - 1, y);
    return sum >> 8;
}

COMPUTE {
    const Frame frame = setup.frame;
    if (setup.is_rgb) {
        s32 rgb[3] = {sample_at(a, frame.components[0], x, y), sample_at(b, frame.components[1], x, y),
                      sample_at(c, frame.components[2], x, y)};
        if (frame.is_yuv) {
            convert_yuv(rgb, frame, rgb[0] << 6, rgb[1], rgb[2]);
            UNROLLED (k, 3) rgb[k] = byte_of_level(rgb[k]);
        }
        UNROLLED (k, 3) values[k] = (OUT)(setup.is_blue_first ? rgb[2 - k] : rgb[k]);
        values[3] = (OUT)(frame.has_alpha ? sample_at(a, frame.components[3], x, y) : 255);
        return;
    }
    EACH_CHANNEL (k, channels) {
        UNROLLED (i, 3) {
            // Steps are powers of two.
            const Projection own = setup.projections[i];
            const s32 byte = x * channels + k - own.offset;
            if (own.step == 0 || (byte & (own.step - 1)) != 0) continue;
            const s32 column = byte / own.step << own.x_shift;
            s32 value = projected(frame, own, a, column, y << own.y_shift);
            if (own.x_shift != own.y_shift) value = (value + projected(frame, own, a, column + 1, y) + 1) >> 1;
            values[k] = (OUT)value;
        }
    }
}
