// The elementwise kernel. A work item takes up to N positions along one axis, 2^spacing apart.
// T is the output's type, and INPUTS(DO) is DO(operand, type) for each input.

// See Mapper.cpp.
typedef struct {
    s64 steps[OPERANDS];
    s64 length;
    u32 spacing;
    u32 packed; // a bit for each operand
} Run;

#define DECLARE(i, type) , GLOBAL const u8 *data##i
#define BIT(i, type) | 1 << i
#define READ(i, type) , ((GLOBAL const type *)(data##i + at.of[i]))[lane]
#define LOAD(i, type) const Pack_##type in##i = load_##type(data##i + at.of[i], run.steps[i], count, packed >> i & 1);
#define PASS(i, type) , in##i.values[lane]
#define FORWARD(i, type) , data##i
#define ALL_PACKED (1 INPUTS(BIT))

FUNCTION void map_pack(const Place at, const Run run, s32 count, u32 packed, const Parameters parameters,
                       GLOBAL u8 *output INPUTS(DECLARE)) {
    INPUTS(LOAD)
    Pack_T results;
    EACH (lane, N) results.values[lane] = compute(parameters INPUTS(PASS));
    store_T(output + at.of[0], run.steps[0], count, packed & 1, &results);
}

KERNEL void map(const Grid grid, const Run run, const Parameters parameters, GLOBAL u8 *output INPUTS(DECLARE)) {
    if (ITEM >= grid.count) return;
    const Place at = locate(grid, ITEM);
    const s64 left = run.length - at.of[OPERANDS];
    if (left <= 0) return;
    const s32 count = at_most(((left - 1) >> run.spacing) + 1, N);
#if IS_CPU
    // There packs would be a detour through memory. An input is the output or lies apart, so lanes are independent.
    if (run.packed == ALL_PACKED) {
#pragma clang loop vectorize(assume_safety) interleave_count(2)
        EACH (lane, count) ((GLOBAL T *)(output + at.of[0]))[lane] = compute(parameters INPUTS(READ));
        return;
    }
#else
    // With no branch between them, the loads are all under way at once.
    if (run.packed == ALL_PACKED && count == N) {
        map_pack(at, run, N, ALL_PACKED, parameters, output INPUTS(FORWARD));
        return;
    }
#endif
    map_pack(at, run, count, run.packed, parameters, output INPUTS(FORWARD));
}
