// The filters that do not separate. `b` has the weights, column after column.

COMPUTE {
    const Image from = setup.from;
    EACH_CHANNEL (k, channels) {
#if MEDIAN_SIDE
        s32 window[MEDIAN_SIDE * MEDIAN_SIDE];
        UNROLLED (i, MEDIAN_SIDE * MEDIAN_SIDE)
            window[i] =
                byte_at(a, from, setup.border, within(x + i % MEDIAN_SIDE - MEDIAN_SIDE / 2, from.width, setup.border),
                        within(y + i / MEDIAN_SIDE - MEDIAN_SIDE / 2, from.height, setup.border), k);
        // The greatest number that at most half of them are below, found bit by bit.
        s32 median = 0;
        for (s32 bit = 128; bit > 0; bit >>= 1) {
            s32 below = 0;
            UNROLLED (i, MEDIAN_SIDE * MEDIAN_SIDE) below += window[i] < median + bit;
            if (below <= MEDIAN_SIDE * MEDIAN_SIDE / 2) median += bit;
        }
        values[k] = (OUT)median;
#else
        GLOBAL const f32 *weight = (GLOBAL const f32 *)b;
        f32 sum = -0.f;
        for (s32 i = 0; i < setup.width; ++i) {
            const s32 column = within(x + i - setup.width / 2, from.width, setup.border);
            f32 part = -0.f;
            for (s32 j = 0; j < setup.height; ++j)
                part += *weight++ * real_at(a, from, setup.border, column,
                                            within(y + j - setup.height / 2, from.height, setup.border), k);
            sum += part;
        }
        values[k] = stored(sum);
#endif
    }
}
