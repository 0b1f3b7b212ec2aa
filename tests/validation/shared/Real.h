// Tensors of any type as the real numbers that they stand for.
#pragma once

#include "tests/support/TestTensor.h"

namespace arm_compute::test {

inline constexpr std::array quantized_types{DataType::QASYMM8, DataType::QASYMM8_SIGNED, DataType::QSYMM8,
                                            DataType::QSYMM16, DataType::QASYMM16};

/// A range of a few units to a few dozen. Other types get no quantisation.
inline QuantizationInfo random_quantization(DataType type, Random &random) {
    if (!is_data_type_quantized(type)) return {};
    const int levels = data_size_from_type(type) == 1 ? 256 : 65536;
    const float scale = std::exp2(std::uniform_real_distribution(1.f, 5.f)(random)) / static_cast<float>(levels);
    if (type == DataType::QSYMM8 || type == DataType::QSYMM16) return {scale};
    return {scale, static_cast<int>(random() % levels) - (type == DataType::QASYMM8_SIGNED ? levels / 2 : 0)};
}

inline TensorInfo random_info(const TensorShape &shape, DataType type, Random &random) {
    const Spacing spacing = random() % 2 == 0 ? Spacing::Dense : all_spacings.at(random() % all_spacings.size());
    return spaced_info(shape, type, 1, spacing, random).set_quantization_info(random_quantization(type, random));
}

inline long double real_at(const TestTensor &tensor, const Coordinates &position) {
    return visit_type(tensor.info()->data_type(), [&]<typename T>(T) -> long double {
        const T stored = *reinterpret_cast<const T *>(tensor.buffer() + tensor.offset_of(position));
        if (is_data_type_quantized(tensor.info()->data_type()))
            return dequantize(static_cast<int32_t>(stored), tensor.info()->quantization_info());
        if constexpr (std::is_same_v<T, half>)
            return static_cast<float>(stored);
        else
            return stored;
    });
}

/// Replaces the special values of a float tensor with ordinary ones.
inline void fill_evenly(TestTensor &tensor, double low, double high, Random &random) {
    if (!is_data_type_float(tensor.info()->data_type())) return;
    visit_type(tensor.info()->data_type(), [&]<typename T>(T) {
        std::generate_n(reinterpret_cast<T *>(tensor.buffer()), tensor.info()->total_size() / sizeof(T),
                        [&] { return saturate_cast<T>(std::uniform_real_distribution(low, high)(random)); });
    });
}

/// How far an element is from `exact`: in steps if it is quantised, where it saturates and NaN is 0; else in units of
/// the type's epsilon times `magnitude`.
inline double distance(const TestTensor &tensor, const Coordinates &position, long double exact,
                       long double magnitude) {
    const DataType type = tensor.info()->data_type();
    const long double got = real_at(tensor, position);
    if (is_data_type_quantized(type)) {
        const UniformQuantizationInfo quantization = tensor.info()->quantization_info();
        return visit_type(type, [&]<typename T>(T) {
            const long double low = dequantize(saturate_cast<int32_t>(saturate_cast<T>(INT32_MIN)), quantization);
            const long double high = dequantize(saturate_cast<int32_t>(saturate_cast<T>(INT32_MAX)), quantization);
            return static_cast<double>(std::abs(got - std::clamp(std::isnan(exact) ? 0 : exact, low, high)) /
                                       quantization.scale);
        });
    }
    if (got == exact || (std::isnan(got) && std::isnan(exact))) return 0;
    const long double unit = type == DataType::F16 ? std::max(0x1p-10L * magnitude, 0x1p-24L)
                                                   : (type == DataType::F32 ? 0x1p-23L : 0x1p-52L) * magnitude;
    return std::isnan(got - exact) ? HUGE_VAL : static_cast<double>(std::abs(got - exact) / unit);
}

} // namespace arm_compute::test
