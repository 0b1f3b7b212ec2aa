// Short cuts for a long way from one byte to another. Each is checked on all 256 bytes, so it keeps every bit.
#pragma once

#include "src/ops/Program.h"

#include <list>
#include <optional>

namespace arm_compute::cpu {

using ByteTable = std::array<uint8_t, 256>;

struct TunedProgram {
    ops::Program program;
    /// What the Lookups in the program point to.
    std::list<ByteTable> tables{};
};

/// One Lookup for a whole program, if that is quicker.
std::optional<TunedProgram> as_table(const ops::Program &program);

/// Takes a short cut for any part of a merged program. It keeps the operands.
TunedProgram with_byte_maps(const ops::Program &program);

} // namespace arm_compute::cpu
