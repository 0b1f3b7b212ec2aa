// From a region of a frame to one item of a batch.

// Along x or y of the frame. Positions have 32 bits of fraction, and start at the centre of the box's first pixel.
typedef struct {
    s64 start, across, down;
    // The pixels that the region touches.
    s32 first, last;
} Coordinate;

typedef struct {
    Frame frame;
    Coordinate coordinates[2];
    s32 left, top, width, height;
    f32 scales[3], offsets[3];
    s32 pad, is_blue_first;
} Setup;

typedef struct {
    s32 first, second, fraction, nearest;
} Neighbours;

FUNCTION Neighbours neighbours_of(s64 position, const Coordinate along) {
    const s64 low = (s64)along.first << 32, high = (s64)along.last << 32;
    s64 centred = position - 0x80000000L + 0x10000;
    centred = centred < low ? low : centred > high ? high : centred;
    Neighbours found;
    found.first = (s32)(centred >> 32);
    found.fraction = (s32)(centred >> 17) & 0x7FFF;
    found.second = found.first + (found.fraction != 0);
    found.nearest = clamped((s32)(position >> 32), along.first, along.last);
    return found;
}

FUNCTION s32 level_at(GLOBAL const u8 *data, const Component component, const Neighbours x, const Neighbours y) {
    return bilinear_level(sample_at(data, component, x.first, y.first), sample_at(data, component, x.second, y.first),
                          sample_at(data, component, x.first, y.second), sample_at(data, component, x.second, y.second),
                          x.fraction, y.fraction);
}

COMPUTE {
    const Frame frame = setup.frame;
    s32 rgb[3] = {setup.pad << 6, setup.pad << 6, setup.pad << 6};
    x -= setup.left;
    y -= setup.top;
    if (x >= 0 && x < setup.width && y >= 0 && y < setup.height) {
        s64 at[2];
        UNROLLED (i, 2)
            at[i] = setup.coordinates[i].start + x * setup.coordinates[i].across + y * setup.coordinates[i].down;
        if (at[0] >= 0 && at[0] <= (s64)frame.width << 32 && at[1] >= 0 && at[1] <= (s64)frame.height << 32) {
            const Neighbours u = neighbours_of(at[0], setup.coordinates[0]);
            const Neighbours v = neighbours_of(at[1], setup.coordinates[1]);
            if (frame.is_yuv) {
                convert_yuv(rgb, frame, level_at(a, frame.components[0], u, v),
                            sample_at(b, frame.components[1], u.nearest, v.nearest),
                            sample_at(c, frame.components[2], u.nearest, v.nearest));
            } else {
                UNROLLED (k, 3) {
                    if (k < channels) rgb[k] = level_at(a, frame.components[k], u, v);
                }
            }
        }
    }
    UNROLLED (k, 3)
        values[k] = stored(clamped(setup.is_blue_first ? rgb[2 - k] : rgb[k], 0, 255 << 6) * setup.scales[k] +
                           setup.offsets[k]);
}
