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
/// In shorter rows, any partial cache lines at the ends cost more than streaming saves.
constexpr size_t least_streamed_bytes = 65536;

bool is_worth_streaming(const simd::Plane &output, size_t columns, size_t columns_in_groups) {
    const size_t bytes = columns * static_cast<size_t>(output.column_stride);
    const size_t edges = reinterpret_cast<uintptr_t>(output.data) | static_cast<size_t>(output.row_stride) | bytes;
    return bytes >= least_streamed_bytes || (bytes >= 2048 && columns == columns_in_groups && edges % cache_line == 0);
}

} // namespace

// The storage stays uninitialised: it is written before it is read.
ProgramRunner::ProgramRunner(const CompiledProgram &program, bool is_in_place, Stores stores)
    : _program(program), _is_in_place(is_in_place), _stores(stores) {
    _capacity =
        round_down(storage_bytes / std::reduce(program.sizes.begin(), program.sizes.end()), simd::max_group_lanes);
    if (program.stages.size() > 1) _capacity = std::min(_capacity, staged_block_values);
    uint8_t *next = _storage.data();
    for (size_t slot = 0; slot < program.sizes.size(); ++slot)
        _buffers[slot] = std::exchange(next, next + _capacity * program.sizes[slot]);
}

void ProgramRunner::run(const Planes &planes, size_t columns, size_t rows) {
    if (columns >= _program.lanes) {
        run_long_rows(planes, columns, rows);
    } else {
        const size_t done = run_repeating_rows(planes, columns, rows);
        if (done < rows) run_short_rows(moved(planes, 0, done), columns, rows - done);
    }
}

void ProgramRunner::run_long_rows(const Planes &planes, size_t columns, size_t rows) {
    const size_t lanes = _program.lanes;
    const size_t whole = round_down(columns, lanes);
    bool needs_buffers = _program.stages.size() > 1;
    bool crosses_rows = false;
    for (size_t slot = 0; slot < _program.operands; ++slot) {
        const simd::Plane &plane = planes[slot];
        if (plane.column_stride == size_of(slot) || plane.column_stride == 0) continue;
        needs_buffers = true;
        crosses_rows = crosses_rows || plane.row_stride == size_of(slot);
    }

    if (_stores == Stores::Streaming && !needs_buffers && !_is_in_place &&
        is_worth_streaming(planes[0], columns, whole)) {
        for (size_t row = 0; row < rows; ++row) stream_row(moved(planes, 0, row), columns);
        simd::finish_streaming();
        return;
    }

    // A transposed operand is gathered in squarish blocks. Otherwise a band of rows is short enough to be still in
    // the cache when its last lanes are done.
    const size_t width =
        needs_buffers ? std::min(whole, crosses_rows ? std::max<size_t>(lanes, 64) : _capacity) : whole;
    const size_t height = std::clamp<size_t>(_capacity * (needs_buffers ? 1 : 4) / width, 1, _capacity / lanes);
    const size_t rest = columns - whole;
    const bool overlaps_in_block = !needs_buffers && !_is_in_place;
    for (size_t row = 0; row < rows; row += height) {
        const size_t band = std::min(height, rows - row);
        for (size_t column = 0; column < whole; column += width) {
            run_block(moved(planes, column, row), std::min(width, whole - column), band, overlaps_in_block ? rest : 0);
        }
        if (rest == 0 || overlaps_in_block) continue;
        if (_is_in_place) {
            run_short_rows(moved(planes, whole, row), rest, band);
        } else {
            run_block(moved(planes, columns - lanes, row), lanes, band, 0);
        }
    }
}

void ProgramRunner::run_block(const Planes &planes, size_t columns, size_t rows, size_t overlapping_columns,
                              Stores stores) {
    Slots slots = buffers(columns);
    for (size_t slot = 0; slot < _program.operands; ++slot) {
        const simd::Plane &plane = planes[slot];
        if (plane.column_stride == size_of(slot)) {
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

    if (overlapping_columns == 0) return;
    const auto last_group = static_cast<ptrdiff_t>(columns + overlapping_columns - _program.lanes);
    for (size_t slot = 0; slot < _program.operands; ++slot) slots[slot].data += last_group * slots[slot].column_stride;
    run_stages(slots, _program.lanes, rows);
}

void ProgramRunner::stream_row(const Planes &planes, size_t columns) {
    const size_t head_bytes = bytes_to_next_line(planes[0].data);
    const size_t head = head_bytes / _program.sizes[0];
    if (head > 0) run_block(planes, round_up(head, _program.lanes), 1, 0);
    const size_t whole = round_down(columns - head, _program.lanes);
    run_block(moved(planes, head, 0), whole, 1, columns - head - whole,
              head_bytes % _program.sizes[0] == 0 ? _stores : Stores::Cached);
}

/// Where every operand is either one run or the same row again and again, such as an image and a value for each
/// channel, a few rows together make a long row with nothing left over. Returns the rows done.
size_t ProgramRunner::run_repeating_rows(const Planes &planes, size_t columns, size_t rows) {
    const size_t least = _program.lanes / std::gcd(columns, _program.lanes);
    const size_t together = least * divide_up(8 * _program.lanes, least * columns);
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
    run_stages(slots, together * columns, rows / together);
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
        for (size_t i = 0; i < planes.size(); ++i) {
            planes[i] = slots[stage.slots[i]];
            planes[i].column_stride *= static_cast<ptrdiff_t>(stage.loop.lanes);
        }
        stage.loop.run(planes.data(), columns >> std::countr_zero(stage.loop.lanes), rows, stage.parameters, stores);
    }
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
