// Puts a kernel's source together, from the files of src/gpu/source and from programs. Only types and ops go into the
// text. Every number that a user chose is an argument, so it never becomes code.
#pragma once

#include "arm_compute/core/GPU/Driver.h"
#include "src/gpu/Grid.h"
#include "src/ops/Program.h"

#include <map>
#include <set>

namespace arm_compute::gpu {

/// A type's name in the source, such as f32.
std::string name_of(DataType type);
/// The lowest or highest value of a type, as source. For floats it is infinite.
std::string end_of_range(DataType type, bool is_high);

/// The bytes that a pack moves at a time, which its address must be a multiple of. A CPU's compiler joins units itself.
size_t unit_of_pack(const DeviceTraits &device, size_t bytes);

/// A type of the source, and its size.
struct Element {
    std::string name;
    size_t bytes;
};

/// The type of a program's value, complex or not.
Element element_of(const ops::Program &program, ops::Value value);

class Source {
public:
    using Words = std::map<std::string, std::string, std::less<>>;

    /// A work item takes `lanes` values at once.
    Source(const DeviceTraits &device, size_t lanes, size_t views = Grid::usual_views);

    /// Adds text with some words replaced. The word for T also replaces the end of each name such as load_T.
    void add(std::string_view code, const Words &words = {});
    /// Adds Pack, load and store for a type, once.
    void add_packs(const Element &element);
    /// Adds a function that takes Parameters and then the program's inputs, less its numbers. It returns the output, or
    /// with `gives_all` a struct Results of at0, at1 and so on.
    void add_function(const std::string &name, const ops::Program &program, bool gives_all = false);

    std::string code() const;
    /// The value of the struct Parameters.
    std::vector<uint8_t> parameters() const;

private:
    std::string expression(const ops::Program &program, const ops::Instruction &instruction);
    void need_helpers(DataType type);
    /// Adds a member to Parameters, and returns how to read it.
    std::string parameter(DataType type, double real, int64_t integer);
    std::string parameter(DataType type, const void *bytes);

    const DeviceTraits &_device;
    size_t _lanes;
    std::string _head;
    std::string _members;
    std::string _body;
    std::vector<uint8_t> _parameters;
    std::set<std::string> _declared;
};

} // namespace arm_compute::gpu
