// The inner loops of image functions. Each takes a row of adjacent values, of at least `shortest_row` unless it says
// otherwise, and does not write where it reads.
#pragma once

#include "src/ops/image/Color.h"
#include "src/ops/image/Mix.h"

namespace arm_compute::simd {

/// The numbers of an ops::Mix.
struct Taps {
    size_t lines;
    const float *real = nullptr;
    const int16_t *whole = nullptr;
    unsigned int divisor = 1;
    /// The bytes between the lines that Sort gives.
    size_t plane_stride = 0;
};

using MixLoop = void (*)(uint8_t *to, const uint8_t *const *lines, const Taps &taps, size_t count);

/// Picks a pair of bytes from a row for each output value, and says how far to go from the first to the second.
/// Each 8 values take `loads` loads of 16 bytes. Entries are in the order in which sample() wants them; see Sampler.
struct SampleTable {
    size_t loads;
    const int32_t *offsets;
    /// 16 for each offset. Those that another load supplies have the high bit set.
    const uint8_t *indices;
    const int16_t *fractions;
};

/// Two rows of bytes, and how far to go from the upper to the lower. Fractions have 15 bits.
struct RowPair {
    const uint8_t *upper;
    const uint8_t *lower;
    int16_t fraction;
};

using ops::level_bits;

/// A row of a YUV frame. Components that share a plane have their own first bytes there.
struct YuvRow {
    const uint8_t *y, *u, *v;
    /// The bytes from one chroma sample to the next: 1, 2 or 4.
    size_t chroma_step;
};

/// Bytes in 1 to 4 channels.
struct WarpSource {
    const uint8_t *data;
    ptrdiff_t channel_stride, pixel_stride, row_stride;
    int width, height;
    size_t channels;
    Border border;
    bool is_nearest;
};

/// Output pixel i comes from (x, y) / w, each of which is start + i * step.
struct WarpLine {
    std::array<double, 3> start, step;
};

struct Gradients {
    int16_t *dx, *dy, *magnitude;
};

inline constexpr uint8_t weak_edge = 1;
inline constexpr uint8_t strong_edge = 2;

struct ImageRoutines {
    size_t vector_bytes;
    size_t shortest_row;

    MixLoop (*find_mix)(const ops::Mix &mix);
    /// to[i] is the sum of weights[k * count + i] * from[indices[k * count + i]], leaving out weights of 0.
    void (*gather)(float *to, const float *from, const int32_t *indices, const float *weights, size_t taps,
                   size_t count);
    /// Writes bytes or else levels. `shift` is added to each index.
    void (*sample)(uint8_t *to, bool as_levels, const SampleTable &table, const RowPair &rows, size_t shift,
                   size_t count);
    /// Any number of pixels.
    void (*warp)(uint8_t *to, const WarpSource &source, const WarpLine &line, size_t pixels);

    /// An even number of pixels, to 3 or 4 channels.
    void (*yuv_to_rgb)(uint8_t *to, size_t channels, bool is_blue_first, const YuvRow &row,
                       const ops::YuvToRgb &factors, size_t pixels);
    /// Three lines of levels, in place. `count` is a multiple of shortest_row.
    void (*yuv_levels_to_rgb)(const std::array<int16_t *, 3> &lines, const ops::YuvToRgb &factors, size_t count);
    /// From 1, 3 or 4 channels to 3 or 4. A new fourth is 255.
    void (*reorder)(uint8_t *to, size_t to_channels, const uint8_t *from, size_t from_channels, bool swaps,
                    size_t pixels);
    void (*project)(uint8_t *to, const uint8_t *from, size_t channels, const ops::Projection &projection,
                    size_t pixels);
    /// level * scale + offset, as U8, S8, F16 or F32.
    void (*normalise)(uint8_t *to, DataType type, const int16_t *levels, float scale, float offset, size_t count);

    /// Writes both bytes of each pair, as levels.
    void (*split_pairs)(int16_t *first, int16_t *second, const SampleTable &table, const uint8_t *row, size_t count);
    /// The rows have a pixel more at each side.
    void (*differentiate)(const Gradients &to, const std::array<const uint8_t *, 3> &rows, size_t count);
    /// Writes 0, weak_edge or strong_edge. The magnitudes have one more at each side.
    void (*mark_ridges)(uint8_t *to, const Gradients &row, const int16_t *above, const int16_t *below, int16_t low,
                        int16_t high, size_t count);
    /// Keeps 255, and clears the rest. `to` may be `from`.
    void (*keep_edges)(uint8_t *to, const uint8_t *from, size_t count);
    /// Any number of U32: those above, plus the running sum of the row. `to` may be `above`.
    void (*integrate)(uint8_t *to, const uint8_t *above, const uint8_t *row, size_t count);
    /// For shortest_row descriptors, with byte i of each in row i. Writes only if some distance is below `to_beat`.
    bool (*measure_distances)(uint16_t *distances, const uint8_t *columns, const uint8_t *query, size_t length,
                              uint16_t to_beat);
};

} // namespace arm_compute::simd
