// What every kernel starts with. N is the number of values that a work item takes at once.
typedef unsigned char u8;
typedef signed char s8;
typedef unsigned short u16;
typedef short s16;
typedef unsigned int u32;
typedef int s32;
typedef unsigned long u64;
typedef long s64;
typedef u16 f16; // its bits
typedef float f32;

#define UNROLLED(i, count) _Pragma("unroll") for (s32 i = 0; i < (s32)(count); ++i)

// EACH_OF takes a count of at most N that need not be constant.
// A GPU keeps an array in registers only if every index is a constant. A CPU's compiler does better with the loop.
#if IS_CPU
#define EACH(i, count) for (s32 i = 0; i < (s32)(count); ++i)
#define EACH_OF(i, count) EACH (i, (count) < N ? (count) : N)
#else
#define EACH(i, count) UNROLLED (i, count)
#define EACH_OF(i, count)                                                                                              \
    EACH (i, N)                                                                                                        \
        if (i < (count))
#endif

typedef struct {
    u32 extent, magic, shift;
    s32 strides[VIEWS];
} Axis;

// See Grid.h.
typedef struct {
    s64 offsets[VIEWS];
    u32 count, rank;
    Axis axes[MAX_RANK];
} Grid;

typedef struct {
    s64 of[VIEWS];
} Place;

FUNCTION Place locate(const Grid grid, u32 index) {
    s32 sums[VIEWS] = {0};
    UNROLLED (a, MAX_RANK) {
        const Axis axis = grid.axes[a];
        const bool is_last = a + 1 >= (s32)grid.rank;
        const u32 beyond = is_last ? 0 : (high_product(index, axis.magic) + index) >> axis.shift;
        UNROLLED (view, VIEWS) sums[view] += (s32)(index - beyond * axis.extent) * axis.strides[view];
        if (is_last) break;
        index = beyond;
    }
    Place place;
    UNROLLED (view, VIEWS) place.of[view] = grid.offsets[view] + sums[view];
    return place;
}

FUNCTION s32 at_most(s64 count, s32 most) { return count < most ? (s32)count : most; }
