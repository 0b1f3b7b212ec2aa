// See GeometryKernels.cpp.
typedef struct {
    Image from;
    Border border;
    f32 matrix[9];
    s32 is_nearest;
} Setup;

FUNCTION f32 position_of(const Setup setup, s32 axis, s32 x, s32 y) {
    const f32 weight = setup.matrix[6] * x + setup.matrix[7] * y + setup.matrix[8];
    const f32 sum = setup.matrix[3 * axis] * x + setup.matrix[3 * axis + 1] * y + setup.matrix[3 * axis + 2];
    const f32 position = fmin(fmax(weight == 0 ? -2 : weight == 1 ? sum : sum / weight, -8388608.f), 8388608.f);
    return setup.is_nearest ? rint(position) : position;
}

COMPUTE {
    const Image from = setup.from;
    const Border border = setup.border;
    const f32 u = position_of(setup, 0, x, y), v = position_of(setup, 1, x, y);
    const s32 left = within((s32)floor(u), from.width, border), right = within((s32)floor(u) + 1, from.width, border);
    const s32 top = within((s32)floor(v), from.height, border), bottom = within((s32)floor(v) + 1, from.height, border);
    EACH_CHANNEL (k, channels)
        values[k] = (OUT)byte_of_level(
            bilinear_level(byte_at(a, from, border, left, top, k), byte_at(a, from, border, right, top, k),
                           byte_at(a, from, border, left, bottom, k), byte_at(a, from, border, right, bottom, k),
                           (s32)((u - floor(u)) * 32768), (s32)((v - floor(v)) * 32768)));
}
