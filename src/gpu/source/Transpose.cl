// Transposes planes of Elements. A group takes a tile of SIDE x SIDE blocks of N x N. Neighbouring items read
// neighbouring blocks along x, turn them in registers, and after the barrier write neighbouring blocks along y.

// See Transposer.cpp.
typedef struct {
    s64 x_steps[2], y_steps[2];
    s64 width, height;
    u64 packed; // a bit for each operand
} Plane;

KERNEL void transpose(const Grid grid, const Plane plane, GLOBAL u8 *to, GLOBAL const u8 *from) {
    SHARED Pack_Element tile[N][SIDE][SIDE + 1]; // the spare column puts neighbours in different banks
    const Place at = locate(grid, GROUP);
    const s32 width = at_most(plane.width - at.of[OPERANDS], SIDE * N);
    const s32 height = at_most(plane.height - at.of[OPERANDS + 1], SIDE * N);

    for (u32 block = MEMBER; block < SIDE * SIDE; block += GROUP_SIZE) {
        const s32 x = block % SIDE * N, y = block / SIDE * N;
        if (x >= width || y >= height) continue;
        GLOBAL const u8 *corner = from + at.of[1] + x * plane.x_steps[1] + y * plane.y_steps[1];
        Pack_Element rows[N];
        if ((plane.packed & 2) != 0 && x + N <= width && y + N <= height) { // so that the loads are under way at once
            UNROLLED (i, N) rows[i] = load_Element(corner + i * plane.y_steps[1], 0, N, true);
        } else {
            UNROLLED (i, N)
                rows[i] = load_Element(corner + (y + i < height ? i * plane.y_steps[1] : 0), plane.x_steps[1],
                                       width - x, false);
        }
        UNROLLED (j, N) {
            Pack_Element column;
            UNROLLED (i, N) column.values[i] = rows[i].values[j];
            tile[j][x / N][y / N] = column;
        }
    }
    BARRIER;
    for (u32 block = MEMBER; block < SIDE * SIDE; block += GROUP_SIZE) {
        const s32 y = block % SIDE * N, x = block / SIDE * N;
        if (y >= height) continue;
        GLOBAL u8 *corner = to + at.of[0] + x * plane.x_steps[0] + y * plane.y_steps[0];
        EACH_OF (j, width - x) {
            const Pack_Element column = tile[j][x / N][y / N];
            store_Element(corner + j * plane.x_steps[0], plane.y_steps[0], height - y, plane.packed & 1, &column);
        }
    }
}
