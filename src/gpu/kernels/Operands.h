// Finds the memory of a GPU kernel's tensors, at each run.
#pragma once

#include "arm_compute/core/GPU/Driver.h"
#include "src/core/Walk.h"
#include "src/ops/Roster.h"

namespace arm_compute::gpu {

/// A byte in a device's memory.
struct Location {
    const Memory *memory = nullptr;
    int64_t offset = 0;

    uint64_t address() const { return memory->facts().address + static_cast<uint64_t>(offset); }
};

/// The tensors of one run.
struct BoundOperands {
    /// Each tensor's first element.
    PerOperand<Location> locations;
    PerOperand<const ITensorInfo *> infos{};
    /// Which inputs are the output.
    PerOperand<bool> is_in_place{};
};

/// Whether every value starts at a multiple of its size, as a GPU needs, if the buffer starts at `address`.
bool is_aligned(const ITensorInfo &info, uint64_t address = 0);

/// Throws unless a kernel of the driver can use the tensor as that operand.
const Memory &memory_of(const ITensor &tensor, const Driver &driver, const ops::Roster &roster, size_t operand);

class Operands {
public:
    using Rules = ops::Roster::Rules;

    /// Covers the output, and `inputs` of the call's inputs from `first_input` on.
    Operands(const Driver &driver, const Call &call, const Rules &rules, size_t first_input, size_t inputs)
        : _driver(driver), _roster(call, rules, first_input, inputs) {}
    Operands(const Driver &driver, const Call &call, const Rules &rules)
        : Operands(driver, call, rules, 0, call.inputs.size()) {}

    const ops::Roster &roster() const { return _roster; }

    /// Throws what the CPU's would, and also if a tensor is mapped or is not on this device.
    BoundOperands bind(const ITensorPack &tensors) const;

private:
    const Driver &_driver;
    ops::Roster _roster;
};

} // namespace arm_compute::gpu
