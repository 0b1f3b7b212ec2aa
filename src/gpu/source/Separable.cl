// The filters that separate. A work group takes N pixels of a row: it mixes the window's rows into shared memory, and
// then that line's columns into the output. MIX is the horizontal ops::Mix::Kind, and `b` has both passes' weights.

#if MIX == MIX_REAL
typedef f32 Sum;
#define READ real_at
#define NOTHING (-0.f)
#else
typedef s32 Sum;
#define READ byte_at
#define NOTHING (MIX == MIX_LEAST ? 255 : 0)
#endif

FUNCTION Sum mixed(Sum so_far, Sum value, GLOBAL const Sum *weight) {
    if (MIX == MIX_LEAST || MIX == MIX_GREATEST) return (value < so_far) == (MIX == MIX_LEAST) ? value : so_far;
    return so_far + value * *weight;
}

FUNCTION Sum divided(Sum sum, s32 divisor) { return divisor == 1 ? sum : (sum + divisor / 2) / divisor; }

KERNEL void image(const Grid grid, const Image to, const Setup setup, GLOBAL u8 *output, GLOBAL const u8 *a,
                  GLOBAL const u8 *b, GLOBAL const u8 *c) {
    SHARED Sum line[4 * (N + LARGEST_WINDOW - 1)];
    const Place at = locate(grid, GROUP);
    const Image from = setup.from;
    const s32 pixels = at_most(to.width - at.of[COLUMN], N);
    GLOBAL const Sum *weights = (GLOBAL const Sum *)b;
    for (s32 i = MEMBER; i < (pixels + setup.width - 1) * to.channels; i += GROUP_SIZE) {
        const s32 x = within((s32)at.of[COLUMN] + i / to.channels - setup.width / 2, from.width, setup.border);
        Sum sum = NOTHING;
        for (s32 k = 0; k < setup.height; ++k) {
            const s32 y = within((s32)at.of[ROW] + k - setup.height / 2, from.height, setup.border);
            sum = mixed(sum, READ(a + at.of[FROM], from, setup.border, x, y, i % to.channels), weights + k);
        }
        line[i] = divided(sum, setup.vertical_divisor);
    }
    BARRIER;
    weights += setup.height;
    for (s32 i = MEMBER; i < pixels * to.channels; i += GROUP_SIZE) {
        Sum sum = NOTHING;
#if MIX == MIX_FRACTION
        for (s32 k = 0, mirrored = setup.width - 1; k <= mirrored; ++k, --mirrored)
            sum += times_fraction(line[i + k * to.channels] + (k < mirrored ? line[i + mirrored * to.channels] : 0),
                                  weights[k]);
        sum = byte_of_level(sum);
#else
        for (s32 k = 0; k < setup.width; ++k) sum = mixed(sum, line[i + k * to.channels], weights + k);
        sum = divided(sum, setup.horizontal_divisor);
#endif
        *(GLOBAL OUT *)(output + at.of[TO] + i / to.channels * to.pixel_stride + i % to.channels * to.channel_stride) =
            MIX == MIX_REAL ? stored(sum) : (OUT)sum;
    }
}
