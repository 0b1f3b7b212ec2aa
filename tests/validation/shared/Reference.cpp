#include "tests/validation/shared/Reference.h"

#include "tests/validation/Target.h"

#include <bit>
#include <cstring>

namespace arm_compute::test {
namespace {

using enum ElementwiseOp;

Number integer(DataType type, uint64_t magnitude, bool is_negative = false, bool is_huge = false) {
    return {type, 0, magnitude, is_negative, is_huge};
}

template <typename T>
Number number_of(T value) {
    if constexpr (std::is_integral_v<T>) {
        const bool is_negative = value < T{1} && value != 0;
        return integer(data_type_of<T>(),
                       is_negative ? -static_cast<uint64_t>(int64_t(value)) : static_cast<uint64_t>(value),
                       is_negative);
    } else {
        return {data_type_of<T>(), static_cast<double>(value)};
    }
}

/// Rounds, saturates or wraps an exact number into a type.
Number fit(const Number &x, DataType type, bool saturates) {
    return visit_type(type, [&]<typename T>(T) {
        if (is_data_type_float(x.type)) return number_of(saturate_cast<T>(x.real));
        const uint64_t wrapped = x.is_negative ? -x.magnitude : x.magnitude;
        if (std::is_integral_v<T> && !saturates) return number_of(static_cast<T>(wrapped));
        if (!x.is_negative) return number_of(saturate_cast<T>(x.is_huge ? UINT64_MAX : x.magnitude));
        return number_of(
            saturate_cast<T>(x.is_huge || x.magnitude > INT64_MAX ? INT64_MIN : static_cast<int64_t>(wrapped)));
    });
}

Number negated(Number x) {
    x.real = -x.real;
    x.is_negative = !x.is_negative;
    return x;
}

// Double has over twice float's precision, so rounding its results again is correct for F16 and F32.
Number sum(const Number &a, const Number &b) {
    if (is_data_type_float(a.type)) return {a.type, a.real + b.real};
    if (a.is_negative == b.is_negative)
        return integer(a.type, a.magnitude + b.magnitude, a.is_negative, a.magnitude + b.magnitude < a.magnitude);
    return a.magnitude > b.magnitude ? integer(a.type, a.magnitude - b.magnitude, a.is_negative)
                                     : integer(a.type, b.magnitude - a.magnitude, b.is_negative);
}

Number product(const Number &a, const Number &b) {
    return {a.type, a.real * b.real, a.magnitude * b.magnitude, a.is_negative != b.is_negative};
}

Number absolute(const Number &x) { return {x.type, std::abs(x.real), x.magnitude, false, x.is_huge}; }

bool is_less(const Number &a, const Number &b) {
    if (is_data_type_float(a.type)) return a.real < b.real;
    const Number difference = sum(a, negated(b));
    return difference.is_negative && (difference.magnitude != 0 || difference.is_huge);
}

bool is_equal(const Number &a, const Number &b) {
    return is_data_type_float(a.type) ? a.real == b.real : a.bits() == b.bits();
}

Number integer_power(const Number &base, const Number &exponent) {
    if (exponent.is_negative && base.magnitude != 1) return integer(base.type, 0);
    uint64_t power = 1;
    for (int bit = 63; bit >= 0; --bit) power *= power * (((exponent.magnitude >> bit) & 1) != 0 ? base.magnitude : 1);
    return integer(base.type, power, base.is_negative && exponent.magnitude % 2 == 1);
}

Number remainder(const Number &a, const Number &b, bool floors) {
    const Number rest = integer(a.type, b.magnitude == 0 ? 0 : a.magnitude % b.magnitude, a.is_negative);
    return floors && rest.magnitude != 0 && a.is_negative != b.is_negative ? sum(rest, b) : rest;
}

/// Before it is fitted to the output.
Number integer_result(ElementwiseOp op, const Number &a, const Number &b) {
    const auto plain = [&](uint64_t magnitude) { return integer(a.type, magnitude); };
    switch (op) {
    case Abs: return absolute(a);
    case Neg: return negated(a);
    case Sign: return integer(a.type, a.magnitude != 0 ? 1 : 0, a.is_negative);
    case Div: return integer(a.type, b.magnitude == 0 ? 0 : a.magnitude / b.magnitude, a.is_negative != b.is_negative);
    case Fmod:
    case FloorMod: return remainder(a, b, op == FloorMod);
    case Pow: return integer_power(a, b);
    case Min: return is_less(a, b) ? a : b;
    case Max: return is_less(a, b) ? b : a;
    case LogicalAnd: return plain(a.magnitude != 0 && b.magnitude != 0 ? 1 : 0);
    case LogicalOr: return plain(a.magnitude != 0 || b.magnitude != 0 ? 1 : 0);
    case LogicalNot: return plain(a.magnitude == 0 ? 1 : 0);
    case BitAnd: return plain(a.bits() & b.bits());
    case BitOr: return plain(a.bits() | b.bits());
    case BitXor: return plain(a.bits() ^ b.bits());
    case BitNot: return plain(~a.bits());
    case PopCount: return plain(static_cast<uint64_t>(std::popcount(a.bits())));
    default: throw_error("%s has no reference for integers", row_of(op).name);
    }
}

Number elementwise(ElementwiseOp op, std::span<const Number> in, DataType out) {
    const auto truth = [&](bool value) { return integer(out, value ? 255 : 0); };
    const Number &a = in.front();
    const Number &b = in.back();
    switch (op) {
    case Add:
    case AddSat: return fit(sum(a, b), out, op == AddSat);
    case Sub:
    case SubSat: return fit(sum(a, negated(b)), out, op == SubSat);
    case Mul: return fit(product(a, b), out, false);
    case AbsDiff: return fit(absolute(sum(a, negated(b))), out, true);
    case SquaredDiff: {
        const Number difference = fit(sum(a, negated(b)), out == DataType::F16 ? DataType::F32 : out, false);
        return fit(fit(product(difference, difference), difference.type, false), out, false);
    }
    case Equal: return truth(is_equal(a, b));
    case NotEqual: return truth(!is_equal(a, b));
    case Less: return truth(is_less(a, b));
    case LessEq: return truth(is_less(a, b) || is_equal(a, b));
    case Greater: return truth(is_less(b, a));
    case GreaterEq: return truth(is_less(b, a) || is_equal(a, b));
    case IsNan: return truth(std::isnan(a.real));
    case IsInf: return truth(std::isinf(a.real));
    case IsFinite: return truth(std::isfinite(a.real));
    case Select: return a.magnitude != 0 ? in[1] : b;
    case Cast:
    case CastWrap: return fit(a, out, op == Cast);
    case Square: return fit(product(a, a), out, false);
    case PRelu: return is_less({a.type}, a) ? a : fit(product(a, b), out, false);
    default:
        if (!is_data_type_float(a.type)) return fit(integer_result(op, a, b), out, false);
        // Rounding these twice, by way of long double, could be wrong.
        if (op == Div || op == Reciprocal) return fit({out, (op == Div ? a.real : 1) / b.real}, out, true);
        if (op == Sqrt) return fit({out, std::sqrt(a.real)}, out, true);
        return fit({out, static_cast<double>(real_result(op, a.real, b.real))}, out, true);
    }
}

Number multiply(const op::Multiply &how, std::span<const Number> in, DataType out) {
    Number result = product(in[0], in[1]);
    if (out == DataType::F64) {
        result.real *= how.scale;
    } else if (is_data_type_float(out)) {
        result.real = static_cast<float>(result.real) * how.scale;
    } else {
        const auto divisor = static_cast<uint64_t>(std::lround(1 / how.scale));
        result.magnitude = (result.magnitude + (how.rounding == RoundingPolicy::TO_ZERO ? 0 : divisor / 2)) / divisor;
    }
    return fit(result, out, how.overflow == ConvertPolicy::SATURATE);
}

Number activate(const ActivationLayerInfo &activation, const Number &x) {
    if (!activation.enabled() || activation.activation() == ActivationFunction::IDENTITY) return x;
    const double low = activation.activation() == ActivationFunction::LU_BOUNDED_RELU ? activation.b() : 0;
    const double high = activation.activation() == ActivationFunction::RELU ? HUGE_VAL : activation.a();
    const double value = fit(x, DataType::F64, true).real;
    if (value > high || value < low) return fit({DataType::F64, value > high ? high : low}, x.type, true);
    return x;
}

} // namespace

Number Number::read(DataType type, const uint8_t *from) {
    return visit_type(type, [&](auto value) {
        std::memcpy(&value, from, sizeof value);
        return number_of(value);
    });
}

uint64_t Number::bits() const {
    return visit_type(type, [&]<typename T>(T value) {
        value = std::is_integral_v<T> ? static_cast<T>(is_negative ? -magnitude : magnitude) : saturate_cast<T>(real);
        uint64_t stored = 0;
        std::memcpy(&stored, &value, sizeof value);
        return stored;
    });
}

long double real_result(ElementwiseOp op, long double a, long double b) {
    switch (op) {
    case Abs: return std::abs(a);
    case Neg: return -a;
    case Sign: return a > 0 ? 1 : a < 0 ? -1 : a;
    case Square: return a * a;
    case Reciprocal: return 1 / a;
    case Sqrt: return std::sqrt(a);
    case Rsqrt: return 1 / std::sqrt(a);
    case Exp: return std::exp(a);
    case Log: return std::log(a);
    case Sin: return std::sin(a);
    case Cos: return std::cos(a);
    case Tanh: return std::tanh(a);
    case Sigmoid: return a < 0 ? std::exp(a) / (1 + std::exp(a)) : 1 / (1 + std::exp(-a));
    case Gelu: return a < -50 ? -0.L : a / 2 * std::erfc(-a / std::sqrt(2.L));
    case Softplus: return (a < 0 ? 0 : a) + std::log1p(std::exp(-std::abs(a)));
    case HardSwish: return a <= -3 ? -0.L : a >= 3 ? a : a * (a + 3) / 6;
    case Floor: return std::floor(a);
    case Ceil: return std::ceil(a);
    case Round: return std::nearbyint(a);
    case Add:
    case AddSat: return a + b;
    case Sub:
    case SubSat: return a - b;
    case Mul: return a * b;
    case Div: return a / b;
    case Fmod: return std::fmod(a, b);
    case FloorMod: {
        const auto rest = static_cast<double>(std::fmod(a, b));
        return rest == 0 ? std::copysign(0.L, b) : (rest < 0) != (b < 0) ? rest + static_cast<double>(b) : rest;
    }
    case Pow: return std::pow(a, b);
    case Min: return a < b || std::isnan(a) ? a : b;
    case Max: return a > b || std::isnan(a) ? a : b;
    case SquaredDiff: return (a - b) * (a - b);
    case AbsDiff: return std::abs(a - b);
    case PRelu: return a > 0 ? a : a * b;
    case ComplexAbs: return std::hypot(a, b);
    default: throw_error("%s has no reference for floats", row_of(op).name);
    }
}

long double real_result(const ActivationLayerInfo &activation, long double x) {
    using enum ActivationFunction;
    const long double a = activation.a();
    const long double b = activation.b();
    switch (activation.activation()) {
    case LOGISTIC: return real_result(Sigmoid, x);
    case TANH: return a * std::tanh(b * x);
    case RELU: return real_result(Max, x, 0);
    case BOUNDED_RELU: return real_result(Min, real_result(Max, x, 0), a);
    case LU_BOUNDED_RELU: return real_result(Min, real_result(Max, x, b), a);
    case LEAKY_RELU: return x > 0 ? x : a * x;
    case SOFT_RELU: return real_result(Softplus, x);
    case ELU: return x > 0 ? x : a * std::expm1(x);
    case ABS: return std::abs(x);
    case SQUARE: return x * x;
    case SQRT: return std::sqrt(x);
    case LINEAR: return a * x + b;
    case HARD_SWISH: return real_result(HardSwish, x);
    case SWISH: return x * real_result(Sigmoid, a * x);
    case GELU: return real_result(Gelu, x);
    default: return x;
    }
}

double ulp_bound(ElementwiseOp op, DataType type) {
    if (!is_data_type_float(type)) return 0;
    const auto is_among = [&](auto... ops) { return ((op == ops) || ...); };
    double bound = 0;
    if (is_among(Rsqrt, Exp, Log, Sin, Cos, Tanh, Sigmoid, Pow, HardSwish, ComplexAbs)) bound = 3.5;
    if (op == Softplus) bound = 5;
    if (op == Gelu) bound = 10;
    if (target().gpu != nullptr) { // OpenCL's limits, which hold CUDA's; 16 ULP of F32 are 0.002 of F16
        if (is_among(Sin, Cos, ComplexAbs)) bound = 4;
        if (is_among(Tanh, Sigmoid, Softplus, HardSwish)) bound = 8;
        if (is_among(Pow, Gelu)) bound = op == Pow ? 16 : 24;
        if (is_among(Div, Reciprocal, Sqrt) && type != DataType::F64 && !target().divides_f32_exactly) bound = 3;
        if (type == DataType::F16 && bound > 0) return 0.503;
    }
    if (type == DataType::F16 && bound > 0) return 0.501;
    // There the reference is itself only as good as libm.
    if (type == DataType::F64 && bound > 0 && sizeof(long double) == sizeof(double))
        return op == Gelu ? 2000 : bound + 1.5;
    return bound;
}

double ulp_error(double got, long double exact, DataType type) {
    const double rounded = fit({DataType::F64, static_cast<double>(exact)}, type, true).real;
    if (std::isnan(rounded) || std::isnan(got)) return std::isnan(rounded) && std::isnan(got) ? 0 : HUGE_VAL;
    if (std::isinf(got) || std::isinf(exact) || (exact == 0 && got == 0))
        return got == rounded && std::signbit(got) == std::signbit(rounded) ? 0 : HUGE_VAL;
    const auto [digits, least] = type == DataType::F16   ? std::pair(11, -14)
                                 : type == DataType::F32 ? std::pair(24, -126)
                                                         : std::pair(53, -1022);
    return static_cast<double>(std::ldexp(std::abs(got - exact), digits - 1 - std::max(std::ilogb(exact), least)));
}

Number reference(const Operation &operation, std::span<const Number> inputs, DataType output) {
    if (const auto *plain = std::get_if<op::Elementwise>(&operation))
        return activate(plain->activation, elementwise(plain->op, inputs, output));
    const auto &scaled = std::get<op::Multiply>(operation);
    return activate(scaled.activation, multiply(scaled, inputs, output));
}

bool may_be_flushed(long double value, DataType type) {
    return !target().keeps_f32_subnormals && type == DataType::F32 && value != 0 &&
           std::abs(value) <= std::numeric_limits<float>::min();
}

bool agrees(const Operation &operation, const Number &got, const Number &wanted, std::span<const Number> inputs) {
    if (got.bits() == wanted.bits() || (std::isnan(got.real) && std::isnan(wanted.real))) return true;
    const auto is_flushed = [](const Number &x) { return may_be_flushed(x.real, x.type); };
    const auto *plain = std::get_if<op::Elementwise>(&operation);
    if ((is_flushed(wanted) && got.real == 0) || std::ranges::any_of(inputs, is_flushed)) return true;
    if (plain == nullptr || !is_data_type_float(got.type)) return false;
    // These have steps that are far smaller than their operands.
    const auto is_tiny = [](const Number &x) { return may_be_flushed(x.real * 0x1p-24, x.type); };
    if ((plain->op == FloorMod || plain->op == Gelu) && std::ranges::any_of(inputs, is_tiny)) return true;
    // Which of two zeros is the smaller is not defined.
    if (plain->op == Min || plain->op == Max || plain->activation.enabled()) return got.real == wanted.real;
    const double bound = ulp_bound(plain->op, got.type);
    return bound > 0 &&
           ulp_error(got.real, real_result(plain->op, inputs.front().real, inputs.back().real), got.type) <= bound;
}

} // namespace arm_compute::test
