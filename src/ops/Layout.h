// What the operations that only move elements mean.
#pragma once

#include "arm_compute/core/Operation.h"
#include "arm_compute/core/Window.h"
#include "src/core/Walk.h"
#include "src/ops/Program.h"

namespace arm_compute::ops {

/// A box of the output, and where its elements come from.
struct Piece {
    /// In place of an input: every element is the move's constant.
    static constexpr size_t constant = SIZE_MAX;

    Window box;
    size_t input = 0;
    /// The input's element for the box's first.
    Coordinates origin{};
    /// A step along output dimension i is steps[i] along input dimension source[i].
    std::array<size_t, MAX_DIMS> source{0, 1, 2, 3, 4, 5};
    std::array<int, MAX_DIMS> steps{1, 1, 1, 1, 1, 1};

    /// The part of the piece within an output window, if there is one.
    std::optional<Piece> within(const Window &window) const;
    /// Visits its elements in the output and in its input, which is null for the constant.
    Walk walk(const ITensorInfo &to, const ITensorInfo *from) const;
};

/// An operation as pieces that together cover the output once.
struct Move {
    TensorInfo output;
    std::vector<Piece> pieces;
    /// One element.
    std::vector<uint8_t> constant{};
    /// For each input that must be requantised on the way, a program with instructions.
    std::vector<Program> conversions{};

    /// The part of an input that an output window reads.
    Window input_window(int id, const Window &window) const;
};

/// The input's elements, in order, in another shape.
struct Reflow {
    TensorInfo output;
};

Move lower(const op::Permute &permute, const Call &call);
Move lower(const op::Fill &fill, const Call &call);
Move lower(const op::Concatenate &concatenate, const Call &call);
Move lower(const op::Slice &slice, const Call &call);
Move lower(const op::StridedSlice &slice, const Call &call);
Move lower(const op::Pad &pad, const Call &call);
Move lower(const op::Orient &orient, const Call &call);
Reflow lower(const op::Reshape &reshape, const Call &call);

} // namespace arm_compute::ops
