#include "arm_compute/core/CoreTypes.h"

#include <array>
#include <string_view>

namespace arm_compute {
namespace {

using enum DataType;

struct TypeFacts {
    const char *name;
    size_t size;
    DataType storage;
};

// In the order of the enum.
constexpr auto type_facts = std::to_array<TypeFacts>({
    {"UNKNOWN", 0, UNKNOWN},
    {"U8", 1, U8},
    {"S8", 1, S8},
    {"QSYMM8", 1, S8},
    {"QASYMM8", 1, U8},
    {"QASYMM8_SIGNED", 1, S8},
    {"QSYMM8_PER_CHANNEL", 1, S8},
    {"U16", 2, U16},
    {"S16", 2, S16},
    {"QSYMM16", 2, S16},
    {"QASYMM16", 2, U16},
    {"U32", 4, U32},
    {"S32", 4, S32},
    {"U64", 8, U64},
    {"S64", 8, S64},
    {"BFLOAT16", 2, BFLOAT16},
    {"F16", 2, F16},
    {"F32", 4, F32},
    {"F64", 8, F64},
    {"SIZET", sizeof(size_t), data_type_of<size_t>()},
});
static_assert(type_facts.size() == static_cast<size_t>(SIZET) + 1);

const TypeFacts &facts(DataType type) {
    const auto index = static_cast<size_t>(type);
    if (index >= type_facts.size()) throw_error("%d is not a DataType", static_cast<int>(type));
    return type_facts[index];
}

struct FormatFacts {
    DataType type;
    size_t channels;
};

FormatFacts facts(Format format) {
    switch (format) {
    case Format::UNKNOWN: return {UNKNOWN, 0};
    case Format::U8: return {U8, 1};
    case Format::S16: return {S16, 1};
    case Format::U16: return {U16, 1};
    case Format::S32: return {S32, 1};
    case Format::U32: return {U32, 1};
    case Format::S64: return {S64, 1};
    case Format::U64: return {U64, 1};
    case Format::BFLOAT16: return {BFLOAT16, 1};
    case Format::F16: return {F16, 1};
    case Format::F32: return {F32, 1};
    case Format::UV88:
    case Format::YUYV422:
    case Format::UYVY422: return {U8, 2};
    case Format::BGR888:
    case Format::RGB888: return {U8, 3};
    case Format::BGRA8888:
    case Format::RGBA8888: return {U8, 4};
    default: throw_error("format must have one plane: YUV444, NV12, NV21 and IYUV need a tensor for each");
    }
}

/// A letter for each dimension, innermost first.
std::string_view dimension_letters(DataLayout layout) {
    switch (layout) {
    case DataLayout::NCHW: return "WHCN";
    case DataLayout::NHWC: return "CWHN";
    case DataLayout::NCDHW: return "WHDCN";
    case DataLayout::NDHWC: return "CWHDN";
    default: return "";
    }
}

} // namespace

size_t data_size_from_type(DataType type) { return facts(type).size; }
std::string string_from_data_type(DataType type) { return facts(type).name; }
DataType storage_type(DataType type) { return facts(type).storage; }
bool is_data_type_quantized(DataType type) { return type != SIZET && storage_type(type) != type; }
bool is_data_type_float(DataType type) { return type == F16 || type == F32 || type == F64; }

DataType data_type_from_format(Format format) { return facts(format).type; }
size_t num_channels_from_format(Format format) { return facts(format).channels; }

size_t get_data_layout_dimension_index(DataLayout layout, DataLayoutDimension dimension) {
    const char letter = std::string_view("CHWDN").at(static_cast<size_t>(dimension));
    const size_t index = dimension_letters(layout).find(letter);
    if (index == std::string_view::npos) throw_error("the data layout has no %c dimension", letter);
    return index;
}

} // namespace arm_compute
