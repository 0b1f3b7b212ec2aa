// Element types, pixel formats and layouts.
#pragma once

#include "arm_compute/core/Error.h"
#include "arm_compute/core/Half.h"

#include <cstddef>
#include <cstdint>
#include <string>

namespace arm_compute {

/// There is no boolean type: U8 serves. No function takes BFLOAT16 values.
enum class DataType {
    UNKNOWN,
    U8,
    S8,
    QSYMM8,
    QASYMM8,
    QASYMM8_SIGNED,
    QSYMM8_PER_CHANNEL,
    U16,
    S16,
    QSYMM16,
    QASYMM16,
    U32,
    S32,
    U64,
    S64,
    BFLOAT16,
    F16,
    F32,
    F64,
    SIZET
};

enum class Format {
    UNKNOWN,
    U8,
    S16,
    U16,
    S32,
    U32,
    S64,
    U64,
    BFLOAT16,
    F16,
    F32,
    UV88,
    RGB888,
    RGBA8888,
    YUV444,
    YUYV422,
    NV12,
    NV21,
    IYUV,
    UYVY422,
    BGR888,
    BGRA8888,
    I420 = IYUV
};

/// Only a tag. An NCHW shape is (W, H, C, N) and an NHWC shape is (C, W, H, N).
enum class DataLayout { UNKNOWN, NCHW, NHWC, NCDHW, NDHWC };
enum class DataLayoutDimension { CHANNEL, HEIGHT, WIDTH, DEPTH, BATCHES };

/// Bytes in one value; 0 for UNKNOWN.
MUNTIN_API size_t data_size_from_type(DataType type);
MUNTIN_API std::string string_from_data_type(DataType type);
/// The plain type that holds a type's values: U8 for QASYMM8, and so on.
MUNTIN_API DataType storage_type(DataType type);
MUNTIN_API bool is_data_type_quantized(DataType type);
MUNTIN_API bool is_data_type_float(DataType type);

/// These two throw for the formats that have several planes.
MUNTIN_API DataType data_type_from_format(Format format);
MUNTIN_API size_t num_channels_from_format(Format format);

/// Where a layout keeps a dimension. Throws if it has none such.
MUNTIN_API size_t get_data_layout_dimension_index(DataLayout layout, DataLayoutDimension dimension);

/// Calls `visitor` with a zero of the C++ type that stores `type`.
template <typename Visitor>
decltype(auto) visit_type(DataType type, Visitor &&visitor) {
    switch (storage_type(type)) {
    case DataType::U8: return visitor(uint8_t{});
    case DataType::S8: return visitor(int8_t{});
    case DataType::U16: return visitor(uint16_t{});
    case DataType::S16: return visitor(int16_t{});
    case DataType::U32: return visitor(uint32_t{});
    case DataType::S32: return visitor(int32_t{});
    case DataType::U64: return visitor(uint64_t{});
    case DataType::S64: return visitor(int64_t{});
    case DataType::F16: return visitor(half{});
    case DataType::F32: return visitor(float{});
    case DataType::F64: return visitor(double{});
    default: throw_error("no C++ type holds %s values", string_from_data_type(type).c_str());
    }
}

/// The DataType of a C++ number type.
template <typename T>
constexpr DataType data_type_of() {
    constexpr bool is_signed = std::is_signed_v<T>;
    if (std::is_same_v<T, half>) return DataType::F16;
    if (std::is_floating_point_v<T>) return sizeof(T) == 4 ? DataType::F32 : DataType::F64;
    switch (sizeof(T)) {
    case 1: return is_signed ? DataType::S8 : DataType::U8;
    case 2: return is_signed ? DataType::S16 : DataType::U16;
    case 4: return is_signed ? DataType::S32 : DataType::U32;
    default: return is_signed ? DataType::S64 : DataType::U64;
    }
}

} // namespace arm_compute
