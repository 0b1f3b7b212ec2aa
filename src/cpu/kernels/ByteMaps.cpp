#include "src/cpu/kernels/ByteMaps.h"

#include "src/cpu/kernels/ActiveRoutines.h"
#include "src/cpu/kernels/ProgramRunner.h"

#include <numeric>

namespace arm_compute::cpu {
namespace {

using enum ElementwiseOp;
using ops::Program;

bool is_byte(const Program &program, ops::Value value) { return data_size_from_type(program.type_of(value)) == 1; }

ByteTable table_of(const Program &program) {
    const CompiledProgram compiled(program);
    ByteTable table{}, every_byte{};
    std::iota(every_byte.begin(), every_byte.end(), 0);
    PerOperand<simd::Plane> planes{{{table.data(), 1, 0}, {every_byte.data(), 1, 0}}};
    for (size_t i = 0; i < program.constants.size() - program.numbers; ++i)
        planes.at(2 + i) = {const_cast<uint8_t *>(program.constants[i].bytes.data()), 0, 0};
    const size_t bytes = ProgramRunner::storage_for(compiled);
    std::vector<ProgramRunner::Storage> storage(divide_up(bytes, sizeof(ProgramRunner::Storage)));
    ProgramRunner(compiled, {storage[0].data(), bytes}, false, simd::Stores::Cached)
        .run(planes.data(), table.size(), 1);
    return table;
}

/// A gain and an offset in fixed point, if any give just what a program on unsigned bytes does.
std::optional<Program> as_line(const Program &program) {
    const auto line = [](int64_t gain, int64_t offset) {
        return Program{{DataType::U8}, {{FixedLine, DataType::U8, {0}, {.integer = {gain, offset}}}}};
    };
    if (program.inputs[0] != DataType::U8 || program.type_of(program.last()) != DataType::U8 ||
        CompiledProgram(program).cost <= CompiledProgram(line(0, 0)).cost)
        return {};
    const ByteTable table = table_of(program);
    const auto is_inside = [](uint8_t byte) { return byte != 0 && byte != 255; };
    const auto *first = std::ranges::find_if(table, is_inside);
    const auto *last = std::find_if(table.rbegin(), table.rend(), is_inside).base() - 1;
    if (last <= first) return {};
    // The gain has 13 bits of fraction, and the offset 5.
    const auto gain_for = [&](int rise) {
        return std::clamp<int64_t>(int64_t{rise} * 8192 / (last - first), -32000, 32000);
    };
    for (int64_t gain = gain_for(*last - *first - 1); gain <= gain_for(*last - *first + 1); ++gain) {
        int64_t low = -32000, high = 32000;
        for (size_t x = 0; x < table.size() && low <= high; ++x) {
            const int64_t least = int64_t{table[x]} * 32 - ((static_cast<int64_t>(x) * gain + 128) >> 8);
            if (table[x] != 0) low = std::max(low, least);
            if (table[x] != 255) high = std::min(high, least + 31);
        }
        if (low <= high && table_of(line(gain, low)) == table) return line(gain, low);
    }
    return {};
}

/// Which values a result needs, as far back as one that is given.
std::vector<bool> needed_for(const Program &program, const std::vector<ops::Value> &results,
                             std::optional<ops::Value> given = {}) {
    std::vector<bool> is_needed(program.last() + 1);
    for (const ops::Value result : results) is_needed[result] = true;
    for (ops::Value value = program.last(); value >= program.inputs.size(); --value) {
        if (!is_needed[value] || value == given) continue;
        for (const ops::Value operand : program.instructions[value - program.inputs.size()].operands)
            is_needed[operand] = true;
    }
    return is_needed;
}

/// Adds the needed instructions from `first` on to another program, and their new numbers to `renamed`.
void add_needed(Program &to, const Program &from, const std::vector<bool> &is_needed, ops::Value first,
                std::vector<ops::Value> &renamed) {
    for (ops::Value value = std::max(first, from.inputs.size()); value <= from.last(); ++value) {
        if (!is_needed[value]) continue;
        ops::Instruction instruction = from.instructions[value - from.inputs.size()];
        for (ops::Value &operand : instruction.operands) operand = renamed[operand];
        renamed[value] = to.add(std::move(instruction));
    }
}

/// The way from a source to a result that depends on nothing else but numbers.
Program way_between(const Program &program, ops::Value source, ops::Value result) {
    const std::vector<bool> is_needed = needed_for(program, {result}, source);
    std::vector<ops::Value> renamed(is_needed.size());
    Program way{{program.type_of(source)}};
    for (size_t i = 1; i <= program.numbers; ++i) {
        const ops::Value number = program.inputs.size() - i;
        if (is_needed[number]) renamed[number] = way.add_constant(program.constants[program.constants.size() - i]);
    }
    way.numbers = way.constants.size();
    add_needed(way, program, is_needed, source + 1, renamed);
    return way;
}

/// For each value, the earliest one that decides it. In place, an input may be gone once an output has been written.
std::vector<ops::Value> sources_of(const Program &program) {
    std::vector<ops::Value> sources(program.last() + 1);
    std::iota(sources.begin(), sources.end(), 0);
    const auto is_number = [&](ops::Value value) {
        return value < program.inputs.size() && value >= program.inputs.size() - program.numbers;
    };
    for (ops::Value value = program.inputs.size(); value <= std::ranges::min(program.outputs); ++value) {
        std::vector<ops::Value> own = program.instructions[value - program.inputs.size()].operands;
        std::erase_if(own, is_number);
        if (!own.empty() && is_byte(program, sources[own[0]]) &&
            std::ranges::all_of(own, [&](ops::Value operand) { return sources[operand] == sources[own[0]]; }))
            sources[value] = sources[own[0]];
    }
    return sources;
}

} // namespace

std::optional<TunedProgram> as_table(const Program &program) {
    const auto is_one_number = [](const ops::Constant &constant) {
        return constant.info.tensor_shape().total_size() == 1;
    };
    if (program.inputs.size() != program.constants.size() + 1 ||
        !std::ranges::all_of(program.constants, is_one_number) || !is_byte(program, 0) ||
        !is_byte(program, program.last()) || find_loop({Lookup, DataType::U8, DataType::U8}).run == nullptr)
        return {};
    TunedProgram tuned{{{DataType::U8}}, std::list<ByteTable>(1)};
    tuned.program.then(Lookup, {.table = tuned.tables.front().data()});
    tuned.program.first_input_dimension = program.first_input_dimension;
    if (CompiledProgram(program).cost < CompiledProgram(tuned.program).cost) return {};
    tuned.tables.front() = table_of(program);
    return tuned;
}

TunedProgram with_byte_maps(const Program &program) {
    Program changed = program;
    std::list<ByteTable> tables;
    const std::vector<ops::Value> sources = sources_of(program);
    std::vector<bool> is_tried(sources.size());
    for (ops::Value result = program.last(); result >= program.inputs.size(); --result) {
        const ops::Value source = sources[result];
        if (source == result || !is_byte(program, result) || is_tried[result]) continue;
        const Program way = way_between(program, source, result);
        std::optional<TunedProgram> shorter = as_table(way);
        if (std::optional<Program> line = as_line(way)) shorter = {std::move(*line)};
        const std::vector<bool> is_on_way = needed_for(program, {result}, source);
        for (ops::Value value = source + 1; value < result; ++value)
            is_tried[value] = is_tried[value] || is_on_way[value];
        if (!shorter) continue;
        tables.splice(tables.end(), shorter->tables);
        ops::Instruction &instruction = changed.instructions[result - program.inputs.size()] =
            shorter->program.instructions[0];
        instruction.result = program.type_of(result);
        instruction.operands = {source};
    }

    TunedProgram tuned{changed, std::move(tables)};
    tuned.program.instructions.clear();
    std::vector<ops::Value> renamed(sources.size());
    std::iota(renamed.begin(), renamed.end(), 0);
    add_needed(tuned.program, changed, needed_for(changed, changed.outputs), 0, renamed);
    for (ops::Value &output : tuned.program.outputs) output = renamed[output];
    return tuned;
}

} // namespace arm_compute::cpu
