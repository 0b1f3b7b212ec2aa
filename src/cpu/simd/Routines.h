// The inner loops, as the kernels see them: functions on pointers and strides, one set for each instruction set.
// They need no alignment, and touch no byte outside the elements that they are given.
#pragma once

#include "src/core/Arithmetic.h"
#include "src/ops/Program.h"

#include <cstddef>
#include <cstdint>
#include <span>

namespace arm_compute::simd {

/// Elements in two dimensions. Strides are in bytes.
struct Plane {
    uint8_t *data;
    ptrdiff_t column_stride;
    ptrdiff_t row_stride;
};

[[gnu::always_inline]] inline uint8_t *address(const Plane &plane, size_t column, size_t row) {
    return plane.data + static_cast<ptrdiff_t>(column) * plane.column_stride +
           static_cast<ptrdiff_t>(row) * plane.row_stride;
}

/// The plane that starts at another's element.
[[gnu::always_inline]] inline Plane moved(const Plane &plane, size_t column, size_t row) {
    return {address(plane, column, row), plane.column_stride, plane.row_stride};
}

/// The plane whose rows are another's columns.
[[gnu::always_inline]] inline Plane turned(const Plane &plane) {
    return {plane.data, plane.row_stride, plane.column_stride};
}

/// Streaming stores write whole aligned cache lines without reading them first. Arm cores do that unasked.
enum class Stores { Cached, Streaming };
#ifdef __x86_64__
inline constexpr bool can_stream = true;
#else
inline constexpr bool can_stream = false;
#endif

/// Lets other threads see this one's streaming stores. It is slow, so loops leave it to their caller.
[[gnu::always_inline]] inline void finish_streaming() {
#ifdef __x86_64__
    __builtin_ia32_sfence();
#endif
}

/// The most operands of one op, the result included.
inline constexpr size_t max_loop_operands = 4;

/// Runs one op on rows of at least a group of lanes. planes[0] is the result. Each plane's values are adjacent, or else
/// its column stride is 0 and its row starts with a whole group to repeat. A last group that is not whole overlaps the
/// one before; without one, the result may be an operand. To stream, rows are whole groups and start at a cache line.
using Loop = void (*)(const Plane *planes, size_t columns, size_t rows, const ops::Parameters &parameters,
                      Stores stores);

struct LoopKey {
    ElementwiseOp op;
    /// The last operand's type.
    DataType operand;
    DataType result;
};

struct LoopInfo {
    /// Null if this instruction set has no such loop.
    Loop run = nullptr;
    /// The lanes in a group: a power of two, up to max_group_lanes.
    size_t lanes = 0;
    /// For a second operand of one value a row, which it keeps in a register. Only the quickest ops have this.
    Loop run_by_number = nullptr;
};

inline constexpr size_t max_group_lanes = 128;

/// A chain keeps a group of values in registers, and takes it through a list of links.
struct LinkKind {
    enum class Role : uint8_t {
        /// The group becomes what the op makes of a plane.
        Load,
        /// The op takes the group first, or second, and any other operand from a plane.
        First,
        Second,
        /// A plane gets what the op makes of the group.
        Store,
    };

    Role role;
    ElementwiseOp op;
    /// Of the plane.
    DataType type;
    bool operator==(const LinkKind &) const = default;
};

struct Link {
    /// Its index among the chain's kinds.
    uint32_t kind;
    uint32_t plane;
    /// Whether a column stride of 0 means one value, for a second operand; whether it may stream, for a store.
    bool may_be_number, may_stream;
    ops::Parameters parameters;
};

inline constexpr size_t max_links = 48;
inline constexpr size_t max_chain_lanes = 256;

struct ChainInfo {
    /// As a Loop does. A plane with a column stride of 0 may also hold a group between two links.
    void (*run)(const Link *links, size_t count, const Plane *planes, size_t columns, size_t rows, Stores stores);
    /// Of the group.
    DataType type;
    size_t lanes;
    std::span<const LinkKind> kinds;
};

/// Rows of adjacent values, to be reduced.
struct Block {
    const uint8_t *data;
    ptrdiff_t row_stride;
    size_t columns;
    size_t rows;
    /// The index that an argmin or argmax gives for the first value, and its step along the reduced direction.
    int64_t first_index;
    int64_t index_step;
    /// Whether the totals hold nothing yet.
    bool is_first;
    /// If not 0, rows that are folded along all go to the first total, and their indices are this far apart.
    int64_t row_index_step = 0;
};

/// A running result for each output: values of the type that ops::total_type() gives, and any indices.
struct Totals {
    void *values;
    int64_t *indices;
};

/// The most outputs of one call that works across rows.
inline constexpr size_t max_across_columns = 1024;

struct ReduceLoops {
    /// Folds each row, of one to `most_steps` groups, into its own total. It need not be whole groups.
    void (*along)(const Totals &totals, const Block &block) = nullptr;
    /// Folds each column, of up to `most_steps` rows, into its own total. The columns are whole groups.
    void (*across)(const Totals &totals, const Block &block) = nullptr;
    void (*merge)(const Totals &totals, const Totals &others, size_t count) = nullptr;
    size_t lanes = 0;
    /// More steps than this would overflow a lane, or round a sum too coarsely.
    size_t most_steps = 0;
};

struct SoftmaxLoops {
    /// `to` may be `from`. Their rows hold adjacent values.
    using Loop = void (*)(const Plane &to, const Plane &from, size_t columns, size_t rows, double beta);

    /// Normalises each row, of at least a group.
    Loop along = nullptr;
    /// Normalises each column. The columns are whole groups.
    Loop across = nullptr;
    size_t lanes = 0;
};

struct Routines {
    size_t vector_bytes;
    LoopInfo (*find_loop)(const LoopKey &key);
    const std::array<ChainInfo, 3> &chains;
    ReduceLoops (*find_reduction)(ReductionOperation op, DataType type);
    SoftmaxLoops (*find_softmax)(DataType type, bool is_log);
    /// Copies between planes that do not overlap, whatever their strides.
    void (*copy)(const Plane &to, const Plane &from, size_t columns, size_t rows, size_t element_size, Stores stores);
};

} // namespace arm_compute::simd
