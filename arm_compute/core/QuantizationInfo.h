// A quantised value q stands for (q - offset) * scale.
#pragma once

#include "arm_compute/core/Rounding.h"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace arm_compute {

using qasymm8_t = uint8_t;
using qasymm8_signed_t = int8_t;
using qsymm16_t = int16_t;
using qasymm16_t = uint16_t;

struct UniformQuantizationInfo {
    UniformQuantizationInfo() = default;
    UniformQuantizationInfo(float step, int32_t zero_point) : scale(step), offset(zero_point) {}
    bool empty() const { return scale == 0 && offset == 0; }

    float scale = 0;
    int32_t offset = 0;
};

/// One scale and offset for a tensor, or one for each channel. A missing offset is 0.
class QuantizationInfo {
public:
    QuantizationInfo() = default;
    QuantizationInfo(float scale) : _scale{scale} {}
    QuantizationInfo(float scale, int offset, bool is_dynamic = false)
        : _scale{scale}, _offset{offset}, _is_dynamic(is_dynamic) {}
    QuantizationInfo(std::vector<float> scale, std::vector<int32_t> offset = {})
        : _scale(std::move(scale)), _offset(std::move(offset)) {}

    const std::vector<float> &scale() const { return _scale; }
    const std::vector<int32_t> &offset() const { return _offset; }
    /// Whether the values may change after configure().
    bool is_dynamic() const { return _is_dynamic; }
    bool empty() const { return _scale.empty() && _offset.empty(); }
    UniformQuantizationInfo uniform() const { return {_scale.empty() ? 0 : _scale[0], offset_at(0)}; }
    operator UniformQuantizationInfo() const { return uniform(); }

    friend bool operator==(const QuantizationInfo &a, const QuantizationInfo &b) {
        for (size_t i = 0; i < std::max(a._offset.size(), b._offset.size()); ++i) {
            if (a.offset_at(i) != b.offset_at(i)) return false;
        }
        return a._scale == b._scale;
    }
    friend bool operator!=(const QuantizationInfo &a, const QuantizationInfo &b) { return !(a == b); }

private:
    int32_t offset_at(size_t channel) const { return channel < _offset.size() ? _offset[channel] : 0; }

    std::vector<float> _scale;
    std::vector<int32_t> _offset;
    bool _is_dynamic = false;
};

/// Multiplies by the reciprocal of the scale, rounds, adds the offset and saturates.
template <typename T>
T quantize(float value, UniformQuantizationInfo info, RoundingPolicy policy = RoundingPolicy::TO_NEAREST_EVEN) {
    return saturate_cast<T>(int64_t{round(value * (1 / info.scale), policy)} + info.offset);
}

inline float dequantize(int32_t value, UniformQuantizationInfo info) {
    return static_cast<float>(int64_t{value} - info.offset) * info.scale;
}

#define MUNTIN_QUANTIZED_TYPE(name, Stored, has_offset)                                                                \
    inline Stored quantize_##name(float value, UniformQuantizationInfo info,                                           \
                                  RoundingPolicy policy = RoundingPolicy::TO_NEAREST_EVEN) {                           \
        return quantize<Stored>(value, {info.scale, (has_offset) ? info.offset : 0}, policy);                          \
    }                                                                                                                  \
    inline float dequantize_##name(Stored value, UniformQuantizationInfo info) {                                       \
        return dequantize(value, {info.scale, (has_offset) ? info.offset : 0});                                        \
    }

MUNTIN_QUANTIZED_TYPE(qasymm8, uint8_t, true)
MUNTIN_QUANTIZED_TYPE(qasymm8_signed, int8_t, true)
MUNTIN_QUANTIZED_TYPE(qsymm8, int8_t, false)
MUNTIN_QUANTIZED_TYPE(qsymm16, int16_t, false)
MUNTIN_QUANTIZED_TYPE(qasymm16, uint16_t, true)

#undef MUNTIN_QUANTIZED_TYPE

} // namespace arm_compute
