// Included by every file that is compiled once for each instruction set. The build names the level in MUNTIN_LEVEL.
//
// The linker keeps any one copy of an inline function, so a copy built for a high level could reach a low CPU.
// Everything here therefore lives in the level's own namespace, and the build renames Highway's to match.
#pragma once

#include "src/cpu/simd/Routines.h"

#include <hwy/highway.h>

static_assert(HWY_STATIC_TARGET == MUNTIN_HIGHWAY_TARGET, "a missing compiler flag has selected a lower target");

#define MUNTIN_INLINE [[gnu::always_inline]] inline
#define MUNTIN_INLINE_LAMBDA __attribute__((always_inline))

namespace arm_compute::simd::MUNTIN_LEVEL {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr size_t vector_bytes = HWY_MAX_BYTES;

/// Calls body(index) for each index below Count, unrolled, with the index as a compile-time constant.
template <size_t Count, typename Body>
MUNTIN_INLINE void unroll(Body body) {
    [&]<size_t... Index>(std::index_sequence<Index...>) MUNTIN_INLINE_LAMBDA {
        (body(std::integral_constant<size_t, Index>()), ...);
    }(std::make_index_sequence<Count>());
}

// Memory is accessed as bytes, which need no alignment and may hold any type.
template <typename Tag>
MUNTIN_INLINE hn::Vec<Tag> load_vector(Tag tag, const uint8_t *from) {
    return hn::BitCast(tag, hn::LoadU(hn::Repartition<uint8_t, Tag>(), from));
}

template <typename Vector>
MUNTIN_INLINE void store_vector(Vector vector, uint8_t *to) {
    const hn::Repartition<uint8_t, hn::DFromV<Vector>> bytes;
    hn::StoreU(hn::BitCast(bytes, vector), bytes, to);
}

/// `to` must be aligned to the vector. Other threads see the store only after finish_streaming().
template <typename Vector>
MUNTIN_INLINE void stream_vector(Vector vector, uint8_t *to) {
    const hn::Repartition<uint8_t, hn::DFromV<Vector>> bytes;
    hn::Stream(hn::BitCast(bytes, vector), bytes, to);
}

LoopInfo find_activation_loop(const LoopKey &key);
LoopInfo find_arithmetic_loop(const LoopKey &key);
LoopInfo find_bit_loop(const LoopKey &key);
LoopInfo find_cast_loop(const LoopKey &key);
LoopInfo find_comparison_loop(const LoopKey &key);
LoopInfo find_complex_loop(const LoopKey &key);
LoopInfo find_division_loop(const LoopKey &key);
LoopInfo find_elementary_loop(const LoopKey &key);
LoopInfo find_lookup_loop(const LoopKey &key);
LoopInfo find_power_loop(const LoopKey &key);
LoopInfo find_quantized_loop(const LoopKey &key);

extern const std::array<ChainInfo, 3> chains;

ReduceLoops find_reduction(ReductionOperation op, DataType type);
SoftmaxLoops find_softmax(DataType type, bool is_log);

void copy(const Plane &to, const Plane &from, size_t columns, size_t rows, size_t element_size, Stores stores);
/// copy(), where `to` is contiguous along its rows and `from` along its columns. False if the size is not one
/// that it handles.
bool transpose(const Plane &to, const Plane &from, size_t columns, size_t rows, size_t element_size, Stores stores);
/// copy(), between two to four interleaved channels and a line for each, or from one line to every channel. False if
/// the planes are not like that.
bool copy_channels(const Plane &to, const Plane &from, size_t columns, size_t rows, size_t element_size, Stores stores);

struct Corner {
    size_t columns, rows;
};
/// copy() of three-byte elements to contiguous rows. Returns the part that is done, which may be none.
Corner copy_triples(const Plane &to, const Plane &from, size_t columns, size_t rows);

/// Calls visitor(T()) with the unsigned type of `size` bytes, or returns false if there is none.
template <typename Visitor>
MUNTIN_INLINE bool visit_size(size_t size, Visitor visitor) {
    switch (size) {
    case 1: return visitor(uint8_t{});
    case 2: return visitor(uint16_t{});
    case 4: return visitor(uint32_t{});
    case 8: return visitor(uint64_t{});
    default: return false;
    }
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
