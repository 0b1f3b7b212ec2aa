// The elementwise ops, a row each. From a row come its validation, its CPU loops, its function, its tests and its
// benchmark. A new op needs a row here, a vector function in src/cpu/simd and a reference in tests/validation.
#pragma once

#include "arm_compute/core/CoreTypes.h"

#include <array>

// The columns: enumerator; short name; function, less the back end's prefix; number of inputs; input types;
// result type; vector instructions for each vector of values, which guides the scheduler.
// clang-format off
#define MUNTIN_ELEMENTWISE_FUNCTIONS(ROW)                                                       \
    ROW(Add,        "add",          ElementwiseAdd,         2, numbers,  Same,   1)             \
    ROW(AddSat,     "add_sat",      ElementwiseAddSat,      2, numbers,  Same,   1)             \
    ROW(Sub,        "subtract",     ElementwiseSub,         2, numbers,  Same,   1)             \
    ROW(SubSat,     "subtract_sat", ElementwiseSubSat,      2, numbers,  Same,   1)             \
    ROW(Mul,        "multiply",     ElementwiseMul,         2, numbers,  Same,   1)             \
    ROW(AbsDiff,    "absdiff",      AbsoluteDifference,     2, numbers,  Same,   2)             \
    ROW(LogicalAnd, "logical_and",  LogicalAnd,             2, booleans, Same,   2)             \
    ROW(LogicalOr,  "logical_or",   LogicalOr,              2, booleans, Same,   2)             \
    ROW(LogicalNot, "logical_not",  LogicalNot,             1, booleans, Same,   2)             \
    ROW(PopCount,   "popcount",     PopulationCount,        1, integers, Byte,   5)

// Ops that take parameters, which functions written by hand supply.
#define MUNTIN_ELEMENTWISE_PARTS(ROW)                                                           \
    ROW(Cast,       "cast",         ,                       1, numbers,  Chosen, 2)             \
    ROW(CastWrap,   "cast_wrap",    ,                       1, integers, Chosen, 1)             \
    ROW(Clip,       "clip",         ,                       1, numbers,  Same,   2)             \
    ROW(MulScale,   "mul_scale",    ,                       2, floats,   Same,   2)             \
    ROW(MulShift,   "mul_shift",    ,                       2, scalable, Same,   16)            \
    ROW(MulOver255, "mul_over_255", ,                       2, pixels,   Same,   24)
// clang-format on

#define MUNTIN_ELEMENTWISE_OPS(ROW) MUNTIN_ELEMENTWISE_FUNCTIONS(ROW) MUNTIN_ELEMENTWISE_PARTS(ROW)

namespace arm_compute {

class TypeSet {
public:
    template <typename... Types>
    constexpr explicit TypeSet(Types... types) : _bits((0U | ... | (1U << static_cast<unsigned int>(types)))) {}

    constexpr bool contains(DataType type) const { return (_bits & TypeSet(type)._bits) != 0; }
    constexpr TypeSet operator|(TypeSet other) const {
        other._bits |= _bits;
        return other;
    }

private:
    uint32_t _bits;
};

namespace type_sets {

inline constexpr TypeSet booleans(DataType::U8);
inline constexpr TypeSet pixels(DataType::U8, DataType::S8, DataType::U16, DataType::S16);
inline constexpr TypeSet scalable = pixels | TypeSet(DataType::U32, DataType::S32);
inline constexpr TypeSet integers = scalable | TypeSet(DataType::U64, DataType::S64);
inline constexpr TypeSet floats(DataType::F16, DataType::F32, DataType::F64);
inline constexpr TypeSet numbers = integers | floats;

} // namespace type_sets

#define MUNTIN_ENUMERATOR(op, ...) op,
enum class ElementwiseOp { MUNTIN_ELEMENTWISE_OPS(MUNTIN_ENUMERATOR) };
#undef MUNTIN_ENUMERATOR

enum class ResultType {
    Same,   ///< The inputs' type
    Byte,   ///< U8
    Chosen, ///< Whichever the output has
};

struct ElementwiseRow {
    ElementwiseOp op;
    const char *name;
    /// Empty if the op has no function of its own.
    const char *function;
    size_t arity;
    TypeSet types;
    ResultType result;
    int cost;
};

#define MUNTIN_ROW(op, name, function, arity, types, result, cost)                                                     \
    ElementwiseRow{ElementwiseOp::op, name, #function, arity, type_sets::types, ResultType::result, cost},
inline constexpr std::array elementwise_table{MUNTIN_ELEMENTWISE_OPS(MUNTIN_ROW)};
#undef MUNTIN_ROW

constexpr const ElementwiseRow &row_of(ElementwiseOp op) { return elementwise_table[static_cast<size_t>(op)]; }

} // namespace arm_compute
