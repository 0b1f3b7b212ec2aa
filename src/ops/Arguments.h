// The operands of an elementwise call, tensors and numbers alike, as values of a program.
#pragma once

#include "src/ops/Quantization.h"

namespace arm_compute::ops {

/// A program that has the call's tensors as its inputs, and nothing else yet.
Program start_program(const Call &call);

/// Refuses any other number of operands, or a call with no tensor among them.
void require_operand_count(const Call &call, size_t count);

/// The one type of the tensors from `first` on.
DataType common_type(const Call &call, TypeSet allowed, size_t first = 0);

/// The operands in order. Numbers become constants of `type`, and are complex if there are two `channels`. With
/// `decodes`, quantised tensors become F32.
std::vector<Value> read_operands(Program &program, const Call &call, DataType type, size_t channels = 1,
                                 bool decodes = true);

/// The shape that `shape` and the tensors from `first` on all stretch to. Those must have equally many channels.
TensorShape broadcast_shape(const Call &call, size_t first = 0, TensorShape shape = TensorShape(1));

/// One element of a tensor, with the value in each channel.
std::vector<uint8_t> element_bytes(const Call &call, const PixelValue &value, const ITensorInfo &info);

} // namespace arm_compute::ops
