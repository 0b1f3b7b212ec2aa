// Prints docs/support.md: the types for which each function can be configured, on each back end.
#include "arm_compute/runtime/GPU/Function.h"
#include "arm_compute/runtime/NEON/NEOperator.h"
#include "tests/support/Catalogue.h"
#include "tests/support/IdleDevice.h"

#include <iostream>

using namespace arm_compute;
using namespace arm_compute::test;

namespace {

std::string types_of(const Entry &entry, const std::function<void(const Call &)> &configure) {
    const auto is_refused = [&](const Element &element) {
        bool is_valid = false;
        return !status_of([&] { is_valid = configure_if_valid(entry, element, configure); }) || !is_valid;
    };
    std::string list;
    for (auto [name, members] : all_families()) {
        if (members[0].channels == 2 && !entry.knows_complex) continue;
        const bool is_whole = std::erase_if(members, is_refused) == 0;
        if (is_whole) {
            list.append(", ").append(name);
        } else {
            for (const Element &member : members) list.append(", ").append(string_from_data_type(member.type));
        }
    }
    return list.empty() ? "none" : list.substr(2);
}

std::string escaped(const std::string &text) {
    std::string cell;
    for (const char letter : text) cell.append(letter == '|' || letter == '*' ? "\\" : "").push_back(letter);
    return cell;
}

} // namespace

int main() {
    std::cout << R"(# Functions and types

The input types that each function takes on each back end. `tests/checks/support_table.cpp` writes this page by
configuring every one. A function's C++ name has its back end's prefix, as in `NEAbsLayer`, `CLAbsLayer` and
`CUDAAbsLayer`. An OpenCL device without F64 takes F64 tensors only in the functions that just move elements.

| Word | Types |
|---|---|
| integers | U8, S8, U16, S16, U32, S32, U64, S64 |
| floats | F16, F32, F64 |
| quantised | QASYMM8, QASYMM8_SIGNED, QSYMM8, QSYMM16, QASYMM16 |
| complex | Two channels of F32 or F64 |

| Function | Python | Computes | CPU | OpenCL and CUDA |
|---|---|---|---|---|
)";
    IdleScheduler gpu;
    for (const Entry &entry : all_entries()) {
        const std::string on_cpu =
            types_of(entry, [&](const Call &call) { const NEOperator configured(entry.operation, call); });
        const std::string on_gpu =
            types_of(entry, [&](const Call &call) { const gpu::Operator configured(gpu, entry.operation, call); });
        std::cout << "| `" << entry.function << "` | " << (entry.python.empty() ? "" : "`" + entry.python + "`")
                  << " | " << escaped(entry.meaning) << " | " << on_cpu << " | "
                  << (on_gpu == on_cpu ? "the same" : on_gpu) << " |\n";
    }
}
