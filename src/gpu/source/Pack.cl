// N values of type T. Where they are adjacent and aligned, they move as whole units of up to 16 bytes.
typedef union {
    T values[N];
    UNIT units[N * sizeof(T) / sizeof(UNIT)];
} Pack_T;

// Reads `count` values, `step` bytes apart, and repeats the first after them.
FUNCTION Pack_T load_T(GLOBAL const u8 *from, s64 step, s32 count, bool is_packed) {
    Pack_T pack;
    if (is_packed && count >= N) {
        EACH (i, sizeof(Pack_T) / sizeof(UNIT)) pack.units[i] = ((GLOBAL const UNIT *)from)[i];
        return pack;
    }
    const T first = *(GLOBAL const T *)from;
    EACH (i, N) pack.values[i] = first;
    if (step != 0)
        EACH_OF (i, count) pack.values[i] = *(GLOBAL const T *)(from + i * step);
    return pack;
}

FUNCTION void store_T(GLOBAL u8 *to, s64 step, s32 count, bool is_packed, const Pack_T *pack) {
    if (is_packed && count >= N) {
        EACH (i, sizeof(Pack_T) / sizeof(UNIT)) ((GLOBAL UNIT *)to)[i] = pack->units[i];
    } else {
        EACH_OF (i, count) *(GLOBAL T *)(to + i * step) = pack->values[i];
    }
}
