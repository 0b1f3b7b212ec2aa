// Reductions. Values are folded in lanes just wide enough for a block of them, and then into a wider total.
#include "src/cpu/simd/LaneTypes.h"
#include "src/cpu/simd/Memory.h"

namespace arm_compute::simd::MUNTIN_LEVEL {
namespace {

using enum ReductionOperation;

template <ReductionOperation How, typename Stored>
struct Reduction {
    static constexpr bool is_integer = std::integral<Stored>;
    static constexpr bool has_index = How == ARG_IDX_MIN || How == ARG_IDX_MAX;
    static constexpr bool seeks_least = How == MIN || How == ARG_IDX_MIN;
    static constexpr bool chooses = has_index || How == MIN || How == MAX;

    static constexpr size_t integer_bytes = chooses       ? sizeof(Stored)
                                            : How == PROD ? 8
                                                          : HWY_MIN(8, sizeof(Stored) * (How == SUM ? 2 : 4));
    using Lane = std::conditional_t<is_integer, Integer<integer_bytes, std::is_signed_v<Stored>>,
                                    std::conditional_t<sizeof(Stored) == 8, double, float>>;
    /// Totals of integers wrap, so the signed ones are kept unsigned too.
    using Total = std::conditional_t<chooses, Lane, std::conditional_t<is_integer, uint64_t, double>>;

    static constexpr size_t lanes = group_lanes(sizeof(Stored), sizeof(Lane));
    static constexpr size_t group_bytes = lanes * sizeof(Stored);
    static constexpr size_t most_steps = chooses && (!has_index || sizeof(Lane) > 1) ? 32768 : 128;
    using Values = Pack<Lane, lanes>;
    using Steps = Pack<hwy::MakeUnsigned<Lane>, lanes>;

    static consteval Lane identity() {
        using Limits = std::numeric_limits<Lane>;
        if (!chooses) return How == PROD ? 1 : 0;
        if (is_integer) return seeks_least ? Limits::max() : Limits::min();
        return seeks_least ? Limits::infinity() : static_cast<Lane>(-Limits::infinity());
    }

    MUNTIN_INLINE static Values terms(const uint8_t *from) {
        if constexpr (How == SUM_SQUARE && is_integer && sizeof(Stored) == 2) { // 32-bit lanes multiply much faster
            const auto x = load_as<hwy::MakeWide<Stored>, Stored, lanes>(from);
            return wrap<Lane>(bits_of(x * x));
        } else {
            const Values x = load_as<Lane, Stored, lanes>(from);
            return How == SUM_SQUARE ? x * x : x;
        }
    }

    static constexpr auto combine = [](const auto &so_far, const auto &next) MUNTIN_INLINE_LAMBDA {
        if constexpr (chooses) {
            return seeks_least ? min_or_nan(next, so_far) : max_or_nan(next, so_far);
        } else {
            return How == PROD ? so_far * next : so_far + next;
        }
    };

    /// A NaN beats every number.
    MUNTIN_INLINE static bool beats(Total a, Total b) {
        return !(seeks_least ? a >= b : a <= b) && !__builtin_isnan(static_cast<double>(b));
    }

    MUNTIN_INLINE static bool replaces(const Totals &totals, size_t at, Total value, int64_t index) {
        const Total held = static_cast<const Total *>(totals.values)[at];
        return beats(value, held) || (has_index && !beats(held, value) && index < totals.indices[at]);
    }

    MUNTIN_INLINE static void set(const Totals &totals, size_t at, Total value, int64_t index) {
        static_cast<Total *>(totals.values)[at] = value;
        if constexpr (has_index) totals.indices[at] = index;
    }

    MUNTIN_INLINE static void update(const Totals &totals, size_t at, Total value, int64_t index) {
        if constexpr (chooses) {
            if (replaces(totals, at, value, index)) set(totals, at, value, index);
        } else {
            set(totals, at, combine(static_cast<const Total *>(totals.values)[at], value), 0);
        }
    }

    static void merge(const Totals &totals, const Totals &others, size_t count) {
        for (size_t at = 0; at < count; ++at)
            update(totals, at, static_cast<const Total *>(others.values)[at], has_index ? others.indices[at] : 0);
    }

    /// Where a row's extreme first occurs. Looking again is cheaper than tracking it in every lane.
    MUNTIN_INLINE static int64_t position_of(Lane extreme, const uint8_t *row, size_t columns) {
        const auto find = [&](auto matches) MUNTIN_INLINE_LAMBDA {
            for (size_t next = 0;; next += lanes) {
                const size_t at = HWY_MIN(next, columns - lanes);
                const size_t lane = first_true(matches(terms(row + at * sizeof(Stored))));
                if (lane < lanes || at + lanes == columns) return static_cast<int64_t>(at + lane % lanes);
            }
        };
        if constexpr (!is_integer) {
            if (__builtin_isnan(extreme)) return find([](const Values &x) MUNTIN_INLINE_LAMBDA { return is_nan(x); });
        }
        return find([&](const Values &x) MUNTIN_INLINE_LAMBDA { return equal(x, extreme); });
    }

    /// Integer lanes are wide enough for a block's whole sum too, once they have 32 bits.
    MUNTIN_INLINE static Total total_of(const Values &values) {
        if constexpr (!chooses && sizeof(Lane) == 2) {
            return static_cast<Total>(fold_lanes(widen<hwy::MakeWide<Lane>>(values), combine));
        } else {
            return static_cast<Total>(fold_lanes(values, combine));
        }
    }

    static void along(const Totals &shared_totals, const Block &shared_block) {
        const Totals totals = shared_totals;
        const Block block = shared_block;
        const size_t rest = block.columns % lanes;
        const auto is_seen = positions<Values>() < lanes - rest;
        for (size_t row = 0; row < block.rows; ++row) {
            const uint8_t *first = block.data + static_cast<ptrdiff_t>(row) * block.row_stride;
            const uint8_t *last = first + (block.columns - lanes) * sizeof(Stored);
            Values folded = terms(first);
            for (const uint8_t *from = first + group_bytes; from <= last; from += group_bytes)
                folded = combine(folded, terms(from));
            if (rest != 0) folded = combine(folded, chooses ? terms(last) : select(is_seen, identity(), terms(last)));

            const Total value = total_of(folded);
            const size_t at = block.row_index_step == 0 ? row : 0;
            int64_t index = block.first_index + static_cast<int64_t>(row) * block.row_index_step;
            const bool is_first = block.is_first && at == row;
            if constexpr (has_index) {
                if (!is_first && !replaces(totals, at, value, index)) continue;
                index += position_of(value, first, block.columns) * block.index_step;
            }
            is_first ? set(totals, at, value, index) : update(totals, at, value, index);
        }
    }

    /// A group of columns, part of the way down. `steps` is the row of each one's extreme.
    struct Columns {
        Values values;
        Steps steps;
    };

    MUNTIN_INLINE static void step(Columns &columns, const Values &x, const Steps &row) {
        if constexpr (has_index) {
            auto stays = seeks_least ? x >= columns.values : x <= columns.values;
            if constexpr (!is_integer) stays = stays | ~equal(columns.values, columns.values);
            columns.steps = select(mask_for<typename Steps::Lane>(stays), columns.steps, row);
            columns.values = select(stays, columns.values, x);
        } else {
            columns.values = combine(columns.values, x);
        }
    }

    MUNTIN_INLINE static void finish(const Columns &columns, const Totals &totals, size_t first, const Block &block) {
        const Lanes values(columns.values);
        const Lanes steps(columns.steps);
        const auto index = [&](size_t lane) MUNTIN_INLINE_LAMBDA {
            return has_index ? block.first_index + static_cast<int64_t>(steps.values[lane]) * block.index_step : 0;
        };
        if (!block.is_first) {
            for (size_t lane = 0; lane < lanes; ++lane)
                update(totals, first + lane, static_cast<Total>(values.values[lane]), index(lane));
            return;
        }
        // Apart, and without the multiplication where it can be, these loops are simple enough to vectorise.
        for (size_t lane = 0; lane < lanes; ++lane)
            static_cast<Total *>(totals.values)[first + lane] = static_cast<Total>(values.values[lane]);
        if constexpr (has_index) {
            if (block.index_step == 1) {
                for (size_t lane = 0; lane < lanes; ++lane)
                    totals.indices[first + lane] = block.first_index + static_cast<int64_t>(steps.values[lane]);
            } else {
                for (size_t lane = 0; lane < lanes; ++lane) totals.indices[first + lane] = index(lane);
            }
        }
    }

    /// Sweeps the whole width a few rows at a time, which is as many streams as a prefetcher follows.
    static void across(const Totals &shared_totals, const Block &shared_block) {
        constexpr size_t band = 8;
        const Totals totals = shared_totals;
        const Block block = shared_block;
        Values kept_values[max_across_columns / lanes];
        Steps kept_steps[has_index ? max_across_columns / lanes : 1];
        for (size_t top = 0; top < block.rows; top += band) {
            const size_t bottom = HWY_MIN(top + band, block.rows);
            for (size_t group = 0; group < block.columns / lanes; ++group) {
                Columns columns{splat<Values>(identity()), splat<Steps>(0)};
                if (top > 0) columns = {kept_values[group], has_index ? kept_steps[group] : columns.steps};
                const uint8_t *from = block.data + static_cast<ptrdiff_t>(top) * block.row_stride + group * group_bytes;
                for (size_t row = top; row < bottom; ++row, from += block.row_stride)
                    step(columns, terms(from), splat<Steps>(row));
                if (bottom == block.rows) {
                    finish(columns, totals, group * lanes, block);
                } else {
                    kept_values[group] = columns.values;
                    if constexpr (has_index) kept_steps[group] = columns.steps;
                }
            }
        }
    }
};

template <ReductionOperation... Hows>
ReduceLoops find_reduction_among(ReductionOperation how, DataType type) {
    ReduceLoops found;
    visit_lane_type(type, [&]<typename T>(std::type_identity<T>) {
        if constexpr (is_built_here(std::same_as<T, double>)) {
            const auto loops_of = []<typename R>(R) {
                return ReduceLoops{R::along, R::across, R::merge, R::lanes, R::most_steps};
            };
            ((how == Hows ? void(found = loops_of(Reduction<Hows, T>())) : void()), ...);
        }
    });
    return found;
}

} // namespace

ReduceLoops find_reduction(ReductionOperation op, DataType type) {
    return find_reduction_among<SUM, SUM_SQUARE, PROD, MIN, MAX, ARG_IDX_MIN, ARG_IDX_MAX>(op, type);
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
