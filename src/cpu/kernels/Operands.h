// Finds the memory of a CPU kernel's tensors, at each run.
#pragma once

#include "src/core/Overlap.h"
#include "src/core/Walk.h"
#include "src/cpu/simd/Routines.h"
#include "src/ops/Roster.h"

namespace arm_compute::cpu {

static_assert(max_operands == simd::max_loop_operands);

/// The tensors of one run.
struct BoundOperands {
    /// data is each tensor's first element; the strides are for the kernel to fill in.
    PerOperand<simd::Plane> planes;
    PerOperand<const ITensorInfo *> infos;
    /// Whether the output is also an input.
    bool is_in_place = false;
    /// Whether every tensor has the strides that it was configured with.
    bool is_as_configured = true;
    /// Whether the output is a band of a pipeline, and so is read soon.
    bool writes_band = false;
};

class Operands {
public:
    using Rules = ops::Roster::Rules;

    /// Covers the output, and `inputs` of the call's inputs from `first_input` on.
    Operands(const Call &call, const Rules &rules, size_t first_input, size_t inputs);
    Operands(const Call &call, const Rules &rules) : Operands(call, rules, 0, call.inputs.size()) {}

    size_t size() const { return _count; }
    const ops::Roster &roster() const { return _roster; }
    PerOperand<const ITensorInfo *> infos() const;

    /// Throws if a tensor is missing, has no memory, differs from its info in more than strides, or overlaps the
    /// output.
    BoundOperands bind(const ITensorPack &tensors) const;

    /// The usual case of bind(), in few instructions: the pack lists the output and then the inputs, every tensor is
    /// just as configured, and no input is near the output. Sets the planes' data, or returns false. Only for operands
    /// that start with the call's first input.
    template <size_t Count>
    [[gnu::always_inline]] bool bind_quickly(const ITensorPack &tensors, simd::Plane *planes) const {
        const ITensorPack::PackElement *given = tensors.begin();
        if (tensors.size() < Count) return false;
        uintptr_t output = 0;
#pragma GCC unroll 4
        for (size_t i = 0; i < Count; ++i) {
            const Expected &expected = _expected[i];
            const ITensor *tensor = i == 0 ? given[i].tensor : given[i].ctensor;
            if (given[i].id != (i == 0 ? ACL_DST : input_id(i - 1)) || tensor == nullptr) return false;
            uint8_t *buffer = tensor->buffer_if_stamped(expected.stamp);
            if (buffer == nullptr) return false;
            planes[i].data = buffer + expected.offset;
            if (i == 0) output = reinterpret_cast<uintptr_t>(buffer);
            if (i > 0 && reinterpret_cast<uintptr_t>(buffer) - output + expected.near_start < expected.near_length)
                return false;
        }
        return true;
    }

private:
    struct Expected {
        uint64_t stamp;
        size_t offset;
        /// Buffers overlap if their distance plus near_start is below near_length.
        size_t near_start;
        size_t near_length;
    };

    PerOperand<Expected> _expected{};
    size_t _count;
    ops::Roster _roster;
};

} // namespace arm_compute::cpu
