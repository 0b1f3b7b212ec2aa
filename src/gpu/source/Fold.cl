// Reduces lines of Input to a Total each. No item takes more than STEPS steps, so sums form a tree and stay accurate,
// and no item waits for another. Each leaves a partial total in scratch memory, and `merge` runs until one is left for
// a line.
//
// Needs: MEMBERS(DO), which is DO(type, name) for each member of a Total; nothing(), total_of(parameters, value,
// index), merged(parameters, a, b), finished(parameters, total), Output.

// The views of the grid.
#define INPUT 0
#define OUTPUT 1
#define PARTIAL 2
#define INDEX 3
#define POSITION OPERANDS // along the axis that is reduced
#define LINE (OPERANDS + 1)

// See Folder.cpp.
typedef struct {
    s64 lane[VIEWS]; // from one of an item's N values to the next
    s64 step[VIEWS];
    s64 length, lines;
    u32 is_packed, is_last;
} Course;

// N totals, with an array for each member so that they make vectors.
#define ARRAY(type, name) type name[N];
#define GET(type, name) lanes->name[lane],
#define SET(type, name) lanes->name[lane] = total.name;

typedef struct {
    MEMBERS(ARRAY)
} Lanes;

FUNCTION Total lane_of(const Lanes *lanes, s32 lane) {
    const Total total = {MEMBERS(GET)};
    return total;
}

FUNCTION void set_lane(Lanes *lanes, s32 lane, Total total) { MEMBERS(SET); }

FUNCTION void deliver(const Parameters parameters, Total total, bool is_last, GLOBAL u8 *output, GLOBAL u8 *partial) {
    if (is_last) {
        *(GLOBAL Output *)output = finished(parameters, total);
    } else {
        *(GLOBAL Total *)partial = total;
    }
}

// An item's N values lie either along one line, or across N lines.
KERNEL void fold(const Grid grid, const Course course, const Parameters parameters, GLOBAL u8 *output,
                 GLOBAL u8 *partials, GLOBAL const u8 *input) {
    if (ITEM >= grid.count) return;
    const Place at = locate(grid, ITEM);
    const bool is_along = course.lane[POSITION] != 0;
    const s32 lines = is_along ? 1 : at_most(course.lines - at.of[LINE], N);
    Lanes totals;
    EACH (lane, N) set_lane(&totals, lane, nothing());

    s64 left = course.length - at.of[POSITION];
    for (s32 step = 0; step < STEPS && left > 0; ++step, left -= course.step[POSITION]) {
        const s32 count = is_along ? at_most(left, N) : lines;
        const s64 index = at.of[INDEX] + step * course.step[INDEX];
        const Pack_Input pack =
            load_Input(input + at.of[INPUT] + step * course.step[INPUT], course.lane[INPUT], count, course.is_packed);
        EACH_OF (lane, count) {
            const Total one = total_of(parameters, pack.values[lane], index + lane * course.lane[INDEX]);
            set_lane(&totals, lane, merged(parameters, lane_of(&totals, lane), one));
        }
    }

    if (is_along) {
#pragma unroll
        for (s32 width = N / 2; width > 0; width /= 2)
            EACH_OF (lane, width)
                set_lane(&totals, lane, merged(parameters, lane_of(&totals, lane), lane_of(&totals, lane + width)));
    }
    EACH_OF (lane, lines)
        deliver(parameters, lane_of(&totals, lane), course.is_last, output + at.of[OUTPUT] + lane * course.lane[OUTPUT],
                partials + at.of[PARTIAL] + lane * course.lane[PARTIAL]);
}

// An item replaces the first of the partial totals that it reads, which no other reads.
KERNEL void merge(const Grid grid, const Course course, const Parameters parameters, GLOBAL u8 *output,
                  GLOBAL u8 *partials) {
    if (ITEM >= grid.count) return;
    const Place at = locate(grid, ITEM);
    GLOBAL const u8 *next = partials + at.of[PARTIAL];
    Total total = nothing();
    for (s64 left = course.length - at.of[POSITION]; left > 0;
         left -= course.step[POSITION], next += course.step[PARTIAL])
        total = merged(parameters, total, *(GLOBAL const Total *)next);
    deliver(parameters, total, course.is_last, output + at.of[OUTPUT], partials + at.of[PARTIAL]);
}
