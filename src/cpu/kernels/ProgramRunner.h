// Runs an elementwise program on planes of any size and strides, with loops that take only groups of adjacent
// lanes. Operands that are already like that are used where they lie. The others, and intermediate results, pass
// through small buffers that stay in the first-level cache:
//
// - A broadcast value is repeated to one group, which the loop reads again and again, unless it has a register for it.
// - A strided operand is gathered or scattered a block at a time.
// - Short rows (RGB) are laid end to end, so that they fill whole groups.
// - A row's last lanes are done as a group that overlaps the one before, or in place as short rows.
#pragma once

#include "src/cpu/kernels/CompiledProgram.h"

#include <span>

namespace arm_compute::cpu {

class ProgramRunner {
public:
    /// Enough for the program of any one operation. Leave it uninitialised.
    struct alignas(cache_line) Storage : std::array<uint8_t, 24576> {};

    /// On x86 the stores of longer rows are aligned. In shorter ones, the ends would cost more than that saves.
    static constexpr size_t least_aligned_bytes = 65536;

    /// The bytes of storage that a program can make good use of.
    static size_t storage_for(const CompiledProgram &program);

    ProgramRunner(const CompiledProgram &program, std::span<uint8_t> storage, bool is_in_place, simd::Stores stores);

    /// There is a plane for each operand.
    void run(const simd::Plane *planes, size_t columns, size_t rows);

private:
    /// Some of the planes' columns and rows.
    struct Block {
        size_t column, row, columns, rows;
    };

    /// What an input's buffer was last filled from.
    struct Source {
        const uint8_t *data;
        size_t columns, rows;
        bool operator==(const Source &) const = default;
    };

    struct Slot {
        uint8_t *buffer;
        Source source;
    };

    static size_t table_bytes(const CompiledProgram &program);

    void run_long_rows(size_t columns, size_t rows);
    void run_across(const Block &band, size_t width, simd::Stores stores);
    void run_block(const Block &block, simd::Stores stores = simd::Stores::Cached);
    void run_aligned_row(size_t row, size_t columns);
    void run_along(const Block &block, simd::Stores stores);
    void run_short_rows(const Block &block);
    size_t run_repeating_rows(const Block &block);
    void run_stages(size_t columns, size_t rows, simd::Stores stores = simd::Stores::Cached) const;

    ptrdiff_t size_of(size_t slot) const { return static_cast<ptrdiff_t>(_program.slots[slot].size); }
    simd::Plane plane_at(size_t slot, const Block &block) const {
        return moved(_planes[slot], block.column, block.row);
    }
    /// Whether the loops can use an operand where it lies.
    bool is_direct(size_t slot) const;
    /// Whether each row of each output does, so that it may stream.
    bool starts_lines(const Block &block) const;
    bool is_one_run(size_t slot, size_t columns) const;
    simd::Plane buffer(size_t slot, size_t columns) const;
    simd::Plane gather(size_t slot, const simd::Plane &from, size_t columns, size_t rows);
    /// Copies out the outputs that went to their buffers.
    void scatter(const Block &block) const;

    const CompiledProgram &_program;
    bool _is_in_place;
    simd::Stores _stores;
    /// The values that each buffer holds: a multiple of the program's lanes.
    size_t _capacity;
    /// For each slot, where its values are now. A column stride of 0 repeats one group; any other means adjacent
    /// values.
    simd::Plane *_now;
    Slot *_slots;
    const simd::Plane *_planes = nullptr;
};

} // namespace arm_compute::cpu
