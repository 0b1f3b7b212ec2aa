// The elementwise kernel. A work item takes up to N positions along one axis, 2^spacing apart.
// OUTPUTS(DO) and INPUTS(DO) are DO(operand, type, view) for each of those.

// See Mapper.cpp.
typedef struct {
    s64 steps[MOST_OPERANDS];
    s64 length;
    u32 spacing;
    u32 packed; // a bit for each operand
} Run;

#define DECLARE_OUTPUT(i, type, view) , GLOBAL u8 *data##i
#define DECLARE_INPUT(i, type, view) , GLOBAL const u8 *data##i
#define FORWARD(i, type, view) , data##i
#define BIT(i, type, view) | 1 << i
#define ALL_PACKED (0 OUTPUTS(BIT) INPUTS(BIT))

#define RESERVE(i, type, view) Pack_##type pack##i;
#define LOAD(i, type, view)                                                                                            \
    const Pack_##type pack##i = load_##type(data##i + at.of[view], run.steps[i], count, packed >> i & 1);
#define STORE(i, type, view) store_##type(data##i + at.of[view], run.steps[i], count, packed >> i & 1, &pack##i);
#define PASS(i, type, view) , pack##i.values[lane]
#define KEEP(i, type, view) pack##i.values[lane] = results.at##i;
#define READ(i, type, view) , ((GLOBAL const type *)(data##i + at.of[view]))[lane]
#define WRITE(i, type, view) ((GLOBAL type *)(data##i + at.of[view]))[lane] = results.at##i;

FUNCTION void map_pack(const Place at, const Run run, s32 count, u32 packed,
                       const Parameters parameters OUTPUTS(DECLARE_OUTPUT) INPUTS(DECLARE_INPUT)) {
    INPUTS(LOAD);
    OUTPUTS(RESERVE);
    EACH (lane, N) {
        const Results results = compute(parameters INPUTS(PASS));
        OUTPUTS(KEEP);
    }
    OUTPUTS(STORE);
}

KERNEL void map(const Grid grid, const Run run,
                const Parameters parameters OUTPUTS(DECLARE_OUTPUT) INPUTS(DECLARE_INPUT)) {
    if (ITEM >= grid.count) return;
    const Place at = locate(grid, ITEM);
    const s64 left = run.length - at.of[OPERANDS];
    if (left <= 0) return;
    const s32 count = at_most(((left - 1) >> run.spacing) + 1, N);
#if IS_CPU
    // There packs would be a detour through memory. An input is an output or lies apart, so lanes are independent.
    if (run.packed == ALL_PACKED) {
#pragma clang loop vectorize(assume_safety) interleave_count(2)
        EACH (lane, count) {
            const Results results = compute(parameters INPUTS(READ));
            OUTPUTS(WRITE)
        }
        return;
    }
#else
    // With no branch between them, the loads are all under way at once.
    if (run.packed == ALL_PACKED && count == N) {
        map_pack(at, run, N, ALL_PACKED, parameters OUTPUTS(FORWARD) INPUTS(FORWARD));
        return;
    }
#endif
    map_pack(at, run, count, run.packed, parameters OUTPUTS(FORWARD) INPUTS(FORWARD));
}
