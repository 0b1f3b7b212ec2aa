// The elementwise ops, a row each. From a row come its validation, its CPU loops, its GPU kernels, its function, its
// name in Python and formulas, its tests and its benchmark. A new op needs a row here, a vector function in
// src/cpu/simd and a reference in tests/validation.
#pragma once

#include "arm_compute/core/CoreTypes.h"

#include <array>

// The columns: enumerator; name in Python and formulas; function, less the back end's prefix; number of inputs; types;
// signature; vector instructions for each vector of values, which guides the scheduler; what it computes; the same for
// GPUs.
//
// That last is an expression in what OpenCL C and CUDA share, and is converted to the result's type R. The operands are
// a, b and c, of type T, or U where integers must wrap. LOWEST and HIGHEST are the ends of the range of both R and T.
// real0 and integer0 are parameters, and number0 is whichever suits T. Helpers such as gap_T are in src/gpu/source.
// clang-format off
#define MUNTIN_ELEMENTWISE_FUNCTIONS(ROW) \
    ROW(Abs,         abs,                  AbsLayer,               1, numbers,  Same,         1, "|x|; the lowest integer stays as it is", \
        "magnitude_T(a)") \
    ROW(Neg,         negative,             NegLayer,               1, numbers,  Same,         1, "-x; integers wrap", \
        "-(U)a") \
    ROW(Sign,        sign,                 SignLayer,              1, numbers,  Same,         4, "-1, 0 or 1", \
        "a > 0 ? 1 : a < 0 ? -1 : a") \
    ROW(Square,      square,               SquareLayer,            1, numbers,  Same,         1, "x * x; integers wrap", \
        "(U)a * (U)a") \
    ROW(Reciprocal,  reciprocal,           InverseLayer,           1, floats,   Same,         8, "1 / x", \
        "1 / a") \
    ROW(Sqrt,        sqrt,                 SqrtLayer,              1, floats,   Same,        10, "The square root", \
        "sqrt(a)") \
    ROW(Rsqrt,       rsqrt,                RsqrtLayer,             1, floats,   Same,         8, "1 / sqrt(x)", \
        "rsqrt(a)") \
    ROW(Exp,         exp,                  ExpLayer,               1, floats,   Same,        12, "e to the power x", \
        "exp_T(a)") \
    ROW(Log,         log,                  LogLayer,               1, floats,   Same,        18, "The natural logarithm", \
        "log_T(a)") \
    ROW(Sin,         sin,                  SinLayer,               1, floats,   Same,        15, "The sine, of radians", \
        "sin(a)") \
    ROW(Cos,         cos,                  CosLayer,               1, floats,   Same,        17, "The cosine, of radians", \
        "cos(a)") \
    ROW(Tanh,        tanh,                 TanhLayer,              1, floats,   Same,        20, "The hyperbolic tangent", \
        "tanh(a)") \
    ROW(Sigmoid,     sigmoid,              SigmoidLayer,           1, floats,   Same,        18, "1 / (1 + exp(-x))", \
        "sigmoid_T(a)") \
    ROW(Gelu,        gelu,                 GeluLayer,              1, floats,   Same,        36, "x * (1 + erf(x / sqrt(2))) / 2", \
        "gelu_T(a)") \
    ROW(Softplus,    softplus,             SoftplusLayer,          1, floats,   Same,        40, "log(1 + exp(x))", \
        "(a < 0 ? 0 : a) + log1p(exp(-fabs(a)))") \
    ROW(HardSwish,   hard_swish,           HardSwishLayer,         1, floats,   Same,         5, "x * clip(x + 3, 0, 6) / 6", \
        "(a < -3 ? -3 : a) * clipped_T((a + 3) / 6, 0, 1)") \
    ROW(Floor,       floor,                Floor,                  1, floats,   Same,         1, "x rounded down", \
        "floor(a)") \
    ROW(Ceil,        ceil,                 CeilLayer,              1, floats,   Same,         1, "x rounded up", \
        "ceil(a)") \
    ROW(Round,       rint,                 RoundLayer,             1, floats,   Same,         1, "x rounded to nearest, ties to even", \
        "rint(a)") \
    ROW(IsNan,       isnan,                IsNanLayer,             1, floats,   Truth,        2, "Whether x is NaN", \
        "a != a ? integer0 : 0") \
    ROW(IsInf,       isinf,                IsInfLayer,             1, floats,   Truth,        3, "Whether x is infinite", \
        "fabs(a) == INFINITY ? integer0 : 0") \
    ROW(IsFinite,    isfinite,             IsFiniteLayer,          1, floats,   Truth,        3, "Whether x is neither infinite nor NaN", \
        "fabs(a) < INFINITY ? integer0 : 0") \
    ROW(Add,         add,                  ElementwiseAdd,         2, numbers,  Same,         1, "a + b; integers wrap", \
        "(U)a + (U)b") \
    ROW(AddSat,      add_sat,              ElementwiseAddSat,      2, numbers,  Same,         1, "a + b; integers saturate", \
        "saturated_sum_T(a, b)") \
    ROW(Sub,         subtract,             ElementwiseSub,         2, numbers,  Same,         1, "a - b; integers wrap", \
        "(U)a - (U)b") \
    ROW(SubSat,      subtract_sat,         ElementwiseSubSat,      2, numbers,  Same,         1, "a - b; integers saturate", \
        "saturated_difference_T(a, b)") \
    ROW(Mul,         multiply,             ElementwiseMul,         2, numbers,  Same,         1, "a * b; integers wrap", \
        "(U)a * (U)b") \
    ROW(Div,         divide,               ElementwiseDivision,    2, numbers,  Same,        12, "a / b; integers truncate, and give 0 for b = 0", \
        "quotient_T(a, b)") \
    ROW(Fmod,        fmod,                 ElementwiseFmod,        2, numbers,  Same,        20, "The remainder of a / b, with a's sign", \
        "rest_T(a, b)") \
    ROW(FloorMod,    remainder,            ElementwiseFloorMod,    2, numbers,  Same,        26, "The remainder of a / b, with b's sign", \
        "floored_rest_T(a, b)") \
    ROW(Pow,         power,                ElementwisePower,       2, numbers,  Same,        44, "a to the power b; integers wrap", \
        "power_T(a, b)") \
    ROW(Min,         minimum,              ElementwiseMin,         2, numbers,  Same,         1, "The smaller of a and b", \
        "a < b || a != a ? a : b") \
    ROW(Max,         maximum,              ElementwiseMax,         2, numbers,  Same,         1, "The larger of a and b", \
        "a > b || a != a ? a : b") \
    ROW(SquaredDiff, squared_difference,   ElementwiseSquaredDiff, 2, numbers,  Same,         2, "(a - b) * (a - b); integers wrap", \
        "((U)a - (U)b) * ((U)a - (U)b)") \
    ROW(AbsDiff,     absdiff,              AbsoluteDifference,     2, numbers,  Same,         2, "|a - b|; integers saturate", \
        "gap_T(a, b)") \
    ROW(PRelu,       prelu,                PReluLayer,             2, numbers,  Same,         3, "a where it is positive, else a * b", \
        "a > 0 ? (U)a : (U)a * (U)b") \
    ROW(Equal,       equal,                Equal,                  2, numbers,  Truth,        2, "a == b", \
        "a == b ? integer0 : 0") \
    ROW(NotEqual,    not_equal,            NotEqual,               2, numbers,  Truth,        2, "a != b", \
        "a != b ? integer0 : 0") \
    ROW(Less,        less,                 Less,                   2, numbers,  Truth,        2, "a < b", \
        "a < b ? integer0 : 0") \
    ROW(LessEq,      less_equal,           LessEqual,              2, numbers,  Truth,        2, "a <= b", \
        "a <= b ? integer0 : 0") \
    ROW(Greater,     greater,              Greater,                2, numbers,  Truth,        2, "a > b", \
        "a > b ? integer0 : 0") \
    ROW(GreaterEq,   greater_equal,        GreaterEqual,           2, numbers,  Truth,        2, "a >= b", \
        "a >= b ? integer0 : 0") \
    ROW(LogicalAnd,  logical_and,          LogicalAnd,             2, booleans, Same,         2, "1 where neither is 0, else 0", \
        "(a != 0) & (b != 0)") \
    ROW(LogicalOr,   logical_or,           LogicalOr,              2, booleans, Same,         2, "0 where both are 0, else 1", \
        "(a | b) != 0") \
    ROW(LogicalNot,  logical_not,          LogicalNot,             1, booleans, Same,         2, "1 where x is 0, else 0", \
        "a == 0") \
    ROW(BitAnd,      bitwise_and,          BitwiseAnd,             2, integers, Same,         1, "The bits that are set in both", \
        "a & b") \
    ROW(BitOr,       bitwise_or,           BitwiseOr,              2, integers, Same,         1, "The bits that are set in either", \
        "a | b") \
    ROW(BitXor,      bitwise_xor,          BitwiseXor,             2, integers, Same,         1, "The bits that differ", \
        "a ^ b") \
    ROW(BitNot,      bitwise_not,          BitwiseNot,             1, integers, Same,         1, "Every bit flipped", \
        "~a") \
    ROW(PopCount,    popcount,             PopulationCount,        1, integers, Byte,         5, "The number of set bits, as stored", \
        "set_bits_T(a)") \
    ROW(MakeComplex, complex,              ComplexLayer,           2, parts,    ToComplex,    4, "a + b i", \
        "complex_T(a, b)") \
    ROW(Real,        real,                 RealLayer,              1, parts,    FromComplex,  2, "The real part", \
        "a.real") \
    ROW(Imag,        imag,                 ImagLayer,              1, parts,    FromComplex,  2, "The imaginary part", \
        "a.imag") \
    ROW(Conj,        conj,                 ConjLayer,              1, parts,    Complex,      2, "The complex conjugate", \
        "complex_T(a.real, -a.imag)") \
    ROW(ComplexAbs,  abs,                  ComplexAbsLayer,        1, parts,    FromComplex, 12, "The magnitude", \
        "fabs(a.real) == INFINITY || fabs(a.imag) == INFINITY ? INFINITY : hypot(a.real, a.imag)") \
    ROW(ComplexMul,  multiply,             ComplexPixelWiseMultiplication, 2, parts, Complex, 8, "The complex product", \
        "complex_product_T(a, b)") \
    ROW(ComplexDiv,  divide,               ComplexDivision,        2, parts,    Complex,     24, "The complex quotient", \
        "complex_quotient_T(a, b)")

// The ops behind functions that are written by hand. Most take parameters.
#define MUNTIN_ELEMENTWISE_PARTS(ROW) \
    ROW(Select,      where,            , 3, numbers,  Masked,     2, "The second input where the first is not 0, else the third", \
        "a != 0 ? b : c") \
    ROW(Cast,        cast,             , 1, numbers,  Chosen,     2, "x in another type, saturated", \
        "a != a ? 0 : a <= (T)LOWEST ? LOWEST : a >= (T)HIGHEST ? HIGHEST : (R)a") \
    ROW(CastWrap,    cast_wrap,        , 1, integers, Chosen,     1, "x in another type, wrapped", \
        "a") \
    ROW(Clip,        clip,             , 1, numbers,  Same,       2, "x between two bounds: `integer` for integers, else `real`", \
        "clipped_T(a, number0, number1)") \
    ROW(Linear,      linear,           , 1, parts,    Same,       2, "x * real[0] + real[1]", \
        "a * real0 + real1") \
    ROW(DivideBy,    divide_by,        , 1, totals,   Same,       8, "x / real[0], or on a GPU an integer over integer[0]", \
        "a / number0") \
    ROW(LeakyRelu,   leaky_relu,       , 1, floats,   Same,       3, "x where it is positive, else x * real[0]", \
        "a > 0 ? a : a * real0") \
    ROW(Elu,         elu,              , 1, floats,   Same,      18, "x where it is positive, else (exp(x) - 1) * real[0]", \
        "a >= 0 ? a : expm1(a) * real0") \
    ROW(Swish,       swish,            , 1, floats,   Same,      20, "x * sigmoid(x * real[0])", \
        "a * sigmoid_T(a * real0)") \
    ROW(MulScale,    mul_scale,        , 2, floats,   Same,       2, "a * b * real[0]", \
        "a * b * real0") \
    ROW(MulShift,    mul_shift,        , 2, scalable, Same,      16, "a * b / 2^integer[1] towards 0; saturates if integer[0]", \
        "shifted_product_T(a, b, integer1, integer0)") \
    ROW(MulOver255,  mul_over_255,     , 2, pixels,   Same,      24, "a * b / 255 to nearest; saturates if integer[0]", \
        "product_over_255_T(a, b, integer0)") \
    ROW(Quantize,    quantize,         , 1, pixels,   FromFloat,  5, "x * real[0] rounded, plus integer[0], saturated", \
        "clipped_T((a == a ? rint(a * real0) : 0) + integer0, LOWEST, HIGHEST)") \
    ROW(Dequantize,  dequantize,       , 1, pixels,   ToFloat,    4, "(x - integer[0]) * real[0]", \
        "(a - integer0) * real0") \
    ROW(FixedAdd,    fixed_add,        , 2, bytes,    Same,      14, "(a * integer[0] + b * integer[1]) / 2^13 + integer[2] / 2^5", "") \
    ROW(FixedLine,   fixed_line,       , 1, booleans, Same,       6, "x * integer[0] / 2^13 + integer[1] / 2^5, rounded down", "") \
    ROW(FixedMul,    fixed_mul,        , 2, bytes,    Same,      26, "(a - integer[1]) * (b - integer[2]), then as Quantize", "") \
    ROW(Lookup,      lookup,           , 1, booleans, Same,      24, "table[x]", "")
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
inline constexpr TypeSet bytes(DataType::U8, DataType::S8);
inline constexpr TypeSet pixels = bytes | TypeSet(DataType::U16, DataType::S16);
inline constexpr TypeSet scalable = pixels | TypeSet(DataType::U32, DataType::S32);
inline constexpr TypeSet integers = scalable | TypeSet(DataType::U64, DataType::S64);
/// What long sums of floats are kept in.
inline constexpr TypeSet totals(DataType::F64);
/// What the parts of a complex number may be.
inline constexpr TypeSet parts = totals | TypeSet(DataType::F32);
inline constexpr TypeSet floats = parts | TypeSet(DataType::F16);
inline constexpr TypeSet numbers = integers | floats;
/// With one scale and offset for a tensor. An op on F32 takes these too, and computes on what they stand for.
inline constexpr TypeSet quantized(DataType::QASYMM8, DataType::QASYMM8_SIGNED, DataType::QSYMM8, DataType::QSYMM16,
                                   DataType::QASYMM16);

} // namespace type_sets

#define MUNTIN_ENUMERATOR(op, ...) op,
enum class ElementwiseOp { MUNTIN_ELEMENTWISE_OPS(MUNTIN_ENUMERATOR) };
#undef MUNTIN_ENUMERATOR

/// How an op's operands and result follow from T, one of its row's types. A complex number is two channels of T.
enum class Signature {
    Same,        ///< T to T
    Byte,        ///< T to U8
    Truth,       ///< T to U8, which is 0 or integer[0]
    Chosen,      ///< T to whichever of the types the output has
    Masked,      ///< U8, T and T to T
    ToFloat,     ///< T to F32
    FromFloat,   ///< F32 to T
    ToComplex,   ///< T to complex
    FromComplex, ///< Complex to T
    Complex,     ///< Complex to complex
};

struct ElementwiseRow {
    ElementwiseOp op;
    const char *name;
    /// Empty if the op has no function of its own.
    const char *function;
    size_t arity;
    TypeSet types;
    Signature signature;
    int cost;
    const char *meaning;
    /// Empty if only the CPU's tuning gives rise to the op.
    const char *gpu_expression;

    constexpr bool has_function() const { return *function != '\0'; }
    constexpr bool takes_complex() const {
        return signature == Signature::FromComplex || signature == Signature::Complex;
    }
    constexpr bool gives_complex() const {
        return signature == Signature::ToComplex || signature == Signature::Complex;
    }
    constexpr bool gives_bytes() const { return signature == Signature::Byte || signature == Signature::Truth; }
};

#define MUNTIN_ROW(op, name, function, arity, types, signature, cost, meaning, gpu)                                    \
    ElementwiseRow{ElementwiseOp::op,    #name, #function, arity, type_sets::types,                                    \
                   Signature::signature, cost,  meaning,   gpu},
inline constexpr std::array elementwise_table{MUNTIN_ELEMENTWISE_OPS(MUNTIN_ROW)};
#undef MUNTIN_ROW

constexpr const ElementwiseRow &row_of(ElementwiseOp op) { return elementwise_table[static_cast<size_t>(op)]; }

} // namespace arm_compute
