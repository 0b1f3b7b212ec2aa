// The loops of depthwise convolution, pooling and Winograd's transforms. The last channels overlap those before them.
#include "src/cpu/simd/Floats.h"
#include "src/cpu/simd/LayerRoutines.h"

namespace arm_compute::simd::MUNTIN_LEVEL {
namespace layers {

using Channels = Pack<float, HWY_MAX(vector_bytes / sizeof(float), 8)>;
using Vector = Channels::Register;

template <typename P>
MUNTIN_INLINE void for_each_offset(size_t channels, auto visit) {
    for (size_t next = 0; next < channels; next += P::lanes) visit(HWY_MIN(next, channels - P::lanes) * sizeof(float));
}

/// Pixels that are taken together share each weight. `start` gives the first total, and `step` the function that folds
/// a tap in.
template <size_t Pixels>
MUNTIN_INLINE void fold_pixels(const Windows windows, auto start, auto step, auto finish) {
    for (size_t next = 0; next < windows.pixels; next += Pixels) {
        const size_t pixel = HWY_MIN(next, windows.pixels - Pixels);
        for_each_offset<Channels>(windows.channels, [&](size_t offset) MUNTIN_INLINE_LAMBDA {
            Channels totals[Pixels];
            unroll<Pixels>([&](size_t i) MUNTIN_INLINE_LAMBDA { totals[i] = start(offset); });
            const uint8_t *line = address(windows.from, 0, pixel) + offset;
            for (size_t y = 0; y < windows.height; ++y, line += windows.line_stride) {
                const uint8_t *tap = line;
                for (size_t x = 0; x < windows.width; ++x, tap += windows.tap_stride) {
                    const auto fold = step(offset, x, y);
                    unroll<Pixels>([&](size_t i) MUNTIN_INLINE_LAMBDA {
                        totals[i] =
                            fold(totals[i], load<Channels>(tap + static_cast<ptrdiff_t>(i) * windows.from.row_stride));
                    });
                }
            }
            unroll<Pixels>([&](size_t i) MUNTIN_INLINE_LAMBDA {
                store(finish(totals[i]), address(windows.to, 0, pixel + i) + offset);
            });
        });
    }
}

MUNTIN_INLINE void fold_windows(const Windows &windows, auto... functions) {
    windows.pixels >= 4 ? fold_pixels<4>(windows, functions...) : fold_pixels<1>(windows, functions...);
}

void weigh(const Windows &windows, const uint8_t *weights, ptrdiff_t line_stride, const uint8_t *biases) {
    const size_t tap_bytes = windows.channels * sizeof(float);
    const auto step = [=](size_t offset, size_t x, size_t y) MUNTIN_INLINE_LAMBDA {
        const Channels weight =
            load<Channels>(weights + static_cast<ptrdiff_t>(y) * line_stride + x * tap_bytes + offset);
        return [weight](const Channels &total, const Channels &value)
                   MUNTIN_INLINE_LAMBDA { return mul_add(value, weight, total); };
    };
    fold_windows(
        windows, [=](size_t offset) MUNTIN_INLINE_LAMBDA { return load<Channels>(biases + offset); }, step,
        [](const Channels &total) MUNTIN_INLINE_LAMBDA { return total; });
}

template <PoolingType Type>
void pool(const Windows &windows, float number) {
    constexpr bool is_max = Type == PoolingType::MAX;
    const auto fold = [](const Channels &total, const Channels &value) MUNTIN_INLINE_LAMBDA {
        return is_max                     ? max_or_nan(total, value)
               : Type == PoolingType::AVG ? total + value
                                          : mul_add(value, value, total);
    };
    fold_windows(
        windows, [=](size_t) MUNTIN_INLINE_LAMBDA { return splat<Channels>(is_max ? number : 0); },
        [=](size_t, size_t, size_t) MUNTIN_INLINE_LAMBDA { return fold; },
        [=](const Channels &total) MUNTIN_INLINE_LAMBDA {
            return is_max ? total : Type == PoolingType::AVG ? total * number : sqrt(total * number);
        });
}

/// Calls put(i, value) for each point along one side of a tile.
template <size_t Side>
MUNTIN_INLINE void spread(auto get, auto put) {
    const Vector a = get(0), b = get(1), c = get(2), d = get(3);
    if constexpr (Side == 2) {
        put(0, a - c), put(1, b + c), put(2, c - b), put(3, b - d);
    } else {
        const Vector e = get(4), f = get(5);
        const Vector even = mul_add(c, -4, e), odd = mul_add(b, -4, d), near_even = e - c, near_odd = d - b;
        put(0, mul_add(a - c, 4, near_even)), put(1, even + odd), put(2, even - odd);
        put(3, mul_add(near_odd, 2, near_even)), put(4, mul_add(near_odd, -2, near_even)),
            put(5, mul_add(near_odd, -4, f - d));
    }
}

/// Calls put(i, value) for each output along one side.
template <size_t Side>
MUNTIN_INLINE void collect(auto get, auto put) {
    const Vector b = get(1), c = get(2), d = get(3), sum = b + c, difference = b - c;
    if constexpr (Side == 2) {
        put(0, get(0) + sum), put(1, difference - d);
    } else {
        const Vector e = get(4), far_sum = d + e, far_difference = d - e;
        put(0, get(0) + sum + far_sum), put(1, mul_add(far_difference, 2, difference));
        put(2, mul_add(far_sum, 4, sum)), put(3, mul_add(far_difference, 8, difference) + get(5));
    }
}

template <size_t Side>
void to_points(uint8_t *points, ptrdiff_t stride, uint8_t *const *pixels, size_t channels) {
    constexpr size_t span = Side + 2;
    for_each_offset<Vector>(channels, [&](size_t offset) MUNTIN_INLINE_LAMBDA {
        Vector half[span][span];
        unroll<span>([&](size_t x) MUNTIN_INLINE_LAMBDA {
            spread<Side>([&](size_t y) MUNTIN_INLINE_LAMBDA { return load<Vector>(pixels[y * span + x] + offset); },
                         [&](size_t y, const Vector &value) MUNTIN_INLINE_LAMBDA { half[y][x] = value; });
        });
        uint8_t *to = points + offset;
        unroll<span>([&](size_t y) MUNTIN_INLINE_LAMBDA {
            spread<Side>([&](size_t x) MUNTIN_INLINE_LAMBDA { return half[y][x]; },
                         [&](size_t /*x*/, const Vector &value)
                             MUNTIN_INLINE_LAMBDA { store(value, std::exchange(to, to + stride)); });
        });
    });
}

template <size_t Side>
void to_pixels(uint8_t *const *pixels, const uint8_t *points, ptrdiff_t stride, const uint8_t *biases,
               size_t channels) {
    constexpr size_t span = Side + 2;
    for_each_offset<Vector>(channels, [&](size_t offset) MUNTIN_INLINE_LAMBDA {
        Vector half[span][Side];
        unroll<span>([&](size_t y) MUNTIN_INLINE_LAMBDA {
            collect<Side>(
                [&](size_t x) MUNTIN_INLINE_LAMBDA {
                    return load<Vector>(points + static_cast<ptrdiff_t>(y * span + x) * stride + offset);
                },
                [&](size_t x, const Vector &value) MUNTIN_INLINE_LAMBDA { half[y][x] = value; });
        });
        const Vector bias = load<Vector>(biases + offset);
        unroll<Side>([&](size_t x) MUNTIN_INLINE_LAMBDA {
            collect<Side>([&](size_t y) MUNTIN_INLINE_LAMBDA { return half[y][x]; },
                          [&](size_t y, const Vector &value)
                              MUNTIN_INLINE_LAMBDA { store(value + bias, pixels[y * Side + x] + offset); });
        });
    });
}

} // namespace layers

extern const LayerRoutines layer_routines{
    layers::Channels::lanes,
    layers::weigh,
    {layers::pool<PoolingType::MAX>, layers::pool<PoolingType::AVG>, layers::pool<PoolingType::L2>},
    {{{layers::to_points<2>, layers::to_pixels<2>}, {layers::to_points<4>, layers::to_pixels<4>}}}};

} // namespace arm_compute::simd::MUNTIN_LEVEL
