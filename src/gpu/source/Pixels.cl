// The kernel around a function that computes a pixel on its own. A work item takes N pixels of a row, and up to four of
// their channels. What the Setup and the three buffers hold is that function's business.

KERNEL void image(const Grid grid, const Image to, const Setup setup, GLOBAL u8 *output, GLOBAL const u8 *a,
                  GLOBAL const u8 *b, GLOBAL const u8 *c) {
    if (ITEM >= grid.count) return;
    const Place at = locate(grid, ITEM);
    const s32 channels = at_most(to.channels - at.of[CHANNEL], 4);
    const s32 pixels = at_most(to.width - at.of[COLUMN], N);
    for (s32 i = 0; i < pixels; ++i) {
        OUT values[4];
        compute(values, setup, a + at.of[FROM], b, c, (s32)at.of[COLUMN] + i, (s32)at.of[ROW], channels);
        EACH_CHANNEL (k, channels)
            *(GLOBAL OUT *)(output + at.of[TO] + i * to.pixel_stride + k * to.channel_stride) = values[k];
    }
}
