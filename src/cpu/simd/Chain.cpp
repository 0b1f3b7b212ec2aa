// Runs of quick ops. Their own loops would store and load every value between them, which takes longer than the ops do.
#include "src/cpu/simd/Quick.h"

#include <tuple>

namespace arm_compute::simd::MUNTIN_LEVEL {
namespace {

using Role = LinkKind::Role;

template <Role How, ElementwiseOp Which, typename Stored>
struct Kind {
    static constexpr LinkKind kind{How, Which, type_of<Stored>};
    static constexpr bool is_binary = row_of(Which).arity == 2;
    /// A second form takes a number, or streams.
    static constexpr bool has_second_form = is_binary || (How == Role::Store && can_stream);

    /// For one of the group's parts.
    template <bool IsSecondForm, typename P>
    MUNTIN_INLINE static void run(P &part, size_t index, uint8_t *group_start, const Parameters &parameters) {
        using T = typename P::Lane;
        uint8_t *at = group_start + index * P::lanes * sizeof(Stored);
        if constexpr (How == Role::Store) {
            store_as<Stored>(compute<Op<Which, Stored>>(parameters, part), at, IsSecondForm);
        } else if constexpr (How == Role::Load) {
            const auto loaded = load_as<decltype(working_type<Which, T, Stored>()), Stored, P::lanes>(at);
            part = convert<T>(compute<Op<Which, std::conditional_t<Which == Dequantize, void, T>>>(parameters, loaded));
        } else if constexpr (is_binary) {
            const P other = IsSecondForm ? load_repeated<P>(group_start) : load<P>(at);
            part = compute<Op<Which>>(parameters, How == Role::First ? part : other, How == Role::First ? other : part);
        } else {
            part = compute<Op<Which>>(parameters, part);
        }
    }
};

template <Role How, ElementwiseOp Which, typename... Stored>
using Transfers = std::tuple<Kind<How, Which, Stored>...>;
template <typename T, ElementwiseOp... Which>
using Unary = std::tuple<Kind<Role::First, Which, T>...>;
template <typename T, ElementwiseOp... Which>
using Binary = std::tuple<Kind<Role::First, Which, T>..., Kind<Role::Second, Which, T>...>;

/// Whether two links have code in common, which spares a jump and keeps the adders and the multipliers busy at once.
consteval bool go_together(const LinkKind &first, const LinkKind &second) {
    const auto adds = [](const LinkKind &link) { return link.op == Add || link.op == Sub; };
    const auto is_usual = [](const LinkKind &link) { return link.role == Role::First || link.op == Sub; };
    return first.type == DataType::F32 && is_usual(first) && is_usual(second) &&
           ((first.op == Mul && adds(second)) || (adds(first) && second.op == Mul));
}

// Each link jumps straight to the next one's code. With a switch, the jumps take twice as long as the ops.
#pragma GCC diagnostic ignored "-Wpedantic"
#define MUNTIN_TEN(X, n) X(n, 0) X(n, 1) X(n, 2) X(n, 3) X(n, 4) X(n, 5) X(n, 6) X(n, 7) X(n, 8) X(n, 9)
#define MUNTIN_THIRTY(X, a, b, c) MUNTIN_TEN(X, a) MUNTIN_TEN(X, b) MUNTIN_TEN(X, c)
#define MUNTIN_EACH_FORM(X) MUNTIN_THIRTY(X, 0, 1, 2) MUNTIN_THIRTY(X, 3, 4, 5) MUNTIN_THIRTY(X, 6, 7, 8)

/// Its code has two forms for each kind, and then four for each pair of kinds that go together.
template <typename T, typename... Lists>
struct Chain {
    using Kinds = decltype(std::tuple_cat(Lists()...));
    static constexpr auto kinds = std::apply([](auto... kind) { return std::array{kind.kind...}; }, Kinds());
    static constexpr size_t single_forms = 2 * kinds.size();

    /// For each kind and the next, their first form; or 0.
    static constexpr auto pair_forms = []() consteval {
        std::array<uint8_t, kinds.size() * kinds.size()> forms{};
        for (size_t i = 0, next = single_forms; i < forms.size(); ++i) {
            if (go_together(kinds[i / kinds.size()], kinds[i % kinds.size()]))
                forms[i] = static_cast<uint8_t>(std::exchange(next, next + 4));
        }
        return forms;
    }();

    /// Half of the registers.
    static constexpr size_t lanes =
        std::min((HWY_ARCH_ARM_A64 || vector_bytes == 64 ? 16 : 8) * vector_bytes / sizeof(T), max_chain_lanes);
    static constexpr size_t parts = lanes / vector_bytes;
    using Part = Pack<T, vector_bytes>;

    struct Cursor {
        uint8_t *at;
        ptrdiff_t stride;
        const void *code;
        const Parameters *parameters;
    };

    /// Runs one or two links, and steps past them.
    template <size_t... Forms>
    MUNTIN_INLINE static void run_links(Part (&group)[parts], const Cursor *&cursor, ptrdiff_t column) {
        const Cursor &first = cursor[0], &last = cursor[sizeof...(Forms) - 1];
        uint8_t *const starts[] = {first.at + column * first.stride, last.at + column * last.stride};
        const Parameters parameters = *first.parameters; // a copy that no store can alias stays in registers
        unroll<parts>([&](size_t part) MUNTIN_INLINE_LAMBDA {
            // GCC would load both planes' groups at once, and spill them.
            if constexpr (sizeof...(Forms) > 1 && ((Forms % 2 == 0) && ...)) asm volatile("" ::: "memory");
            size_t link = 0;
            (std::tuple_element_t<Forms / 2, Kinds>::template run < Forms % 2 !=
                 0 > (group[part], part, starts[link++], parameters),
             ...);
        });
        cursor += sizeof...(Forms);
    }

    template <size_t Form>
    MUNTIN_INLINE static void run_form(Part (&group)[parts], const Cursor *&cursor, ptrdiff_t column) {
        if constexpr (Form < single_forms) {
            if constexpr (Form % 2 == 0 || std::tuple_element_t<Form / 2, Kinds>::has_second_form)
                return run_links<Form>(group, cursor, column);
        } else {
            constexpr size_t choice = (Form - single_forms) % 4;
            constexpr auto pair =
                static_cast<size_t>(std::ranges::find(pair_forms, Form - choice) - pair_forms.begin());
            if constexpr (pair < pair_forms.size())
                return run_links<pair / kinds.size() * 2 + choice / 2, pair % kinds.size() * 2 + choice % 2>(
                    group, cursor, column);
        }
        __builtin_unreachable();
    }

    static void run(const Link *links, size_t count, const Plane *planes, size_t columns, size_t rows, Stores stores) {
#define MUNTIN_ADDRESS(high, low) &&form_##high##low,
        static constexpr const void *codes[] = {MUNTIN_EACH_FORM(MUNTIN_ADDRESS)};
        static_assert(std::max<size_t>(single_forms, std::ranges::max(pair_forms) + 4) <= std::size(codes));
        const bool streams = can_stream && stores == Stores::Streaming;
        Cursor cursors[max_links + 1];
        for (size_t i = 0, before = 0; i < count; ++i) {
            const Link &link = links[i];
            const Plane &plane = planes[link.plane];
            const size_t form =
                2 * link.kind + ((link.may_be_number & (plane.column_stride == 0)) | (link.may_stream & streams));
            cursors[i] = {plane.data, plane.column_stride, codes[form], &link.parameters};
            if (const size_t pair = pair_forms[before / 2 * kinds.size() + link.kind]; pair != 0)
                cursors[i - 1].code = codes[pair + before % 2 * 2 + form % 2];
            before = form;
        }
        cursors[count].code = &&group_done;

        Part group[parts];
        unroll<parts>([&](size_t part) MUNTIN_INLINE_LAMBDA { group[part] = splat<Part>(0); });
        for (;;) {
            for (size_t next = 0; next < columns; next += lanes) {
                const auto column = static_cast<ptrdiff_t>(HWY_MIN(next, columns - lanes));
                const Cursor *cursor = cursors;
                goto * cursor->code;
#define MUNTIN_CODE(high, low)                                                                                         \
    form_##high##low : run_form<(high) * 10 + (low)>(group, cursor, column);                                           \
    goto * cursor->code;
                MUNTIN_EACH_FORM(MUNTIN_CODE)
            group_done:;
            }
            if (--rows == 0) return;
            for (size_t i = 0; i < count; ++i) cursors[i].at += planes[links[i].plane].row_stride;
        }
    }

    static constexpr ChainInfo info() {
        if constexpr (is_built_here(false)) {
            return {run, type_of<T>, lanes, kinds};
        } else {
            return {};
        }
    }
};

using Singles =
    Chain<float, Transfers<Role::Load, Cast, float, uint8_t, int16_t, uint16_t, F16>,
          Transfers<Role::Load, Dequantize, uint8_t, int8_t>,
          Transfers<Role::Store, Cast, float, uint8_t, int16_t, F16>, Transfers<Role::Store, Quantize, uint8_t, int8_t>,
          Unary<float, Abs, Neg, Square, Clip, Linear>, Binary<float, Add, Sub, Mul, Div, Min, Max, AbsDiff>>;
using Shorts = Chain<int16_t, Transfers<Role::Load, Cast, int16_t, uint8_t>, Transfers<Role::Load, CastWrap, uint8_t>,
                     Transfers<Role::Store, Cast, int16_t, uint8_t>, Transfers<Role::Store, CastWrap, uint8_t>,
                     Unary<int16_t, Abs, Neg, Square, Clip>,
                     Binary<int16_t, Add, AddSat, Sub, SubSat, Mul, Min, Max, AbsDiff, BitAnd>>;
using Bytes = Chain<uint8_t, Transfers<Role::Load, Cast, uint8_t>, Transfers<Role::Store, Cast, uint8_t>,
                    Unary<uint8_t, Clip, LogicalNot, BitNot, FixedLine>,
                    Binary<uint8_t, Add, AddSat, Sub, SubSat, Min, Max, AbsDiff, Equal, NotEqual, Less, LessEq, Greater,
                           GreaterEq, LogicalAnd, LogicalOr, BitAnd, BitOr, BitXor>>;

} // namespace

constinit const std::array<ChainInfo, 3> chains{Singles::info(), Shorts::info(), Bytes::info()};

} // namespace arm_compute::simd::MUNTIN_LEVEL
