// Quantised values are computed on as the F32 numbers that they stand for. These are the steps in and out.
#pragma once

#include "arm_compute/core/Operation.h"
#include "src/ops/Program.h"

namespace arm_compute::ops {

/// A tensor's type, and what its values stand for if that is quantised.
struct Encoding {
    DataType type;
    UniformQuantizationInfo quantization{};

    bool is_quantized() const { return is_data_type_quantized(type); }
    bool operator==(const Encoding &other) const {
        return type == other.type && quantization.scale == other.quantization.scale &&
               quantization.offset == other.quantization.offset;
    }
};

/// Both refuse a scale or an offset that cannot be computed with.
Encoding input_encoding(const Call &call, size_t index);
/// `fallback`, with the output's own quantisation if it has one.
Encoding output_encoding(const Call &call, const Encoding &fallback);

/// An output's description, given its shape and encoding.
TensorInfo described(const Call &call, const TensorShape &shape, size_t channels, const Encoding &encoding);

/// Does nothing to a value that is not quantised.
Value decode(Program &program, Value value, const Encoding &from);
/// Quantises or casts the last value.
void encode(Program &program, const Encoding &to);

/// A constant with a number for each channel of a QSYMM8_PER_CHANNEL tensor: its scale, or the reciprocal.
Constant channel_scales(const Call &call, const std::string &argument, const ITensorInfo &info, bool inverted);

} // namespace arm_compute::ops
