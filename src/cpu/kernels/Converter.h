#pragma once

#include "src/cpu/kernels/CompiledProgram.h"

#include <optional>

namespace arm_compute::cpu {

/// Moves values between two planes that do not overlap, through a program of one input. One without instructions
/// copies.
class Converter {
public:
    explicit Converter(const ops::Program &program);

    bool only_copies() const { return !_program; }
    /// Roughly the cycles for one value, beyond those of a copy.
    float cost() const { return _program ? _program->cost : 0; }
    void run(const simd::Plane &to, const simd::Plane &from, size_t columns, size_t rows) const;

private:
    const simd::Routines &_routines;
    size_t _value_size;
    std::optional<CompiledProgram> _program;
};

} // namespace arm_compute::cpu
