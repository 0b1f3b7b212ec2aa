#include "src/cpu/kernels/Converter.h"

#include "src/cpu/kernels/ActiveRoutines.h"
#include "src/cpu/kernels/ProgramRunner.h"

namespace arm_compute::cpu {

Converter::Converter(const ops::Program &program)
    : _routines(active_routines()), _value_size(data_size_from_type(program.inputs[0])) {
    if (!program.instructions.empty()) _program.emplace(program);
}

void Converter::run(const simd::Plane &to, const simd::Plane &from, size_t columns, size_t rows) const {
    if (!_program) {
        _routines.copy(to, from, columns, rows, _value_size, simd::Stores::Cached);
        return;
    }
    ProgramRunner::Storage storage;
    ProgramRunner runner(*_program, storage, false, simd::Stores::Cached);
    if (columns < _program->lanes && rows > columns && std::abs(to.row_stride) < std::abs(to.column_stride)) {
        // NOLINTNEXTLINE(readability-suspicious-call-argument): turned planes swap their columns and rows
        runner.run(std::array{turned(to), turned(from)}.data(), rows, columns);
    } else {
        runner.run(std::array{to, from}.data(), columns, rows);
    }
}

} // namespace arm_compute::cpu
