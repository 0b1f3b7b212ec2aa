// Makes loops of vector functions. A file defines overloads of apply(Op<...>, packs...), or of
// apply(Op<...>, parameters, packs...), and find_among() gives a loop for each type in those ops' table rows.
// An op may also define prepare(Op<...>, parameters, loop), which calls loop() with something in their place.
#pragma once

#include "src/cpu/simd/LaneTypes.h"
#include "src/cpu/simd/Memory.h"

#include <algorithm>

namespace arm_compute::simd::MUNTIN_LEVEL {

using enum ElementwiseOp;
using ops::Parameters;

/// Selects an overload of apply(). `Result` matters only where the table lets the output choose it.
template <ElementwiseOp Which, typename Result = void>
struct Op {
    static constexpr ElementwiseOp which = Which;
};

consteval bool is_one_of(ElementwiseOp op, auto... others) { return ((op == others) || ...); }

/// The others take F16 as F32. These round at most once, so hardware for F16 gives the same bits; two need none.
consteval bool takes_halves(ElementwiseOp op) {
    if (op == Abs || op == Neg) return true;
    if (HWY_HAVE_FLOAT16 == 0) return false;
    return row_of(op).signature == Signature::Truth || is_one_of(op, Sign, Square, Reciprocal, Sqrt, Floor, Ceil, Round,
                                                                 Add, Sub, Mul, Div, Min, Max, AbsDiff, PRelu, Clip);
}

/// Signed integers share the unsigned ones' loops for these.
consteval bool ignores_sign(ElementwiseOp op) {
    return is_one_of(op, Neg, Square, Add, Sub, Mul, SquaredDiff, Equal, NotEqual, BitAnd, BitOr, BitXor, BitNot,
                     PopCount);
}

/// The lanes in which an op receives an operand.
template <ElementwiseOp Which, typename Result, typename Stored>
consteval auto working_type() {
    if constexpr (is_complex<Stored>) {
        return decltype(Stored::real)();
    } else if constexpr (std::same_as<Stored, F16> && !takes_halves(Which)) { // NOLINT(bugprone-branch-clone)
        return float();
    } else if constexpr (std::integral<Stored> && sizeof(Stored) < 4 && !std::integral<Result>) {
        return int32_t();
    } else {
        return Stored();
    }
}

template <typename Tag>
MUNTIN_INLINE auto compute(const auto &parameters, const auto &...packs) {
    if constexpr (requires { apply(Tag(), packs...); }) {
        return apply(Tag(), packs...);
    } else {
        return apply(Tag(), parameters, packs...);
    }
}

template <typename Tag, typename Result, typename... Operands>
struct LoopOf {
    template <typename Stored>
    using Working = decltype(working_type<Tag::which, Result, Stored>());

    static constexpr size_t narrowest =
        std::min({sizeof(Result), sizeof(Working<Result>), sizeof(Operands)..., sizeof(Working<Operands>)...});
    static constexpr size_t widest = std::max({sizeof(Result), sizeof(Operands)..., sizeof(Working<Operands>)...});
    /// A table leaves room for half as many registers.
    static constexpr size_t lanes =
        group_lanes(narrowest, Tag::which == Lookup ? 2 * widest : widest, row_of(Tag::which).cost >= 12);

    static constexpr bool needs_f64 =
        (std::max({sizeof(Working<Result>), sizeof(Working<Operands>)...}) == 8 &&
         !(std::integral<Result> && ... && std::integral<Operands>)) ||
        (is_one_of(Tag::which, Div, Fmod, FloorMod) && std::integral<Result> && sizeof(Result) == 4);

    /// One value, in every lane, in place of the second operand.
    template <bool ByNumber>
    MUNTIN_INLINE static auto number_among([[maybe_unused]] const uint8_t *const *from) {
        if constexpr (ByNumber) {
            using Stored = std::common_type_t<Operands...>;
            return convert<Working<Stored>>(load_repeated<Pack<Stored, lanes>>(from[1]));
        } else {
            return nullptr;
        }
    }

    template <size_t Input, typename Stored, typename Number>
    MUNTIN_INLINE static auto operand(const uint8_t *from, const Number &number) {
        if constexpr (Input == 1 && AnyPack<Number>) {
            return number;
        } else {
            prefetch<lanes * sizeof(Stored)>(from);
            return load_as<Working<Stored>, Stored, lanes>(from);
        }
    }

    /// Each pass of the outer loop does a row's whole groups, or its overlapping last one.
    template <bool ByNumber, size_t... Input>
    MUNTIN_INLINE static void loop(const Plane *planes, size_t columns, size_t rows, const auto &parameters,
                                   Stores stores) {
        const ptrdiff_t steps[] = {planes[Input + 1].column_stride * ptrdiff_t{lanes}...};
        uint8_t *start[] = {planes[0].data, planes[Input + 1].data...};
        const bool streams = can_stream && stores == Stores::Streaming;
        for (size_t count = round_down(columns, lanes), column = 0;;) {
            uint8_t *to = start[0];
            const uint8_t *from[] = {start[Input + 1]...};
            const uint8_t *end = to + count * sizeof(Result);
            const auto number = number_among<ByNumber>(from);
            do {
                store_as<std::conditional_t<is_complex<Result>, Working<Result>, Result>>(
                    compute<Tag>(parameters, operand<Input, Operands>(from[Input], number)...), to, streams);
                ((from[Input] += steps[Input]), ...);
                to += lanes * sizeof(Result);
            } while (to != end);

            const bool is_row_done = column + count == columns;
            if (is_row_done && --rows == 0) return;
            const size_t next = is_row_done ? 0 : columns - lanes;
            const auto moved_by = static_cast<ptrdiff_t>(next - column);
            start[0] += moved_by * ptrdiff_t{sizeof(Result)} + (is_row_done ? planes[0].row_stride : 0);
            ((start[Input + 1] +=
              moved_by * planes[Input + 1].column_stride + (is_row_done ? planes[Input + 1].row_stride : 0)),
             ...);
            count = is_row_done ? round_down(columns, lanes) : lanes;
            column = next;
        }
    }

    template <bool ByNumber, size_t... Input>
    static void run(const Plane *planes, size_t columns, size_t rows, const Parameters &shared, Stores stores) {
        const auto run_with = [&](const auto &parameters) MUNTIN_INLINE_LAMBDA {
            loop<ByNumber, Input...>(planes, columns, rows, parameters, stores);
        };
        if constexpr (requires { prepare(Tag(), shared, run_with); }) {
            prepare(Tag(), shared, run_with);
        } else {
            run_with(Parameters(shared)); // a copy that no store can alias stays in registers
        }
    }

    static constexpr LoopInfo info() {
        constexpr ElementwiseRow row = row_of(Tag::which);
        if constexpr (!is_built_here(needs_f64)) {
            return {};
        } else if constexpr (row.arity == 2 && row.cost <= 2) {
            return {run<false, 0, 1>, lanes, run<true, 0, 1>};
        } else {
            return []<size_t... Input>(std::index_sequence<Input...>) {
                return LoopInfo{run<false, Input...>, lanes};
            }(std::index_sequence_for<Operands...>());
        }
    }
};

/// The loop of an op whose result follows from T, one of its row's types.
template <ElementwiseOp Which, typename T>
constexpr LoopInfo loop_for() {
    constexpr ElementwiseRow row = row_of(Which);
    using Unsigned = hwy::MakeUnsigned<T>;
    using Operand = std::conditional_t<row.takes_complex(), Complex<T>, T>;
    using Result =
        std::conditional_t<row.gives_bytes(), uint8_t, std::conditional_t<row.gives_complex(), Complex<T>, T>>;
    if constexpr (ignores_sign(Which) && std::signed_integral<T>) {
        return loop_for<Which, Unsigned>();
    } else if constexpr (is_one_of(Which, AddSat, SubSat) && !std::integral<T>) {
        return loop_for<Which == AddSat ? Add : Sub, T>();
    } else if constexpr (row.signature == Signature::Masked) {
        return LoopOf<Op<Which>, Unsigned, uint8_t, Unsigned, Unsigned>::info();
    } else if constexpr (row.signature == Signature::ToFloat) {
        return LoopOf<Op<Which>, float, T>::info();
    } else if constexpr (row.signature == Signature::FromFloat) {
        return LoopOf<Op<Which, T>, T, float>::info();
    } else if constexpr (row.arity == 1) {
        return LoopOf<Op<Which>, Result, Operand>::info();
    } else if constexpr (row.arity == 3) {
        return LoopOf<Op<Which>, Result, Operand, Operand, Operand>::info();
    } else {
        return LoopOf<Op<Which>, Result, Operand, Operand>::info();
    }
}

template <ElementwiseOp Which>
void find_loop_of(const LoopKey &key, LoopInfo &found) {
    static constexpr ElementwiseRow row = row_of(Which);
    if (key.op != Which) return;
    visit_lane_type(row.signature == Signature::FromFloat ? key.result : key.operand,
                    [&]<typename T>(std::type_identity<T>) {
                        if constexpr (row.types.contains(type_of<T>)) found = loop_for<Which, T>();
                    });
}

/// Looks among the loops of `Ops`, whose vector functions the calling file defines.
template <ElementwiseOp... Ops>
LoopInfo find_among(const LoopKey &key) {
    LoopInfo found;
    (find_loop_of<Ops>(key, found), ...);
    return found;
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
