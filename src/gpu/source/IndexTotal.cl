// For Fold.cl: the index of the first NaN, or else of the first extreme. BEATS is < or >.
typedef struct {
    s64 index;
    T value;
} Total;
#define MEMBERS(DO) DO(s64, index) DO(T, value)

FUNCTION Total nothing(void) {
    const Total total = {0x7FFFFFFFFFFFFFFFL, NEUTRAL};
    return total;
}

FUNCTION Total total_of(const Parameters parameters, Input value, s64 index) {
    const Total total = {index, before(parameters, value)};
    return total;
}

FUNCTION Total merged(const Parameters parameters, Total a, Total b) {
    const bool is_a_nan = a.value != a.value, is_b_nan = b.value != b.value;
    const bool is_tie = (a.value == b.value) | (is_a_nan & is_b_nan);
    const bool takes_b = is_tie ? b.index < a.index : is_b_nan | (b.value BEATS a.value);
    const Total total = {takes_b ? b.index : a.index, takes_b ? b.value : a.value};
    return total;
}

FUNCTION Output finished(const Parameters parameters, Total total) { return after(parameters, total.index); }
