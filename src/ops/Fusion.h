// Several elementwise steps as one program with several outputs.
#pragma once

#include "arm_compute/core/Window.h"
#include "src/core/Walk.h"
#include "src/ops/Layout.h"
#include "src/ops/Roster.h"

#include <span>

namespace arm_compute::ops {

/// For each dimension of a window, the one of a tensor that runs along it.
using DimensionMap = std::array<size_t, MAX_DIMS>;
inline constexpr DimensionMap same_dimensions{0, 1, 2, 3, 4, 5};

/// What a kernel computes, if each element of its output comes from one element of each input.
struct Mapping {
    const Roster *roster;
    /// Null for a copy.
    const Program *program = nullptr;
    /// For a copy: where the input has each of the output's dimensions.
    DimensionMap source = same_dimensions;
};

/// A kernel of any back end that may merge with its neighbours.
class Mergeable {
public:
    virtual std::optional<Mapping> mapping() const = 0;

protected:
    ~Mergeable() = default;
};

/// For a move that is a plain copy, or that only interleaves or parts up to four channels.
std::optional<Mapping> mapping_of(const Move &move, const Roster &roster);

/// Its operands are the outputs, the inputs, and the program's constants other than numbers. A pack holds the outputs
/// from ACL_DST up, and the inputs by input_id().
struct Fused {
    Program program;
    TensorShape shape;
    /// In each element, unless the program takes them together.
    size_t channels = 1;
    /// For each operand.
    std::vector<DimensionMap> maps{};

    size_t outputs() const { return program.outputs.size(); }
    size_t tensors() const { return maps.size() + program.numbers - program.constants.size(); }
    const ITensor &tensor(const ITensorPack &pack, size_t operand) const;
    const Constant &constant(size_t operand) const { return program.constants[operand - tensors()]; }

    Window input_window(int id, const ITensorInfo &input, const Window &output) const;
    /// Those of its tensors.
    using Infos = std::array<const ITensorInfo *, WideWalk::operands>;
    Infos infos(const ITensorPack &pack) const;
    /// Visits the values in a window.
    WideWalk walk(Infos infos, const Window &window) const;
};

} // namespace arm_compute::ops
