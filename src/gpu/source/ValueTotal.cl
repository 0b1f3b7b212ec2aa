// For Fold.cl: a sum, product or extreme. `before`, `combined` and `after` are programs.
typedef struct {
    T value;
} Total;
#define MEMBERS(DO) DO(T, value)

FUNCTION Total holding(T value) {
    const Total total = {value};
    return total;
}

FUNCTION Total nothing(void) { return holding(NEUTRAL); }
FUNCTION Total total_of(const Parameters parameters, Input value, s64 index) {
    return holding(before(parameters, value));
}
FUNCTION Total merged(const Parameters parameters, Total a, Total b) {
    return holding(combined(parameters, a.value, b.value));
}
FUNCTION Output finished(const Parameters parameters, Total total) { return after(parameters, total.value); }
