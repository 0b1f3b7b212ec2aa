#include "arm_compute/core/PixelValue.h"

namespace arm_compute {

PixelValue::PixelValue(double number, DataType type, const QuantizationInfo &quantization) {
    *this = visit_type(type, [&]<typename T>(T) {
        if (!is_data_type_quantized(type)) return PixelValue(saturate_cast<T>(number));
        if (quantization.uniform().scale == 0)
            throw_error("PixelValue: %s needs a quantisation scale, got none", string_from_data_type(type).c_str());
        return PixelValue(quantize<T>(static_cast<float>(number), quantization));
    });
    _type = type;
}

} // namespace arm_compute
