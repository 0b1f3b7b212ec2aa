// Runs an elementwise program on planes of any size and strides, with loops that take only groups of adjacent
// lanes. Operands that are already like that are used where they lie. The others, and intermediate results, pass
// through small buffers that stay in the first-level cache:
//
//   a broadcast value   is repeated to one group, which the loop reads again and again, unless it has a register for
//   it; a strided operand   is gathered or scattered a block at a time; short rows (RGB)    are laid end to end, so
//   that they fill whole groups; a row's last lanes  are done as a group that overlaps the one before, or in place as
//   short rows.
#pragma once

#include "src/cpu/kernels/CompiledProgram.h"

namespace arm_compute::cpu {

class ProgramRunner {
public:
    using Planes = PerOperand<simd::Plane>;

    /// On x86 the stores of longer rows are aligned. In shorter ones, the ends would cost more than that saves.
    static constexpr size_t least_aligned_bytes = 65536;

    ProgramRunner(const CompiledProgram &program, bool is_in_place, simd::Stores stores);

    void run(const Planes &planes, size_t columns, size_t rows);

private:
    static constexpr size_t storage_bytes = 24576;
    static_assert(storage_bytes >= CompiledProgram::max_slots * simd::max_group_lanes * sizeof(double));

    /// Where a slot's values are. A column stride of 0 repeats one group; any other means adjacent values.
    using Slots = std::array<simd::Plane, CompiledProgram::max_slots>;

    /// What an input's buffer was last filled from.
    struct Source {
        const uint8_t *data = nullptr;
        size_t columns = 0;
        size_t rows = 0;
        bool operator==(const Source &) const = default;
    };

    void run_long_rows(const Planes &planes, size_t columns, size_t rows);
    void run_block(const Planes &planes, size_t columns, size_t rows, simd::Stores stores = simd::Stores::Cached);
    void run_aligned_row(const Planes &planes, size_t columns);
    void run_short_rows(const Planes &planes, size_t columns, size_t rows);
    size_t run_repeating_rows(const Planes &planes, size_t columns, size_t rows);
    void run_stages(const Slots &slots, size_t columns, size_t rows, simd::Stores stores = simd::Stores::Cached) const;

    ptrdiff_t size_of(size_t slot) const { return static_cast<ptrdiff_t>(_program.sizes[slot]); }
    /// Whether the loops can use an operand where it lies.
    bool is_direct(size_t slot, const simd::Plane &plane) const;
    bool is_one_run(const Planes &planes, size_t slot, size_t columns) const;
    simd::Plane buffer(size_t slot, size_t columns) const;
    simd::Plane gather(size_t slot, const simd::Plane &from, size_t columns, size_t rows);
    Slots buffers(size_t columns) const;
    Planes moved(Planes planes, size_t columns, size_t rows) const;

    const CompiledProgram &_program;
    bool _is_in_place;
    simd::Stores _stores;
    /// The values that each buffer holds: a multiple of the program's lanes.
    size_t _capacity;
    std::array<uint8_t *, CompiledProgram::max_slots> _buffers;
    PerOperand<Source> _sources;
    alignas(64) std::array<uint8_t, storage_bytes> _storage;
};

} // namespace arm_compute::cpu
