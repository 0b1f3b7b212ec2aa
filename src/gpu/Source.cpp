#include "src/gpu/Source.h"

#include "src/core/Arithmetic.h"
#include "src/core/Text.h"
#include "src/gpu/source/Files.h"

#include <cstring>
#include <span>

namespace arm_compute::gpu {
namespace {

using enum DataType;

constexpr std::string_view word_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_";

std::string replaced(std::string_view code, const Source::Words &words) {
    std::string result;
    while (!code.empty()) {
        const std::string_view word = code.substr(0, std::max<size_t>(code.find_first_not_of(word_letters), 1));
        const bool has_suffix = word.ends_with("_T");
        const auto found = words.find(has_suffix ? "T" : word);
        if (found == words.end()) {
            result += word;
        } else {
            result.append(word.substr(0, has_suffix ? word.size() - 1 : 0)).append(found->second);
        }
        code.remove_prefix(word.size());
    }
    return result;
}

DataType computed_as(DataType type) { return type == F16 ? F32 : type; }
bool is_signed(DataType type) { return TypeSet(S8, S16, S32, S64).contains(type); }
size_t magnitude_bits(DataType type) { return 8 * data_size_from_type(type) - (is_signed(type) ? 1 : 0); }

std::string wrapping_name_of(DataType type) {
    return name_of(is_data_type_float(type) ? type : data_size_from_type(type) == 8 ? U64 : U32);
}

/// An end of the range that an integer type shares with another type.
std::string shared_end(DataType own, DataType other, bool is_high) {
    const auto reach = [&](DataType of) { return is_high || is_signed(of) ? magnitude_bits(of) : 0; };
    const bool is_other_closer = !is_data_type_float(other) && reach(other) < reach(own);
    return text("((", name_of(own), ")", end_of_range(is_other_closer ? other : own, is_high), ")");
}

} // namespace

std::string name_of(DataType type) {
    return text(is_data_type_float(type) ? "f" : is_signed(type) ? "s" : "u", 8 * data_size_from_type(type));
}

std::string end_of_range(DataType type, bool is_high) {
    if (is_data_type_float(type)) return is_high ? "INFINITY" : "(-INFINITY)";
    const uint64_t highest = UINT64_MAX >> (64 - magnitude_bits(type));
    const std::string value = is_high ? text(highest, "UL") : is_signed(type) ? text("(-", highest, "L - 1)") : "0";
    return text("((", name_of(type), ")", value, ")");
}

size_t unit_of_pack(const DeviceTraits &device, size_t bytes) {
    return device.is_cpu ? 1 : std::min<size_t>(bytes & -bytes, 16);
}

Element element_of(const ops::Program &program, ops::Value value) {
    const bool is_input = value < program.inputs.size();
    const auto takes_it_as_complex = [&](const ops::Instruction &instruction) {
        return row_of(instruction.op).takes_complex() && std::ranges::count(instruction.operands, value) > 0;
    };
    const bool is_complex = is_input ? std::ranges::any_of(program.instructions, takes_it_as_complex)
                                     : row_of(program.instructions[value - program.inputs.size()].op).gives_complex();
    const DataType type = program.type_of(value);
    return {(is_complex ? "Complex_" : "") + name_of(type), (is_complex ? 2 : 1) * data_size_from_type(type)};
}

Source::Source(const DeviceTraits &device, size_t lanes, size_t views)
    : _device(device), _lanes(lanes),
      _head(text("#define IS_CPU ", device.is_cpu, "\n#define N ", lanes, "\n#define OPERANDS ", max_operands,
                 "\n#define VIEWS ", views, "\n#define MAX_RANK ", Grid::max_rank, "\n", files::Common)) {
    parameter(U64, 0, 0); // C has no empty struct
}

void Source::add(std::string_view code, const Words &words) { _body += replaced(code, words); }

void Source::add_packs(const Element &element) {
    if (!_declared.insert("Pack_" + element.name).second) return;
    const size_t unit = unit_of_pack(_device, _lanes * element.bytes);
    add(files::Pack, {{"T", element.name}, {"UNIT", unit < 8 ? text("u", 8 * unit) : text("uint", unit / 4)}});
}

void Source::add_function(const std::string &name, const ops::Program &program, bool gives_all) {
    std::string members, results;
    for (size_t i = 0; const ops::Value output : program.results()) {
        members += text(element_of(program, output).name, " at", i++, "; ");
        results += text("v", output, ", ");
    }
    if (gives_all) _body += text("typedef struct { ", members, "} Results;\n");
    _body += text("FUNCTION ", gives_all ? "Results" : element_of(program, program.last()).name, " ", name,
                  "(const Parameters parameters");
    ops::Value value = 0;
    for (; value < program.inputs.size() - program.numbers; ++value)
        _body += text(", ", element_of(program, value).name, " v", value);
    _body += ") {\n";
    for (const ops::Constant &number : std::span(program.constants).last(program.numbers)) {
        const DataType type = program.type_of(value);
        _body += text("    const ", name_of(type), " v", value++, " = ", parameter(type, number.bytes.data()), ";\n");
    }
    for (const ops::Instruction &instruction : program.instructions) {
        _body += text("    const ", element_of(program, value).name, " v", value, " = ",
                      expression(program, instruction), ";\n");
        ++value;
    }
    _body += gives_all ? text("    const Results results = {", results, "};\n    return results;\n}\n")
                       : text("    return v", program.last(), ";\n}\n");
}

std::string Source::expression(const ops::Program &program, const ops::Instruction &instruction) {
    const DataType type = computed_as(program.type_of(instruction.operands.back()));
    const DataType result = instruction.result;
    const bool cannot_saturate = instruction.op == ElementwiseOp::Cast && is_data_type_float(result);
    const ElementwiseRow &row = row_of(cannot_saturate ? ElementwiseOp::CastWrap : instruction.op);
    const std::string_view formula = row.gpu_expression;
    need_helpers(type);

    Words words{{"T", name_of(type)}, {"U", wrapping_name_of(type)}, {"R", name_of(result)}};
    if (!is_data_type_float(result))
        words.insert({{"LOWEST", shared_end(result, type, false)}, {"HIGHEST", shared_end(result, type, true)}});
    for (size_t i = 0; i < instruction.operands.size(); ++i) {
        const ops::Value operand = instruction.operands[i];
        words[text("abc"[i])] =
            program.type_of(operand) == F16 ? text("f32_of_f16(v", operand, ")") : text("v", operand);
    }
    const ops::Parameters &numbers = instruction.parameters;
    for (size_t i = 0; i < numbers.real.size(); ++i) {
        for (const auto &[kind, as] :
             {std::pair("real", type == F64 ? F64 : F32), {"integer", S32}, {"number", type}}) {
            if (const std::string word = text(kind, i); formula.find(word) != std::string_view::npos)
                words[word] = parameter(as, numbers.real[i], numbers.integer[i]);
        }
    }

    std::string value = text("(", replaced(formula, words), ")");
    if (row.gives_complex()) return value;
    if (result != F16) return text("(", name_of(result), ")", value);
    return text(type == F64 ? "narrowed_f64(" : "f16_of_f32((f32)", value, ")");
}

void Source::need_helpers(DataType type) {
    if (!_declared.insert(name_of(type)).second) return;
    _head += replaced(is_data_type_float(type) ? files::Floats : files::Integers,
                      {{"T", name_of(type)},
                       {"U", wrapping_name_of(type)},
                       {"BITS", text("u", 8 * data_size_from_type(type))},
                       {"WIDE", text(is_signed(type) ? "s" : "u", data_size_from_type(type) < 4 ? 32 : 64)},
                       {"LOWEST", end_of_range(type, false)},
                       {"HIGHEST", end_of_range(type, true)}});
}

std::string Source::parameter(DataType type, double real, int64_t integer) {
    return visit_type(type, [&]<typename T>(T value) {
        value = std::is_integral_v<T> ? static_cast<T>(integer) : static_cast<T>(real);
        return this->parameter(type, &value);
    });
}

std::string Source::parameter(DataType type, const void *bytes) {
    const size_t size = data_size_from_type(type);
    const size_t offset = round_up(_parameters.size(), size);
    _parameters.resize(offset + size);
    std::memcpy(&_parameters[offset], bytes, size);
    _members += text("    ", name_of(type), " at", offset, ";\n");
    return text("parameters.at", offset);
}

std::string Source::code() const { return _head + "typedef struct {\n" + _members + "} Parameters;\n" + _body; }

std::vector<uint8_t> Source::parameters() const {
    std::vector<uint8_t> bytes = _parameters;
    bytes.resize(round_up(bytes.size(), sizeof(uint64_t)));
    return bytes;
}

} // namespace arm_compute::gpu
