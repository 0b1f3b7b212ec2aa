// `b` has the first tap of each column and then of each row, and `c` their weights in the same order. In fixed point
// each has one fraction instead.

// See GeometryKernels.cpp.
typedef struct {
    Image from;
    Border border;
    s32 columns, x_taps, y_taps, unused;
} Setup;

COMPUTE {
    const Image from = setup.from;
    const s32 left = ((GLOBAL const s32 *)b)[x];
    const s32 top = ((GLOBAL const s32 *)b)[setup.columns + y];
#if IN_FIXED_POINT
    const s32 across = ((GLOBAL const s32 *)c)[x];
    const s32 down = ((GLOBAL const s32 *)c)[setup.columns + y];
    const s32 right = across != 0 ? left + 1 : left;
    const s32 bottom = down != 0 ? top + 1 : top;
    EACH_CHANNEL (k, channels)
        values[k] = (OUT)byte_of_level(bilinear_level(value_at(a, from, left, top, k), value_at(a, from, right, top, k),
                                                      value_at(a, from, left, bottom, k),
                                                      value_at(a, from, right, bottom, k), across, down));
#else
    GLOBAL const f32 *across = (GLOBAL const f32 *)c + x * setup.x_taps;
    GLOBAL const f32 *down = (GLOBAL const f32 *)c + setup.columns * setup.x_taps + y * setup.y_taps;
    // A tap without weight may lie outside, or be infinite.
    f32 sums[4] = {-0.f, -0.f, -0.f, -0.f};
    for (s32 i = 0; i < setup.x_taps; ++i) {
        if (across[i] == 0) continue;
        const s32 column = within(left + i, from.width, setup.border);
        f32 columns[4] = {-0.f, -0.f, -0.f, -0.f};
        for (s32 j = 0; j < setup.y_taps; ++j) {
            if (down[j] == 0) continue;
            const s32 row = within(top + j, from.height, setup.border);
            EACH_CHANNEL (k, channels) columns[k] += down[j] * real_at(a, from, setup.border, column, row, k);
        }
        EACH_CHANNEL (k, channels) sums[k] += across[i] * columns[k];
    }
    EACH_CHANNEL (k, channels) values[k] = stored(sums[k]);
#endif
}
