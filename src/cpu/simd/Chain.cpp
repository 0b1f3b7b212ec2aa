// Runs of quick ops. Their own loops would store and load every value between them, which takes longer than the ops do.
#include "src/cpu/simd/Quick.h"

namespace arm_compute::simd::MUNTIN_LEVEL {
namespace {

using Role = LinkKind::Role;

/// A kind of link, which works on a part of the group at a time.
template <Role How, ElementwiseOp Which, typename Stored>
struct Kind {
    static constexpr LinkKind kind{How, Which, type_of<Stored>};
    static constexpr bool is_binary = row_of(Which).arity == 2;
    /// A second form takes a number, or streams.
    static constexpr bool has_second_form = is_binary || (How == Role::Store && can_stream);

    template <bool IsSecondForm, typename P, size_t Parts>
    MUNTIN_INLINE static void run(P (&group)[Parts], uint8_t *at, const Parameters &shared) {
        using T = typename P::Lane;
        constexpr size_t part_bytes = P::lanes * sizeof(Stored);
        const Parameters parameters = shared; // a copy that no store can alias stays in registers
        unroll<Parts>([&](size_t i) MUNTIN_INLINE_LAMBDA {
            P &part = group[i];
            if constexpr (How == Role::Store) {
                store_as<Stored>(compute<Op<Which, Stored>>(parameters, part), at + i * part_bytes, IsSecondForm);
            } else if constexpr (How == Role::Load) {
                using Working = decltype(working_type<Which, T, Stored>());
                const auto loaded = load_as<Working, Stored, P::lanes>(at + i * part_bytes);
                part = convert<T>(
                    compute<Op<Which, std::conditional_t<Which == Dequantize, void, T>>>(parameters, loaded));
            } else if constexpr (is_binary) {
                const P other = IsSecondForm ? load_repeated<P>(at) : load<P>(at + i * part_bytes);
                part = compute<Op<Which>>(parameters, How == Role::First ? part : other,
                                          How == Role::First ? other : part);
            } else {
                part = compute<Op<Which>>(parameters, part);
            }
        });
    }
};

template <Role How, ElementwiseOp Which, typename... Stored>
using Transfers = std::tuple<Kind<How, Which, Stored>...>;
template <typename T, ElementwiseOp... Which>
using Unary = std::tuple<Kind<Role::First, Which, T>...>;
template <typename T, ElementwiseOp... Which>
using Binary = std::tuple<Kind<Role::First, Which, T>..., Kind<Role::Second, Which, T>...>;

// Each link jumps straight to the next one's code. With a switch, the jumps take twice as long as the ops.
#pragma GCC diagnostic ignored "-Wpedantic"
#define MUNTIN_TEN_FORMS(X, n) X(n, 0) X(n, 1) X(n, 2) X(n, 3) X(n, 4) X(n, 5) X(n, 6) X(n, 7) X(n, 8) X(n, 9)
#define MUNTIN_EACH_FORM(X)                                                                                            \
    MUNTIN_TEN_FORMS(X, 0)                                                                                             \
    MUNTIN_TEN_FORMS(X, 1)                                                                                             \
    MUNTIN_TEN_FORMS(X, 2)                                                                                             \
    MUNTIN_TEN_FORMS(X, 3) MUNTIN_TEN_FORMS(X, 4) MUNTIN_TEN_FORMS(X, 5) MUNTIN_TEN_FORMS(X, 6) MUNTIN_TEN_FORMS(X, 7) \
        MUNTIN_TEN_FORMS(X, 8)

template <typename T, typename... Lists>
struct Chain {
    using Kinds = decltype(std::tuple_cat(Lists()...));
    static constexpr auto kinds = std::apply([](auto... kind) { return std::array{kind.kind...}; }, Kinds());

    /// Half of the registers.
    static constexpr size_t lanes =
        std::min((HWY_ARCH_ARM_A64 || vector_bytes == 64 ? 16 : 8) * vector_bytes / sizeof(T), max_chain_lanes);
    using Group = Pack<T, vector_bytes>[lanes / vector_bytes];

    struct Cursor {
        uint8_t *at;
        ptrdiff_t stride;
        const void *code;
        const Parameters *parameters;
    };

    /// A form is twice the kind, and one more for its second.
    template <size_t Form>
    MUNTIN_INLINE static void run_link(Group &group, uint8_t *at, const Parameters &parameters) {
        if constexpr (Form / 2 < kinds.size()) {
            using Chosen = std::tuple_element_t<Form / 2, Kinds>;
            if constexpr (Form % 2 == 0 || Chosen::has_second_form)
                return Chosen::template run < Form % 2 != 0 > (group, at, parameters);
        }
        __builtin_unreachable();
    }

    static void run(const Link *links, size_t count, const Plane *planes, size_t columns, size_t rows, Stores stores) {
        static_assert(kinds.size() <= 45);
#define MUNTIN_ADDRESS(high, low) &&form_##high##low,
        static constexpr const void *codes[] = {MUNTIN_EACH_FORM(MUNTIN_ADDRESS)};
        const bool streams = can_stream && stores == Stores::Streaming;
        Cursor cursors[max_links + 1];
        cursors[count].code = &&group_done;
        Group group;
        unroll<lanes / vector_bytes>([&](size_t i)
                                         MUNTIN_INLINE_LAMBDA { group[i] = splat<Pack<T, vector_bytes>>(0); });
        for (size_t row = 0; row < rows; ++row) {
            for (size_t i = 0; i < count; ++i) {
                const Link &link = links[i];
                const Plane &plane = planes[link.plane];
                const bool is_second_form =
                    (link.may_be_number & (plane.column_stride == 0)) | (link.may_stream & streams);
                cursors[i] = {address(plane, 0, row), plane.column_stride, codes[2 * link.kind + is_second_form],
                              &link.parameters};
            }
            for (size_t next = 0; next < columns; next += lanes) {
                const auto column = static_cast<ptrdiff_t>(HWY_MIN(next, columns - lanes));
                const Cursor *cursor = cursors;
                goto * cursor->code;
#define MUNTIN_CODE(high, low)                                                                                         \
    form_##high##low                                                                                                   \
        : run_link<(high) * 10 + (low)>(group, cursor->at + column * cursor->stride, *cursor->parameters);             \
    goto * (++cursor)->code;
                MUNTIN_EACH_FORM(MUNTIN_CODE)
            group_done:;
            }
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
