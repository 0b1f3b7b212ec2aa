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

/// The filters that have a loop of their own, for U8.
enum class Square { Gaussian3, Gaussian5, Box3, SobelX, SobelY, Least3, Least5, Greatest3, Greatest5, Median3 };

/// `band_rows` consecutive rows. Each output row is the one whose window ends at that input row.
struct Band {
    const uint8_t *from[4];
    uint8_t *to[4];
};

/// A vector that reaches past a side of its row. Each 16 bytes are picked from a load at their own offset.
struct Side {
    int32_t offsets[4];
    /// Where the high bit is set, the byte is the constant.
    uint8_t indices[64], constants[64];
};

/// `sides` has one for each column of the window but the middle: those on the left for the first vector, and then those
/// on the right for the last. `line` is what one band leaves for the next.
using SquareLoop = void (*)(const Band &band, const Side *sides, uint8_t *line, size_t channels, size_t count);

/// Picks a pair of bytes from a row for each output value, and says how far to go from the first to the second.
/// Each 8 values take `loads` loads. Entries are in the order in which sample() wants them; see Sampler.
struct SampleTable {
    size_t loads;
    const int32_t *offsets;
    /// 16 for each offset, as pairs; or with loads of 32 bytes, the firsts and then the seconds. Those that another
    /// load supplies have the high bit set.
    const uint8_t *indices;
    const int16_t *fractions;
    /// If all fractions are whole 64ths, each 8 are given as the weights of their 16 bytes, in the order of the
    /// indices.
    bool has_weights;
};

/// Two rows of bytes, and how far to go from the upper to the lower. Fractions have 15 bits.
struct RowPair {
    const uint8_t *upper;
    const uint8_t *lower;
    int16_t fraction;
};

/// `shift` is added to each index.
using SampleLoop = void (*)(uint8_t *to, const SampleTable &table, const RowPair &rows, size_t shift, size_t count);

using ops::level_bits;

/// The rows of a YUV frame that share their chroma, and where they go. For 4:2:0 there are two, which may be the same.
/// Components that share a plane have their own first bytes there.
struct YuvRows {
    const uint8_t *y[2], *u, *v;
    uint8_t *to[2];
};

/// An even number of pixels.
using YuvLoop = void (*)(const YuvRows &rows, const ops::YuvToRgb &factors, size_t pixels);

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
    size_t band_rows;
    /// The bytes in each load of a SampleTable.
    size_t sampled_bytes;

    MixLoop (*find_mix)(const ops::Mix &mix);
    SquareLoop (*find_square)(Square square);
    /// Adds a line of S16 to the totals, which are in whole vectors of bytes, and writes their scaled values as bytes.
    void (*add_to_means)(uint8_t *to, int32_t *totals, const uint8_t *changes, float scale, size_t count);
    /// to[i] is the sum of weights[k * count + i] * from[indices[k * count + i]], leaving out weights of 0.
    void (*gather)(float *to, const float *from, const int32_t *indices, const float *weights, size_t taps,
                   size_t count);
    /// The loop writes bytes or else levels.
    SampleLoop (*find_sample)(const SampleTable &table, bool as_levels, bool reads_lower_row);
    /// Any number of pixels.
    void (*warp)(uint8_t *to, const WarpSource &source, const WarpLine &line, size_t pixels);

    /// To 3 or 4 channels.
    YuvLoop (*find_yuv_to_rgb)(const ops::FrameLayout &from, const ops::FrameLayout &to);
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
    /// The first three of each pixel's four levels, for any number of pixels, rounded up to vectors.
    void (*split_pixels)(const std::array<int16_t *, 3> &lines, const int16_t *pixels, size_t count);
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
