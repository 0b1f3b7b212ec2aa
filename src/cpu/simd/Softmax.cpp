// Softmax and its logarithm, in three passes: the maximum, the sum of exp(beta * (x - maximum)), and the result.
#include "src/cpu/simd/Exponential.h"
#include "src/cpu/simd/LaneTypes.h"
#include "src/cpu/simd/Logarithm.h"

namespace arm_compute::simd::MUNTIN_LEVEL {
namespace {

template <typename T, bool IsLog>
struct Softmax {
    static constexpr size_t lanes = group_lanes(sizeof(T), sizeof(T));
    static constexpr size_t group_bytes = lanes * sizeof(T);
    using P = Pack<T, lanes>;

    static constexpr auto add = [](const auto &a, const auto &b) MUNTIN_INLINE_LAMBDA { return a + b; };
    // A NaN that this drops still reaches the sum.
    static constexpr auto larger = [](const auto &a, const auto &b) MUNTIN_INLINE_LAMBDA { return max(a, b); };

    /// The last group may overlap the one before, so it is read first and written last.
    MUNTIN_INLINE static void map_row(uint8_t *to, const uint8_t *from, size_t last, auto function) {
        const P end = function(load<P>(from + last));
        for (size_t at = 0; at < last; at += group_bytes) store(function(load<P>(from + at)), to + at);
        store(end, to + last);
    }

    static void along(const Plane &to, const Plane &from, size_t columns, size_t rows, double given_beta) {
        // A long sum moves on to F64 now and then.
        constexpr size_t block_bytes = 128 * group_bytes;
        const auto beta = static_cast<T>(given_beta);
        const size_t last = (columns - lanes) * sizeof(T);
        const auto is_seen = positions<P>() < (lanes - columns % lanes) % lanes;
        for (size_t row = 0; row < rows; ++row) {
            const uint8_t *source = address(from, 0, row);
            uint8_t *target = address(to, 0, row);
            P maxima = load<P>(source + last);
            for (size_t at = 0; at < last; at += group_bytes) maxima = max(maxima, load<P>(source + at));
            const T maximum = fold_lanes(maxima, larger);
            const auto exponent = [&](const P &x) MUNTIN_INLINE_LAMBDA { return (x - maximum) * beta; };

            const P end = exp(exponent(load<P>(source + last)));
            P sums = zero_where(is_seen, end);
            double sum = 0;
            size_t at = 0;
            do {
                for (const size_t stop = HWY_MIN(at + block_bytes, last); at < stop; at += group_bytes) {
                    // Memory would otherwise idle in this pass, and the arithmetic in the next row's first.
                    unroll<divide_up(group_bytes, cache_line)>([&](size_t line) MUNTIN_INLINE_LAMBDA {
                        if (HWY_ARCH_X86) __builtin_prefetch(source + from.row_stride + at + line * cache_line);
                    });
                    const P term = exp(exponent(load<P>(source + at)));
                    if constexpr (!IsLog) store(term, target + at);
                    sums = sums + term;
                }
                sum += fold_lanes(sums, add);
                sums = splat<P>(0);
            } while (at < last);

            if constexpr (IsLog) {
                const auto logarithm = static_cast<T>(::log(sum));
                map_row(target, source, last, [&](const P &x) MUNTIN_INLINE_LAMBDA { return exponent(x) - logarithm; });
            } else {
                const T scale = 1 / static_cast<T>(sum);
                for (at = 0; at < last; at += group_bytes) store(load<P>(target + at) * scale, target + at);
                store(end * scale, target + last);
            }
        }
    }

    static void across(const Plane &shared_to, const Plane &shared_from, size_t columns, size_t rows,
                       double given_beta) {
        const Plane to = shared_to;
        const Plane from = shared_from;
        const auto beta = static_cast<T>(given_beta);
        const size_t groups = columns / lanes;
        P maxima[max_across_columns / lanes];
        P sums[max_across_columns / lanes];
        const auto sweep = [&](size_t first_row, auto visit) MUNTIN_INLINE_LAMBDA {
            for (size_t row = first_row; row < rows; ++row) {
                const uint8_t *source = address(from, 0, row);
                uint8_t *target = address(to, 0, row);
                for (size_t group = 0; group < groups; ++group)
                    visit(group, source + group * group_bytes, target + group * group_bytes);
            }
        };
        const auto exponent = [&](size_t group, const uint8_t *source)
                                  MUNTIN_INLINE_LAMBDA { return (load<P>(source) - maxima[group]) * beta; };

        for (size_t group = 0; group < groups; ++group) {
            maxima[group] = load<P>(from.data + group * group_bytes);
            sums[group] = splat<P>(0);
        }
        sweep(1, [&](size_t group, const uint8_t *source, uint8_t * /*target*/)
                     MUNTIN_INLINE_LAMBDA { maxima[group] = max(maxima[group], load<P>(source)); });
        sweep(0, [&](size_t group, const uint8_t *source, uint8_t *target) MUNTIN_INLINE_LAMBDA {
            const P term = exp(exponent(group, source));
            if (!IsLog) store(term, target);
            sums[group] = sums[group] + term;
        });
        for (size_t group = 0; group < groups; ++group) sums[group] = IsLog ? log(sums[group]) : 1 / sums[group];
        sweep(0, [&](size_t group, const uint8_t *source, uint8_t *target) MUNTIN_INLINE_LAMBDA {
            store(IsLog ? exponent(group, source) - sums[group] : load<P>(target) * sums[group], target);
        });
    }
};

template <typename T>
SoftmaxLoops loops_for([[maybe_unused]] bool is_log) {
    if constexpr (is_built_here(std::same_as<T, double>)) {
        const auto loops_of = []<typename S>(S) { return SoftmaxLoops{S::along, S::across, S::lanes}; };
        return is_log ? loops_of(Softmax<T, true>()) : loops_of(Softmax<T, false>());
    } else {
        return {};
    }
}

} // namespace

SoftmaxLoops find_softmax(DataType type, bool is_log) {
    return type == DataType::F64 ? loops_for<double>(is_log) : loops_for<float>(is_log);
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
