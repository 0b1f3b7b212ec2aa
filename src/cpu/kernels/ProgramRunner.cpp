#include "src/cpu/kernels/ProgramRunner.h"

#include "src/core/Arithmetic.h"

#include <cstring>
#include <numeric>
#include <utility>

namespace arm_compute::cpu {
namespace {

using simd::Stores;

/// With larger blocks, memory idles while a program's later stages compute.
constexpr size_t staged_block_bytes = 4096;
/// A block may hold each channel of a run of pixels.
constexpr size_t most_channels = 4;

size_t staged_block_values(const CompiledProgram &program) {
    const size_t widest = std::ranges::max_element(program.slots, {}, &CompiledProgram::Slot::size)->size;
    return std::max(staged_block_bytes / widest, program.lanes);
}

/// Streaming stores must be aligned, and others are faster if they are.
bool is_worth_aligning(const simd::Plane &output, size_t columns, size_t lanes, Stores stores) {
    const size_t bytes = columns * static_cast<size_t>(output.column_stride);
    const size_t edges = reinterpret_cast<uintptr_t>(output.data) | static_cast<size_t>(output.row_stride) | bytes;
    return bytes >= ProgramRunner::least_aligned_bytes ||
           (stores == Stores::Streaming && bytes >= 2048 && columns % lanes == 0 && edges % cache_line == 0);
}

} // namespace

size_t ProgramRunner::table_bytes(const CompiledProgram &program) {
    return round_up(program.slots.size() * (sizeof(simd::Plane) + sizeof(Slot)), cache_line);
}

size_t ProgramRunner::storage_for(const CompiledProgram &program) {
    return table_bytes(program) + program.total_size * staged_block_values(program) * 2;
}

ProgramRunner::ProgramRunner(const CompiledProgram &program, std::span<uint8_t> storage, bool is_in_place,
                             Stores stores)
    : _program(program), _is_in_place(is_in_place), _stores(stores),
      _capacity(round_down((storage.size() - table_bytes(program)) / program.total_size, program.lanes)),
      _now(reinterpret_cast<simd::Plane *>(storage.data())),
      _slots(reinterpret_cast<Slot *>(_now + program.slots.size())) {
    uint8_t *next = storage.data() + table_bytes(program);
    for (size_t i = 0; i < program.slots.size(); ++i) {
        const CompiledProgram::Slot &slot = program.slots[i];
        _slots[i] = {next, {}};
        _now[i] = slot.group.empty() ? simd::Plane{next, slot.is_in_chain ? 0 : size_of(i), 0}
                                     : simd::Plane{const_cast<uint8_t *>(slot.group.data()), 0, 0};
        if (slot.group.empty()) next += _capacity * slot.size;
    }
}

void ProgramRunner::run(const simd::Plane *planes, size_t columns, size_t rows) {
    _planes = planes;
    if (columns >= _program.lanes) return run_long_rows(columns, rows);
    // Streaming starts with the first row that starts a cache line.
    size_t done = 0;
    while (_stores == Stores::Streaming && done < std::min(rows, cache_line) &&
           bytes_to_next_line(address(planes[0], 0, done)) != 0)
        ++done;
    if (done > 0) run_short_rows({0, 0, columns, done});
    done += run_repeating_rows({0, done, columns, rows - done});
    if (done < rows) run_short_rows({0, done, columns, rows - done});
}

void ProgramRunner::run_long_rows(size_t columns, size_t rows) {
    const size_t lanes = _program.lanes;
    bool gathers = false;
    bool crosses_rows = false;
    size_t height = rows;
    for (size_t slot = 0; slot < _program.operands; ++slot) {
        const simd::Plane &plane = _planes[slot];
        if (is_direct(slot)) continue;
        if (plane.column_stride == 0) {
            if (plane.row_stride != 0) height = std::min(height, _capacity / lanes);
            continue;
        }
        gathers = true;
        crosses_rows = crosses_rows || plane.row_stride == size_of(slot);
    }

    if (simd::can_stream && !gathers && !_is_in_place && is_worth_aligning(_planes[0], columns, lanes, _stores)) {
        for (size_t row = 0; row < rows; ++row) run_aligned_row(row, columns);
        if (_stores == Stores::Streaming) simd::finish_streaming();
        return;
    }

    // A transposed operand is gathered in squarish blocks. In place, a band of rows is short enough to be still in the
    // cache when its last lanes are done.
    const bool is_staged = _program.stages.size() > 1;
    const bool needs_buffers = gathers || is_staged;
    const size_t room = is_staged && !crosses_rows ? std::min(_capacity, staged_block_values(_program)) : _capacity;
    const size_t reach = _is_in_place ? columns & -lanes : columns;
    const size_t widest =
        !crosses_rows ? room
                      : std::max<size_t>(lanes, rows <= most_channels ? round_down(room / rows, 64) & -lanes : 64);
    const size_t width = needs_buffers ? std::min(reach, widest) : reach;
    if (needs_buffers || reach < columns)
        height = std::clamp<size_t>(room * (needs_buffers ? 1 : 4) / width, 1, height);
    for (size_t row = 0; row < rows; row += height) {
        const size_t band = std::min(height, rows - row);
        run_across({0, row, reach, band}, width, gathers && !_is_in_place ? _stores : Stores::Cached);
        if (reach < columns) run_short_rows({reach, row, columns - reach, band});
    }
}

/// Cuts rows into blocks. Where it streams, all but the first start at a cache line.
void ProgramRunner::run_across(const Block &band, size_t width, Stores stores) {
    const size_t lanes = _program.lanes;
    const size_t head =
        stores == Stores::Streaming ? bytes_to_next_line(plane_at(0, band).data) / _program.slots[0].size : 0;
    size_t next = 0;
    if (stores == Stores::Streaming && width % cache_line == 0 && band.columns >= 2 * width &&
        starts_lines({head, band.row, width, band.rows})) {
        if (head > 0) run_block({0, band.row, std::max(head, lanes), band.rows});
        for (next = head; next + width <= band.columns; next += width)
            run_block({next, band.row, width, band.rows}, stores);
        simd::finish_streaming();
    }
    for (; next < band.columns; next += width) {
        const size_t column = std::min(next, band.columns - lanes);
        run_block({column, band.row, std::min(width, band.columns - column), band.rows});
    }
}

bool ProgramRunner::starts_lines(const Block &block) const {
    for (size_t slot = 0; slot < _program.outputs; ++slot) {
        const simd::Plane plane = plane_at(slot, block);
        if (!is_direct(slot) || bytes_to_next_line(plane.data) != 0 ||
            (block.rows > 1 && static_cast<size_t>(plane.row_stride) % cache_line != 0))
            return false;
    }
    return true;
}

void ProgramRunner::run_block(const Block &block, Stores stores) {
    for (size_t slot = 0; slot < _program.operands; ++slot) {
        const simd::Plane &given = _planes[slot];
        simd::Plane &plane = _now[slot];
        if (is_direct(slot)) {
            plane = given;
            plane.data = address(given, block.column, block.row);
        } else if (slot < _program.outputs) {
            plane = buffer(slot, block.columns);
        } else {
            const bool is_broadcast = given.column_stride == 0;
            plane = gather(slot, plane_at(slot, block), is_broadcast ? _program.lanes : block.columns,
                           given.row_stride == 0 ? 1 : block.rows);
            if (is_broadcast) plane.column_stride = 0;
            if (given.row_stride == 0) plane.row_stride = 0;
        }
    }
    run_stages(block.columns, block.rows, stores);
    scatter(block);
}

void ProgramRunner::run_aligned_row(size_t row, size_t columns) {
    const size_t lanes = _program.lanes;
    const size_t head = bytes_to_next_line(address(_planes[0], 0, row)) / _program.slots[0].size;
    if (head > 0) run_block({0, row, std::max(head, lanes), 1});
    const size_t body = round_down(columns - head, lanes);
    run_along({head, row, body, 1}, starts_lines({head, row, body, 1}) ? _stores : Stores::Cached);
    if (head + body < columns) run_block({columns - lanes, row, lanes, 1});
}

/// For whole groups of one row, with nothing to gather but broadcasts.
void ProgramRunner::run_along(const Block &block, Stores stores) {
    const size_t width =
        _program.stages.size() > 1 ? std::min(_capacity, staged_block_values(_program)) : block.columns;
    run_block({block.column, block.row, std::min(width, block.columns), 1}, stores);
    for (size_t done = width; done < block.columns; done += width) {
        for (size_t slot = 0; slot < _program.operands; ++slot) _now[slot].data = address(_now[slot], width, 0);
        run_stages(std::min(width, block.columns - done), 1, stores);
    }
}

/// Where every operand is either one run or the same row again and again, such as an image and a value for each
/// channel, a few rows together make a long row with nothing left over. Returns the rows done.
size_t ProgramRunner::run_repeating_rows(const Block &block) {
    const size_t columns = block.columns;
    const size_t least = _program.lanes / std::gcd(columns, _program.lanes);
    const size_t together = least * round_up(divide_up(8 * _program.lanes, least * columns), 2);
    if (_program.stages.size() > 1 || together > block.rows || together * columns > _capacity) return 0;
    for (size_t slot = 0; slot < _program.operands; ++slot) {
        const simd::Plane plane = plane_at(slot, block);
        if (is_one_run(slot, columns)) {
            _now[slot] = {plane.data, size_of(slot), plane.row_stride * static_cast<ptrdiff_t>(together)};
        } else if (plane.row_stride == 0) {
            _now[slot] = {gather(slot, plane, columns, together).data, size_of(slot), 0};
        } else {
            return 0;
        }
    }
    const simd::Plane &output = _now[0];
    const bool streams = _stores == Stores::Streaming && !_is_in_place && _program.outputs == 1 &&
                         bytes_to_next_line(output.data) == 0 &&
                         static_cast<size_t>(output.row_stride) % cache_line == 0;
    run_stages(together * columns, block.rows / together, streams ? _stores : Stores::Cached);
    if (streams) simd::finish_streaming();
    return round_down(block.rows, together);
}

void ProgramRunner::run_short_rows(const Block &block) {
    const size_t columns = block.columns;
    const size_t least = _program.lanes / std::gcd(columns, _program.lanes);
    const size_t most = _capacity / columns;
    const size_t height = most >= least ? round_down(most, least) : most;
    for (size_t row = 0; row < block.rows; row += height) {
        const Block band{block.column, block.row + row, columns, std::min(height, block.rows - row)};
        const size_t values = band.rows * columns;
        const size_t padded = round_up(values, _program.lanes);
        for (size_t slot = 0; slot < _program.operands; ++slot) {
            _now[slot] = buffer(slot, padded);
            if (values == padded && is_one_run(slot, columns)) {
                _now[slot].data = plane_at(slot, band).data;
            } else if (slot >= _program.outputs) {
                const size_t size = _program.slots[slot].size;
                std::memset(gather(slot, plane_at(slot, band), columns, band.rows).data + values * size, 0,
                            (padded - values) * size);
            }
        }
        run_stages(padded, 1);
        scatter(band);
    }
}

void ProgramRunner::run_stages(size_t columns, size_t rows, Stores stores) const {
    for (size_t slot = _program.operands; slot < _program.slots.size() && rows > 1; ++slot)
        _now[slot].row_stride = _now[slot].column_stride * static_cast<ptrdiff_t>(columns);
    for (const CompiledProgram::Stage &stage : _program.stages) {
        if (stage.chain != nullptr) {
            stage.chain->run(stage.links.data(), stage.links.size(), _now, columns, rows, stores);
            continue;
        }
        std::array<simd::Plane, simd::max_loop_operands> planes;
        for (size_t i = 0; i < planes.size(); ++i) planes[i] = _now[stage.slots[i]];
        const bool is_by_number = stage.loop.run_by_number != nullptr && planes[2].column_stride == 0;
        (is_by_number ? stage.loop.run_by_number : stage.loop.run)(planes.data(), columns, rows, stage.parameters,
                                                                   stage.is_final ? stores : Stores::Cached);
    }
}

bool ProgramRunner::is_direct(size_t slot) const {
    const ptrdiff_t stride = _planes[slot].column_stride;
    return stride == size_of(slot) || (stride == 0 && _program.slots[slot].is_number_enough);
}

bool ProgramRunner::is_one_run(size_t slot, size_t columns) const {
    return _planes[slot].column_stride == size_of(slot) &&
           _planes[slot].row_stride == size_of(slot) * static_cast<ptrdiff_t>(columns);
}

simd::Plane ProgramRunner::buffer(size_t slot, size_t columns) const {
    return {_slots[slot].buffer, size_of(slot), size_of(slot) * static_cast<ptrdiff_t>(columns)};
}

/// Does nothing if the buffer holds those values already, as it mostly does for a broadcast.
simd::Plane ProgramRunner::gather(size_t slot, const simd::Plane &from, size_t columns, size_t rows) {
    const simd::Plane to = buffer(slot, columns);
    const Source source{from.data, columns, rows};
    if (std::exchange(_slots[slot].source, source) != source)
        _program.routines.copy(to, from, columns, rows, _program.slots[slot].size, Stores::Cached);
    return to;
}

void ProgramRunner::scatter(const Block &block) const {
    for (size_t slot = 0; slot < _program.outputs; ++slot) {
        if (_now[slot].data == _slots[slot].buffer)
            _program.routines.copy(plane_at(slot, block), buffer(slot, block.columns), block.columns, block.rows,
                                   _program.slots[slot].size, Stores::Cached);
    }
}

} // namespace arm_compute::cpu
