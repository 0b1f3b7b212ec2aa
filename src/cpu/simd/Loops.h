// Makes loops of vector functions. A file defines overloads of apply(Op<...>, packs...), or of
// apply(Op<...>, parameters, packs...), and find_among() gives a loop for each type in those ops' table rows.
#pragma once

#include "src/cpu/simd/Convert.h"

#include <tuple>

namespace arm_compute::simd::MUNTIN_LEVEL {

using enum ElementwiseOp;
using ops::Parameters;

/// Selects an overload of apply(). `Result` matters only where the table lets the output choose it.
template <ElementwiseOp Which, typename Result = void>
struct Op {};

template <typename T>
inline constexpr DataType type_of = std::same_as<T, F16> ? DataType::F16 : data_type_of<T>();

/// Armv7's NEON has no F64. Those loops, and no others, are built for a level of Highway's scalar emulation.
template <typename Operand, typename Result>
consteval bool is_built_here() {
    const bool is_wide = sizeof(Operand) == 8 || sizeof(Result) == 8;
    const bool has_float = !std::integral<Operand> || !std::integral<Result>;
    return !HWY_ARCH_ARM_V7 || (is_wide && has_float) == (HWY_TARGET == HWY_EMU128);
}

/// Four registers of the widest type, or two on AVX-512, but at least one of the narrowest.
template <typename Operand, typename Result>
inline constexpr size_t group_lanes =
    HWY_MAX(HWY_MIN(4 * vector_bytes, max_group_lanes) / HWY_MAX(sizeof(Operand), sizeof(Result)),
            vector_bytes / HWY_MIN(sizeof(Operand), sizeof(Result)));

/// F16 goes through F32 without hardware for it. The bits are the same either way.
template <typename T>
using Computed = std::conditional_t<std::same_as<T, F16> && !HWY_HAVE_FLOAT16, float, T>;

/// From AVX2 on, widening from memory and narrowing to it spare the shuffles between a register's halves.
inline constexpr bool converts_in_memory = HWY_ARCH_X86 && vector_bytes > 16;

template <AnyPack P, typename Result>
MUNTIN_INLINE auto load_operand(const uint8_t *from) {
    using Lane = typename P::Lane;
    if constexpr (converts_in_memory && sizeof(Lane) < 4 && !(std::integral<Lane> && std::integral<Result>)) {
        using Wide = Pack<std::conditional_t<std::integral<Lane>, int32_t, float>, P::lanes>;
        const typename Wide::Tag tag;
        return assemble<Wide>([&](size_t i) MUNTIN_INLINE_LAMBDA {
            return hn::PromoteTo(
                tag, load_vector(hn::Rebind<Lane, typename Wide::Tag>(), from + i * vector_bytes / 4 * sizeof(Lane)));
        });
    } else {
        return convert<Computed<Lane>>(load<P>(from));
    }
}

template <typename Result, AnyPack P>
MUNTIN_INLINE void store_result(const P &result, uint8_t *to, bool streams) {
    const auto store_parts = [&]<size_t Count>(auto part) MUNTIN_INLINE_LAMBDA {
        constexpr size_t bytes = P::lanes * sizeof(Result) / Count;
        if (streams) {
            unroll<Count>([&](size_t i) MUNTIN_INLINE_LAMBDA { stream_vector(part(i), to + i * bytes); });
        } else {
            unroll<Count>([&](size_t i) MUNTIN_INLINE_LAMBDA { store_vector(part(i), to + i * bytes); });
        }
    };
    if constexpr (converts_in_memory && std::same_as<Result, F16> && std::same_as<typename P::Lane, float>) {
        store_parts.template operator()<P::registers>([&](size_t i) MUNTIN_INLINE_LAMBDA {
            return hn::DemoteTo(hn::Rebind<F16, typename P::Tag>(), result.parts[i]);
        });
    } else {
        const auto converted = convert<Result>(result);
        store_parts.template operator()<decltype(converted)::registers>(
            [&](size_t i) MUNTIN_INLINE_LAMBDA { return converted.parts[i]; });
    }
}

template <typename Tag, typename... Packs>
MUNTIN_INLINE auto apply_with(Tag tag, const Parameters &parameters, const Packs &...packs) {
    if constexpr (requires { apply(tag, packs...); }) {
        return apply(tag, packs...);
    } else {
        return apply(tag, parameters, packs...);
    }
}

template <typename Tag, typename Operand, typename Result, size_t... Input>
void loop(const Plane *planes, size_t groups, size_t rows, const Parameters &shared_parameters, Stores stores) {
    using Operands = Pack<Operand, group_lanes<Operand, Result>>;
    // Copies that no store can alias, so that they stay in registers.
    const Parameters parameters = shared_parameters;
    const ptrdiff_t steps[] = {planes[Input + 1].column_stride...};
    uint8_t *row[] = {planes[0].data, planes[Input + 1].data...};
    const bool streams = can_stream && stores == Stores::Streaming;
    for (;;) {
        uint8_t *to = row[0];
        const uint8_t *from[] = {row[Input + 1]...};
        const uint8_t *end = to + groups * Operands::lanes * sizeof(Result);
        do {
            const auto result = apply_with(Tag(), parameters, load_operand<Operands, Result>(from[Input])...);
            store_result<Result>(result, to, streams);
            ((from[Input] += steps[Input]), ...);
            to += Operands::lanes * sizeof(Result);
        } while (to != end);
        if (--rows == 0) return;
        row[0] += planes[0].row_stride;
        ((row[Input + 1] += planes[Input + 1].row_stride), ...);
    }
}

template <typename Tag, typename Operand, typename Result, size_t... Input>
constexpr LoopInfo loop_for(std::index_sequence<Input...> /*inputs*/) {
    if constexpr (is_built_here<Operand, Result>()) {
        return {loop<Tag, Operand, Result, Input...>, group_lanes<Operand, Result>};
    } else {
        return {};
    }
}

/// Calls visitor(std::type_identity<T>) for each lane type.
template <typename Visitor>
MUNTIN_INLINE void for_each_lane_type(Visitor visitor) {
    [&]<typename... T>(std::type_identity<std::tuple<T...>>) MUNTIN_INLINE_LAMBDA {
        (visitor(std::type_identity<T>()), ...);
    }(std::type_identity<
        std::tuple<uint8_t, int8_t, uint16_t, int16_t, uint32_t, int32_t, uint64_t, int64_t, F16, float, double>>());
}

template <ElementwiseOp Which>
void find_loop_of(const LoopKey &key, LoopInfo &found) {
    static constexpr ElementwiseRow row = row_of(Which);
    static constexpr auto inputs = std::make_index_sequence<row.arity>();
    if (key.op != Which) return;
    for_each_lane_type([&]<typename Operand>(std::type_identity<Operand>) {
        if constexpr (row.types.contains(type_of<Operand>)) {
            if (key.operand != type_of<Operand>) return;
            if constexpr (row.result == ResultType::Chosen) {
                for_each_lane_type([&]<typename Result>(std::type_identity<Result>) {
                    if constexpr (row.types.contains(type_of<Result>)) {
                        if (key.result == type_of<Result>) found = loop_for<Op<Which, Result>, Operand, Result>(inputs);
                    }
                });
            } else {
                found =
                    loop_for<Op<Which>, Operand, std::conditional_t<row.result == ResultType::Byte, uint8_t, Operand>>(
                        inputs);
            }
        }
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
