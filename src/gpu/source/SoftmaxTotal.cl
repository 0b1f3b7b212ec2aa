// For Fold.cl: the largest x, and the sum of weight(x - largest), in one pass.
typedef struct {
    T largest, sum;
} Total;
#define MEMBERS(DO) DO(T, largest) DO(T, sum)
typedef Total Output;

FUNCTION Total nothing(void) {
    const Total total = {-INFINITY, 0};
    return total;
}

FUNCTION Total total_of(const Parameters parameters, Input value, s64 index) {
    const Total total = {before(parameters, value), 1};
    return total;
}

// A NaN on either side reaches the sum.
FUNCTION Total merged(const Parameters parameters, Total a, Total b) {
    const bool is_a_larger = a.largest > b.largest;
    const T largest = is_a_larger ? a.largest : b.largest, other = is_a_larger ? b.largest : a.largest;
    const T scale = weight(parameters, other - largest);
    const T rest = (is_a_larger ? b.sum : a.sum) * (other == -INFINITY && largest == largest ? 0 : scale);
    const Total total = {largest, (is_a_larger ? a.sum : b.sum) + rest};
    return total;
}

FUNCTION Output finished(const Parameters parameters, Total total) { return total; }
