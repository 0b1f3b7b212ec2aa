#pragma once

#include "arm_compute/core/CoreTypes.h"
#include "arm_compute/core/QuantizationInfo.h"

#include <cstring>

namespace arm_compute {

/// One value of any type. It remembers which, so that PixelValue(1) is 1.0f to an F32 tensor.
class MUNTIN_API PixelValue {
public:
    /// Zero in every type.
    PixelValue() = default;

    template <typename T,
              typename = std::enable_if_t<(std::is_arithmetic_v<T> && sizeof(T) <= 8) || std::is_same_v<T, half>>>
    PixelValue(T number) : _type(data_type_of<T>()) {
        std::memcpy(&value, &number, sizeof number);
    }

    /// Converts `number` to `type`, quantising it if the type is quantised.
    PixelValue(double number, DataType type, const QuantizationInfo &quantization = {});

    /// UNKNOWN for the default, whose union may have been written directly.
    DataType data_type() const { return _type; }

    /// The value as a T, saturated. What was written straight into the union is read as it is.
    template <typename T>
    T get() const {
        if (_type == DataType::UNKNOWN) return stored<T>();
        return visit_type(_type, [this](auto zero) { return saturate_cast<T>(this->stored<decltype(zero)>()); });
    }

    template <typename T>
    void get(T &result) const {
        result = get<T>();
    }

    union {
        uint64_t u64;
        int64_t s64;
        uint32_t u32;
        int32_t s32;
        uint16_t u16;
        int16_t s16;
        uint8_t u8;
        int8_t s8;
        double f64;
        float f32;
        half f16;
        uint8_t rgb[3];
        uint8_t yuv[3];
        uint8_t rgbx[4];
    } value{};

private:
    template <typename T>
    T stored() const {
        T number;
        std::memcpy(static_cast<void *>(&number), &value, sizeof number);
        return number;
    }

    DataType _type = DataType::UNKNOWN;
};

} // namespace arm_compute
