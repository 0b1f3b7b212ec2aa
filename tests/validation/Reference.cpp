#include "tests/validation/Reference.h"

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

Number elementwise(ElementwiseOp op, std::span<const Number> in, DataType out) {
    const auto truth = [&](bool value) { return integer(out, value ? 1 : 0); };
    switch (op) {
    case Add:
    case AddSat: return fit(sum(in[0], in[1]), out, op == AddSat);
    case Sub:
    case SubSat: return fit(sum(in[0], negated(in[1])), out, op == SubSat);
    case Mul: return fit(product(in[0], in[1]), out, false);
    case AbsDiff: return fit(absolute(sum(in[0], negated(in[1]))), out, true);
    case LogicalAnd: return truth(in[0].magnitude != 0 && in[1].magnitude != 0);
    case LogicalOr: return truth(in[0].magnitude != 0 || in[1].magnitude != 0);
    case LogicalNot: return truth(in[0].magnitude == 0);
    case PopCount: return integer(out, static_cast<uint64_t>(std::popcount(in[0].bits())));
    case Cast:
    case CastWrap: return fit(in[0], out, op == Cast);
    default: throw_error("%s has no reference", row_of(op).name);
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

Number reference(const Operation &operation, std::span<const Number> inputs, DataType output) {
    if (const auto *plain = std::get_if<op::Elementwise>(&operation))
        return activate(plain->activation, elementwise(plain->op, inputs, output));
    const auto &scaled = std::get<op::Multiply>(operation);
    return activate(scaled.activation, multiply(scaled, inputs, output));
}

bool agrees(const Number &got, const Number &wanted, [[maybe_unused]] std::span<const Number> inputs) {
#ifdef __arm__
    const auto is_subnormal = [](const Number &x) {
        return x.type == DataType::F32 && x.real != 0 && std::abs(x.real) <= std::numeric_limits<float>::min();
    };
    if (is_subnormal(wanted) && got.real == 0) return true;
    if (std::ranges::any_of(inputs, is_subnormal) && is_data_type_float(got.type)) return true;
#endif
    return got.bits() == wanted.bits() || (std::isnan(got.real) && std::isnan(wanted.real));
}

} // namespace arm_compute::test
