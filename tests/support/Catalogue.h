// Every function, and a way to configure each on any type.
#pragma once

#include "arm_compute/core/Operation.h"

#include <functional>

namespace arm_compute::test {

struct Element {
    DataType type;
    size_t channels = 1;
};

struct Family {
    const char *name;
    std::vector<Element> members;
};

/// Integers, floats, quantised values and complex numbers.
std::vector<Family> all_families();

struct Entry {
    std::string function;
    std::string python;
    std::string meaning;
    Operation operation;
    size_t inputs = 1;
    /// Whether two channels mean a complex number to it, and not just two values.
    bool knows_complex = false;
    DataType output = DataType::UNKNOWN;
};

std::vector<Entry> all_entries();

/// Whether the GPU back ends have it.
bool runs_on_gpus(const Entry &entry);

/// Calls `configure` with small tensors of such elements, and returns true; unless the operation refuses them.
bool configure_if_valid(const Entry &entry, const Element &element, const std::function<void(const Call &)> &configure);

} // namespace arm_compute::test
