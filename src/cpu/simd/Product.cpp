// Matrix products. Each sum runs along the depth in one order, whichever tile it falls in.
#include "src/cpu/simd/Floats.h"
#include "src/cpu/simd/ProductRoutines.h"

namespace arm_compute::simd::MUNTIN_LEVEL {
namespace matrices {

constexpr size_t lanes = vector_bytes / sizeof(float);
using Floats = Pack<float, lanes>;

// The sums, a row of B and what is held of A fill the registers.
constexpr size_t tile_vectors = HWY_ARCH_ARM_A64 || vector_bytes == 64 ? 4 : 2;
constexpr size_t tile_rows = HWY_ARCH_ARM_A64 ? 5 : vector_bytes == 16 ? 4 : 6;
constexpr size_t tile_columns = tile_vectors * lanes;

MUNTIN_INLINE float value_at(const uint8_t *from) {
    float value = 0;
    std::memcpy(&value, from, sizeof value);
    return value;
}

/// For values that are not whole vectors, or not adjacent. `sums` has them times alpha.
[[gnu::noinline]] void deliver_singly(const Factors &given, const Plane &sums, size_t column, size_t top,
                                      size_t columns, size_t rows) {
    const Plane to = moved(given.to, column, top), addend = given.addend, from = sums; // copies that no store can alias
    const float beta = given.beta;
    for (size_t i = 0; i < columns; ++i) {
        for (size_t row = 0; row < rows; ++row) {
            float value = value_at(address(from, i, row));
            if (beta != 0) value += beta * value_at(address(addend, column + i, top + row));
            std::memcpy(address(to, i, row), &value, sizeof value);
        }
    }
}

template <size_t Rows, size_t Vectors>
MUNTIN_INLINE void add_products(Floats (&sums)[Rows][Vectors], const uint8_t *a, ptrdiff_t a_stride, const uint8_t *b,
                                ptrdiff_t b_stride, size_t depth) {
    const uint8_t *const end = a + depth * sizeof(float);
    const auto row_of_a = [&](size_t row) MUNTIN_INLINE_LAMBDA { return a + static_cast<ptrdiff_t>(row) * a_stride; };
#if HWY_ARCH_ARM_A64
    // One load of A serves four steps, and each vector of B is loaded a turn ahead. GCC's own order spills.
    for (; a + vector_bytes <= end; a += vector_bytes) {
        Floats next = load<Floats>(b), held[Rows];
        unroll<Rows>([&](size_t row) MUNTIN_INLINE_LAMBDA { held[row] = load<Floats>(row_of_a(row)); });
        unroll<lanes * Vectors>([&](auto turn) MUNTIN_INLINE_LAMBDA {
            const Floats factor = next;
            if constexpr ((turn + 1) % Vectors == 0) b += b_stride;
            if constexpr (turn + 1 < lanes * Vectors) next = load<Floats>(b + (turn + 1) % Vectors * vector_bytes);
            unroll<Rows>([&](size_t row) MUNTIN_INLINE_LAMBDA {
                asm volatile("fmla %0.4s, %1.4s, %2.s[%3]"
                             : "+w"(sums[row][turn % Vectors].parts[0].raw)
                             : "w"(factor.parts[0].raw), "w"(held[row].parts[0].raw),
                               "i"(decltype(turn)::value / Vectors)
                             : "memory");
            });
        });
    }
#else
#pragma GCC unroll 4
#endif
    for (; a != end; a += sizeof(float), b += b_stride) {
        Floats factors[Vectors];
        unroll<Vectors>([&](size_t v) MUNTIN_INLINE_LAMBDA { factors[v] = load<Floats>(b + v * vector_bytes); });
        unroll<Rows>([&](size_t row) MUNTIN_INLINE_LAMBDA {
            const Floats value = splat<Floats>(value_at(row_of_a(row)));
            unroll<Vectors>([&](size_t v)
                                MUNTIN_INLINE_LAMBDA { sums[row][v] = mul_add(value, factors[v], sums[row][v]); });
        });
    }
}

template <size_t Rows, size_t Vectors>
MUNTIN_INLINE void run_tile(const Factors &given, const uint8_t *b, size_t column, size_t top) {
    Floats sums[Rows][Vectors];
    const auto for_each_sum = [&](auto visit) MUNTIN_INLINE_LAMBDA {
        unroll<Rows * Vectors>(
            [&](size_t i) MUNTIN_INLINE_LAMBDA { visit(sums[i / Vectors][i % Vectors], i / Vectors, i % Vectors); });
    };
    for_each_sum([](Floats &sum, size_t, size_t) MUNTIN_INLINE_LAMBDA { sum = splat<Floats>(0); });
    add_products(sums, address(given.a, 0, top), given.a.row_stride, b, given.b.row_stride, given.depth);

    const float alpha = given.alpha, beta = given.beta;
    if (alpha != 1) for_each_sum([&](Floats &sum, size_t, size_t) MUNTIN_INLINE_LAMBDA { sum = sum * alpha; });
    if (column + Vectors * lanes > given.columns || given.to.column_stride != sizeof(float) ||
        (beta != 0 && given.addend.column_stride != sizeof(float))) [[unlikely]] {
        float scaled[Rows][Vectors * lanes];
        for_each_sum([&](Floats &sum, size_t row, size_t v)
                         MUNTIN_INLINE_LAMBDA { store(sum, reinterpret_cast<uint8_t *>(&scaled[row][v * lanes])); });
        deliver_singly(given, {reinterpret_cast<uint8_t *>(scaled), sizeof(float), sizeof scaled[0]}, column, top,
                       HWY_MIN(Vectors * lanes, given.columns - column), Rows);
        return;
    }
    const auto place = [](const Plane &plane, size_t row, size_t v)
                           MUNTIN_INLINE_LAMBDA { return address(plane, 0, row) + v * vector_bytes; };
    if (beta != 0) {
        const Plane addend = moved(given.addend, column, top);
        for_each_sum([&](Floats &sum, size_t row, size_t v)
                         MUNTIN_INLINE_LAMBDA { sum = sum + load<Floats>(place(addend, row, v)) * beta; });
    }
    const Plane to = moved(given.to, column, top);
    for_each_sum([&](Floats &sum, size_t row, size_t v) MUNTIN_INLINE_LAMBDA { store(sum, place(to, row, v)); });
}

template <size_t Rows>
[[gnu::noinline]] void run_strip(const Factors &given, size_t top) {
    const uint8_t *b = given.b.data;
    size_t column = 0;
    // A single row has too few sums to keep the core busy, so it takes several panels if they are adjacent.
    if constexpr (constexpr size_t wide = 8; Rows == 1) {
        for (; given.b.column_stride == tile_columns * sizeof(float) && column + wide * lanes <= given.columns;
             column += wide * lanes, b += wide * vector_bytes)
            run_tile<Rows, wide>(given, b, column, top);
    }
    for (; column + tile_columns <= given.columns; column += tile_columns, b += given.b.column_stride)
        run_tile<Rows, tile_vectors>(given, b, column, top);
    for (; column < given.columns; column += lanes, b += vector_bytes) run_tile<Rows, 1>(given, b, column, top);
}

/// The strips are of nearly one height, since a low one waits on its few sums.
void by_tiles(const Factors &given) {
    for (size_t top = 0, strips = divide_up(given.rows, tile_rows); strips > 0; --strips) {
        const size_t rows = divide_up(given.rows - top, strips);
        unroll<tile_rows>([&](auto less) MUNTIN_INLINE_LAMBDA {
            if (rows == tile_rows - less) run_strip<tile_rows - less>(given, top);
        });
        top += rows;
    }
}

void by_dots(const Factors &given) {
    constexpr size_t together = 8;
    const size_t last = (given.depth - lanes) * sizeof(float), whole = round_down(given.depth, lanes) * sizeof(float);
    // The last vector overlaps the one before.
    const Floats::Tag tag;
    const auto is_repeated = hn::FirstN(tag, lanes - given.depth % lanes);
    const auto rest_of = [&](const uint8_t *line) MUNTIN_INLINE_LAMBDA {
        return Floats{{hn::IfThenZeroElse(is_repeated, load_vector(tag, line + last))}};
    };
    for (size_t column = 0; column < given.columns; column += together) {
        const size_t count = HWY_MIN(together, given.columns - column);
        const uint8_t *b[together];
        unroll<together>([&](size_t i)
                             MUNTIN_INLINE_LAMBDA { b[i] = address(given.b, column + HWY_MIN(i, count - 1), 0); });
        for (size_t row = 0; row < given.rows; ++row) {
            const uint8_t *a = address(given.a, 0, row);
            Floats sums[together];
            unroll<together>([&](size_t i) MUNTIN_INLINE_LAMBDA { sums[i] = rest_of(a) * rest_of(b[i]); });
            for (size_t at = 0; at < whole; at += vector_bytes) {
                const Floats values = load<Floats>(a + at);
                unroll<together>([&](size_t i) MUNTIN_INLINE_LAMBDA {
                    sums[i] = mul_add(values, load<Floats>(b[i] + at), sums[i]);
                });
            }
            float scaled[together];
            unroll<together>(
                [&](size_t i) MUNTIN_INLINE_LAMBDA { scaled[i] = hn::ReduceSum(tag, sums[i].parts[0]) * given.alpha; });
            deliver_singly(given, {reinterpret_cast<uint8_t *>(scaled), sizeof(float), 0}, column, row, count, 1);
        }
    }
}

void pack(const Plane &to, const Plane &from, size_t panels, size_t rows) {
    using Row = Pack<float, tile_columns>;
    const Plane target = to, source = from; // copies that no store can alias
    // A few rows at a time fill whole lines of the panels, and are as many streams as a prefetcher follows.
    constexpr size_t together = 8;
    for (size_t top = 0; top < rows; top += together) {
        for (size_t panel = 0; panel < panels; ++panel) {
            for (size_t row = top; row < HWY_MIN(top + together, rows); ++row)
                store(load<Row>(address(source, panel * tile_columns, row)), address(target, panel, row));
        }
    }
}

} // namespace matrices

extern const ProductRoutines product_routines{matrices::tile_rows, matrices::tile_columns, matrices::lanes,
                                              matrices::by_tiles,  matrices::by_dots,      matrices::pack};

} // namespace arm_compute::simd::MUNTIN_LEVEL
