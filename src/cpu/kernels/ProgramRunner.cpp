#include "src/cpu/kernels/ProgramRunner.h"

#include "src/core/Arithmetic.h"

#include <bit>
#include <cstring>
#include <numeric>
#include <utility>

namespace arm_compute::cpu {
namespace {

using simd::Stores;

/// With larger blocks, memory idles while a program's later stages compute.
constexpr size_t staged_block_values = 512;

/// Streaming stores must be aligned, and others are faster if they are.
bool is_worth_aligning(const simd::Plane &output, size_t columns, size_t lanes, Stores stores) {
    const size_t bytes = columns * static_cast<size_t>(output.column_stride);
    const size_t edges = reinterpret_cast<uintptr_t>(output.data) | static_cast<size_t>(output.row_stride) | bytes;
    return bytes >= ProgramRunner::least_aligned_bytes ||
           (stores == Stores::Streaming && bytes >= 2048 && columns % lanes == 0 && edges % cache_line == 0);
}

} // namespace

// The storage stays uninitialised: it is written before it is read.
ProgramRunner::ProgramRunner(const CompiledProgram &program, bool is_in_place, Stores stores)
    : _program(program), _is_in_place(is_in_place), _stores(stores) {
    _capacity = round_down(storage_bytes / program.total_size, simd::max_group_lanes);
    if (program.stages.size() > 1) _capacity = std::min(_capacity, staged_block_values);
    uint8_t *next = _storage.data();
    for (size_t slot = 0; slot < program.sizes.size(); ++slot)
        _buffers[slot] = std::exchange(next, next + _capacity * program.sizes[slot]);
}

void ProgramRunner::run(const Planes &planes, size_t columns, size_t rows) {
    if (columns >= _program.lanes) {
        run_long_rows(planes, columns, rows);
    } else {
        // Streaming starts with the first row that starts a cache line.
        size_t done = 0;
        while (_stores == Stores::Streaming && done < std::min(rows, cache_line) &&
               bytes_to_next_line(address(planes[0], 0, done)) != 0)
            ++done;
        if (done > 0) run_short_rows(planes, columns, done);
        done += run_repeating_rows(moved(planes, 0, done), columns, rows - done);
        if (done < rows) run_short_rows(moved(planes, 0, done), columns, rows - done);
    }
}

void ProgramRunner::run_long_rows(const Planes &planes, size_t columns, size_t rows) {
    const size_t lanes = _program.lanes;
    bool needs_buffers = _program.stages.size() > 1;
    bool crosses_rows = false;
    size_t height = rows;
    for (size_t slot = 0; slot < _program.operands; ++slot) {
        const simd::Plane &plane = planes[slot];
        if (is_direct(slot, plane)) continue;
        if (plane.column_stride == 0) {
            if (plane.row_stride != 0) height = std::min(height, _capacity / lanes);
            continue;
        }
        needs_buffers = true;
        crosses_rows = crosses_rows || plane.row_stride == size_of(slot);
    }

    if (simd::can_stream && !needs_buffers && !_is_in_place && is_worth_aligning(planes[0], columns, lanes, _stores)) {
        for (size_t row = 0; row < rows; ++row) run_aligned_row(moved(planes, 0, row), columns);
        if (_stores == Stores::Streaming) simd::finish_streaming();
        return;
    }

    // A transposed operand is gathered in squarish blocks. In place, a band of rows is short enough to be still in the
    // cache when its last lanes are done.
    const size_t reach = _is_in_place ? columns & -lanes : columns;
    const size_t width =
        needs_buffers ? std::min(reach, crosses_rows ? std::max<size_t>(lanes, 64) : _capacity) : reach;
    if (needs_buffers || reach < columns)
        height = std::clamp<size_t>(_capacity * (needs_buffers ? 1 : 4) / width, 1, height);
    for (size_t row = 0; row < rows; row += height) {
        const size_t band = std::min(height, rows - row);
        for (size_t next = 0; next < reach; next += width) {
            const size_t column = std::min(next, reach - lanes);
            run_block(moved(planes, column, row), std::min(width, reach - column), band);
        }
        if (reach < columns) run_short_rows(moved(planes, reach, row), columns - reach, band);
    }
}

void ProgramRunner::run_block(const Planes &planes, size_t columns, size_t rows, Stores stores) {
    Slots slots = buffers(columns);
    for (size_t slot = 0; slot < _program.operands; ++slot) {
        const simd::Plane &plane = planes[slot];
        if (is_direct(slot, plane)) {
            slots[slot] = plane;
        } else if (slot > 0) {
            const bool is_broadcast = plane.column_stride == 0;
            slots[slot] =
                gather(slot, plane, is_broadcast ? _program.lanes : columns, plane.row_stride == 0 ? 1 : rows);
            if (is_broadcast) slots[slot].column_stride = 0;
            if (plane.row_stride == 0) slots[slot].row_stride = 0;
        }
    }
    run_stages(slots, columns, rows, stores);
    if (slots[0].data != planes[0].data)
        _program.routines.copy(planes[0], slots[0], columns, rows, _program.sizes[0], Stores::Cached);
}

void ProgramRunner::run_aligned_row(const Planes &planes, size_t columns) {
    const size_t head_bytes = bytes_to_next_line(planes[0].data);
    const size_t head = head_bytes / _program.sizes[0];
    if (head > 0) run_block(planes, std::max(head, _program.lanes), 1);
    const bool streams = _stores == Stores::Streaming && head_bytes % _program.sizes[0] == 0;
    const size_t body = streams ? round_down(columns - head, _program.lanes) : columns - head;
    run_block(moved(planes, head, 0), body, 1, streams ? Stores::Streaming : Stores::Cached);
    if (head + body < columns) run_block(moved(planes, columns - _program.lanes, 0), _program.lanes, 1);
}

/// Where every operand is either one run or the same row again and again, such as an image and a value for each
/// channel, a few rows together make a long row with nothing left over. Returns the rows done.
size_t ProgramRunner::run_repeating_rows(const Planes &planes, size_t columns, size_t rows) {
    const size_t least = _program.lanes / std::gcd(columns, _program.lanes);
    const size_t together = least * round_up(divide_up(8 * _program.lanes, least * columns), 2);
    if (_program.stages.size() > 1 || together > rows || together * columns > _capacity) return 0;
    Slots slots = buffers(0);
    for (size_t slot = 0; slot < _program.operands; ++slot) {
        const simd::Plane &plane = planes[slot];
        if (is_one_run(planes, slot, columns)) {
            slots[slot] = {plane.data, size_of(slot), plane.row_stride * static_cast<ptrdiff_t>(together)};
        } else if (plane.row_stride == 0) {
            gather(slot, plane, columns, together);
        } else {
            return 0;
        }
    }
    const bool streams = _stores == Stores::Streaming && !_is_in_place && bytes_to_next_line(slots[0].data) == 0 &&
                         static_cast<size_t>(slots[0].row_stride) % cache_line == 0;
    run_stages(slots, together * columns, rows / together, streams ? _stores : Stores::Cached);
    if (streams) simd::finish_streaming();
    return round_down(rows, together);
}

void ProgramRunner::run_short_rows(const Planes &planes, size_t columns, size_t rows) {
    const size_t least = _program.lanes / std::gcd(columns, _program.lanes);
    const size_t most = _capacity / columns;
    const size_t height = most >= least ? round_down(most, least) : most;
    for (size_t row = 0; row < rows; row += height) {
        const Planes band_planes = moved(planes, 0, row);
        const size_t band = std::min(height, rows - row);
        const size_t values = band * columns;
        const size_t padded = round_up(values, _program.lanes);
        Slots slots = buffers(padded);
        for (size_t slot = 0; slot < _program.operands; ++slot) {
            if (values == padded && is_one_run(planes, slot, columns)) {
                slots[slot].data = band_planes[slot].data;
            } else if (slot > 0) {
                gather(slot, band_planes[slot], columns, band);
                std::memset(_buffers[slot] + values * _program.sizes[slot], 0,
                            (padded - values) * _program.sizes[slot]);
            }
        }
        run_stages(slots, padded, 1);
        if (slots[0].data == _buffers[0])
            _program.routines.copy(band_planes[0], buffer(0, columns), columns, band, _program.sizes[0],
                                   Stores::Cached);
    }
}

void ProgramRunner::run_stages(const Slots &slots, size_t columns, size_t rows, Stores stores) const {
    for (const CompiledProgram::Stage &stage : _program.stages) {
        std::array<simd::Plane, simd::max_loop_operands> planes;
        for (size_t i = 0; i < planes.size(); ++i) planes[i] = slots[stage.slots[i]];
        const bool is_by_number = stage.loop.run_by_number != nullptr && planes[2].column_stride == 0;
        (is_by_number ? stage.loop.run_by_number : stage.loop.run)(planes.data(), columns, rows, stage.parameters,
                                                                   stores);
    }
}

bool ProgramRunner::is_direct(size_t slot, const simd::Plane &plane) const {
    return plane.column_stride == size_of(slot) || (plane.column_stride == 0 && _program.is_number_enough[slot]);
}

bool ProgramRunner::is_one_run(const Planes &planes, size_t slot, size_t columns) const {
    return planes[slot].column_stride == size_of(slot) &&
           planes[slot].row_stride == size_of(slot) * static_cast<ptrdiff_t>(columns);
}

simd::Plane ProgramRunner::buffer(size_t slot, size_t columns) const {
    return {_buffers[slot], size_of(slot), size_of(slot) * static_cast<ptrdiff_t>(columns)};
}

/// Does nothing if the buffer holds those values already, as it mostly does for a broadcast.
simd::Plane ProgramRunner::gather(size_t slot, const simd::Plane &from, size_t columns, size_t rows) {
    const simd::Plane to = buffer(slot, columns);
    const Source source{from.data, columns, rows};
    if (std::exchange(_sources[slot], source) != source)
        _program.routines.copy(to, from, columns, rows, _program.sizes[slot], Stores::Cached);
    return to;
}

ProgramRunner::Slots ProgramRunner::buffers(size_t columns) const {
    Slots slots; // uninitialised: no stage names a slot past these
    for (size_t slot = 0; slot < _program.sizes.size(); ++slot) slots[slot] = buffer(slot, columns);
    return slots;
}

ProgramRunner::Planes ProgramRunner::moved(Planes planes, size_t columns, size_t rows) const {
    for (size_t slot = 0; slot < _program.operands; ++slot) planes[slot].data = address(planes[slot], columns, rows);
    return planes;
}

} // namespace arm_compute::cpu
