// Runs an elementwise program over any walk. Copies are programs too.
#pragma once

#include "src/gpu/Device.h"
#include "src/gpu/kernels/Operands.h"
#include "src/ops/Program.h"

namespace arm_compute::gpu {

/// How many values of a size a work item takes at once.
size_t lanes_for(const DeviceTraits &device, size_t value_size);
/// The shortest axis that is worth taking lanes from.
inline size_t enough_for(size_t lanes) { return std::min<size_t>(lanes, 16); }
/// Neighbouring items of a GPU run in step, 32 at most, and their accesses merge if those are adjacent.
inline constexpr uint32_t log_of_warp = 5;

/// Whether a view can be read or written in whole packs, if its lanes are `step` bytes apart, and an item's packs
/// `jump`.
bool is_packed(const Grid &grid, size_t view, const Memory &memory, int64_t step, size_t value_size, size_t lanes,
               int64_t jump = 0);

/// Copies values of a type's size, whatever they are.
ops::Program copying(DataType type);

class Mapper {
public:
    static constexpr size_t most_operands = Grid::most_operands;

    Mapper(Device &device, const ops::Program &program);

    /// The operands are the outputs and then the program's inputs. The constants' locations may be left out.
    void run(const WideWalk &walk, std::array<Location, most_operands> operands) const;
    void run(const Walk &walk, const PerOperand<Location> &operands) const {
        run(WideWalk(walk), {operands[0], operands[1], operands[2], operands[3]});
    }

private:
    Device &_device;
    /// Of each operand's values.
    std::vector<size_t> _sizes;
    size_t _lanes, _views;
    bool _only_copies;
    std::vector<uint8_t> _parameters;
    const Entry *_entry;
    std::vector<std::unique_ptr<Memory>> _constants;
};

} // namespace arm_compute::gpu
