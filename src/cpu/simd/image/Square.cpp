// The usual 3 x 3 and 5 x 5 filters, in one pass that reads each row once. A pack holds the same columns of a band's
// rows, so mixing along the rows works on whole packs, and mixing down the columns only renames registers. What a band
// needs of the rows above it was left in a line of memory by the band before.
#include "src/cpu/simd/image/Rows.h"

namespace arm_compute::simd::MUNTIN_LEVEL {
namespace {

using BandBytes = Pack<uint8_t, band_rows * vector_bytes>;
/// In the order of spread().
using BandWords = BandBytes::With<int16_t>;

/// The same values a row higher. Each call has its own place in the line of memory.
class Above {
public:
    MUNTIN_INLINE explicit Above(uint8_t *line) : _next(line) {}

    template <AnyPack P>
    MUNTIN_INLINE P operator()(const P &rows) {
        using Row = Pack<typename P::Lane, vector_bytes>;
        const Row kept = load<Row>(_next);
        store(
            assemble<Row>([&](size_t i) MUNTIN_INLINE_LAMBDA { return rows.parts[P::registers - Row::registers + i]; }),
            _next);
        _next += sizeof(Row);
        return assemble<P>([&](size_t i) MUNTIN_INLINE_LAMBDA {
            return i < Row::registers ? kept.parts[i % Row::registers]
                                      : rows.parts[(i - Row::registers) % P::registers];
        });
    }

    /// Each row and the two above it. Pairs of rows share the first two, so work on those is done once for both.
    template <AnyPack P>
    MUNTIN_INLINE std::array<P, 3> three(const P &rows) {
        const P one_up = (*this)(rows);
        const P two_up = (*this)(one_up);
        const auto by_row = [](const P &even, const P &odd) MUNTIN_INLINE_LAMBDA {
            return assemble<P>([&](size_t i) MUNTIN_INLINE_LAMBDA {
                return (i / sizeof(typename P::Lane) % 2 == 0 ? even : odd).parts[i];
            });
        };
        return {by_row(rows, one_up), by_row(one_up, two_up), by_row(two_up, rows)};
    }

    MUNTIN_INLINE uint8_t *next() const { return _next; }

private:
    uint8_t *_next;
};

/// The sum of the weights times tap(0), tap(1) and so on. They are symmetric with 1 at the ends, or else -1, 0 and 1.
template <int First, int... Rest>
MUNTIN_INLINE BandWords weighed(auto tap) {
    constexpr size_t last = sizeof...(Rest);
    static constexpr int weights[] = {First, Rest..., 0};
#if HWY_TARGET_IS_NEON
    const auto half = [](const BandBytes &bytes, size_t i) MUNTIN_INLINE_LAMBDA {
        return i % 2 == 0 ? vget_low_u8(bytes.parts[i / 2].raw) : vget_high_u8(bytes.parts[i / 2].raw);
    };
    using Sums = BandWords::With<uint16_t>;
    const auto joined = [&](const BandBytes &left, const BandBytes &right) MUNTIN_INLINE_LAMBDA {
        return assemble<Sums>([&](size_t i) MUNTIN_INLINE_LAMBDA {
            return hn::Vec128<uint16_t>(First > 0 ? vaddl_u8(half(right, i), half(left, i))
                                                  : vsubl_u8(half(right, i), half(left, i)));
        });
    };
    Sums sum = joined(tap(0), tap(last));
    if constexpr (weights[last / 2] != 0) {
        const BandBytes middle = tap(last / 2), weight = splat<BandBytes>(weights[last / 2]);
        sum = assemble<Sums>([&](size_t i) MUNTIN_INLINE_LAMBDA {
#if HWY_ARCH_ARM_A64 // GCC 12 would move the upper half first
            if (i % 2 != 0)
                return hn::Vec128<uint16_t>(
                    vmlal_high_u8(sum.parts[i].raw, middle.parts[i / 2].raw, weight.parts[0].raw));
#endif
            return hn::Vec128<uint16_t>(vmlal_u8(sum.parts[i].raw, half(middle, i), half(weight, i)));
        });
    }
    if constexpr (last == 4) sum = sum + joined(tap(1), tap(3)) * weights[1];
    return bits_as<int16_t>(sum);
#else
    const auto pair = [&](size_t first, size_t second) MUNTIN_INLINE_LAMBDA {
        const BandBytes a = tap(first), b = second > last ? a : tap(second);
        return assemble<BandWords>([&](size_t i) MUNTIN_INLINE_LAMBDA {
            const auto pairs = i % 2 == 0 ? hn::InterleaveLower(ByteTag(), a.parts[i / 2], b.parts[i / 2])
                                          : hn::InterleaveUpper(ByteTag(), a.parts[i / 2], b.parts[i / 2]);
            return weighed_pairs(pairs, weights[first], weights[second]);
        });
    };
    BandWords sum = pair(0, last);
    if constexpr (last == 4) sum = sum + pair(1, 3);
    return weights[last / 2] != 0 ? sum + pair(last / 2, last + 1) : sum;
#endif
}

/// Puts words that are in the order of spread() in that of their pixels.
MUNTIN_INLINE BandWords in_order(const BandWords &words) {
    return assemble<BandWords>([&](size_t i) MUNTIN_INLINE_LAMBDA {
        const auto lower = words.parts[i & ~size_t{1}], upper = words.parts[i | 1];
#if HWY_TARGET == HWY_AVX2
        return i % 2 == 0 ? hn::ConcatLowerLower(LevelTag(), upper, lower)
                          : hn::ConcatUpperUpper(LevelTag(), upper, lower);
#elif HWY_MAX_BYTES == 64
        const auto blocks =
            _mm512_add_epi64(_mm512_setr_epi64(0, 1, 8, 9, 2, 3, 10, 11), _mm512_set1_epi64(i % 2 == 0 ? 0 : 4));
        return hn::Vec<LevelTag>{_mm512_permutex2var_epi64(lower.raw, blocks, upper.raw)};
#else
        return i % 2 == 0 ? lower : upper;
#endif
    });
}

template <size_t Side>
struct Gaussian {
    static constexpr size_t side = Side;
    static constexpr int bits = 2 * (Side - 1);
    MUNTIN_INLINE static BandBytes apply(auto tap, Above &above) {
        BandWords sum;
        if constexpr (Side == 3) sum = weighed<1, 2, 1>(tap);
        if constexpr (Side == 5) sum = weighed<1, 4, 6, 4, 1>(tap);
        unroll<Side - 1>([&](size_t /*stage*/) MUNTIN_INLINE_LAMBDA { sum = sum + above(sum); });
#if HWY_ARCH_ARM_A64
        return narrow_by<uint8_t>(bits_of(sum), [](auto /*tag*/, auto low, auto high) MUNTIN_INLINE_LAMBDA {
            return hn::Vec128<uint8_t>(vrshrn_high_n_u16(vrshrn_n_u16(low.raw, bits), high.raw, bits));
        });
#else
        return unspread(bits_as<int16_t>(shift_right<bits>(bits_of(sum) + (1 << (bits - 1)))));
#endif
    }
};

struct Box3 {
    static constexpr size_t side = 3;
    MUNTIN_INLINE static BandBytes apply(auto tap, Above &above) {
        const auto [a, b, c] = above.three(weighed<1, 1, 1>(tap));
        return unspread(times_fraction(a + b + c, 3641)); // a ninth that rounds every such sum rightly
    }
};

template <bool IsAlongX>
struct Sobel3 {
    static constexpr size_t side = 3;
    MUNTIN_INLINE static BandWords apply(auto tap, Above &above) {
        const BandWords row = IsAlongX ? weighed<-1, 0, 1>(tap) : weighed<1, 2, 1>(tap);
        const BandWords two = row + above(row);
        return in_order(IsAlongX ? two + above(two) : two - above(two));
    }
};

template <bool Larger, size_t Side>
struct Extreme {
    static constexpr size_t side = Side;
    MUNTIN_INLINE static BandBytes apply(auto tap, Above &above) {
        const auto better = [](const BandBytes &a, const BandBytes &b)
                                MUNTIN_INLINE_LAMBDA { return Larger ? max(a, b) : min(a, b); };
        BandBytes best = tap(0);
        unroll<Side - 1>([&](size_t k) MUNTIN_INLINE_LAMBDA { best = better(best, tap(k + 1)); });
        unroll<Side / 2>([&](size_t /*stage*/) MUNTIN_INLINE_LAMBDA {
            const auto [a, b, c] = above.three(best);
            best = better(better(a, b), c);
        });
        return best;
    }
};

/// With each row sorted, it is the middle one of the greatest low, the middle middle and the least high.
struct Median3 {
    static constexpr size_t side = 3;
    MUNTIN_INLINE static BandBytes middle_of(const std::array<BandBytes, 3> &x) {
        return max(min(x[0], x[1]), min(max(x[0], x[1]), x[2]));
    }
    MUNTIN_INLINE static BandBytes apply(auto tap, Above &above) {
        const std::array<BandBytes, 3> row{tap(0), tap(1), tap(2)};
        const auto lows = above.three(min(min(row[0], row[1]), row[2]));
        const BandBytes low = max(max(lows[0], lows[1]), lows[2]);
        const auto highs = above.three(max(max(row[0], row[1]), row[2]));
        const BandBytes high = min(min(highs[0], highs[1]), highs[2]);
        return middle_of({low, high, middle_of(above.three(middle_of(row)))});
    }
};

template <typename Filter>
void filter_band(const Band &given, const Side *sides, uint8_t *line, size_t channels, size_t count) {
    constexpr size_t radius = Filter::side / 2;
    const uint8_t *from[band_rows];
    uint8_t *to[band_rows];
    unroll<band_rows>([&](size_t row) MUNTIN_INLINE_LAMBDA {
        from[row] = given.from[row];
        to[row] = given.to[row];
    });
    const auto filter = [&](size_t at, auto tap) MUNTIN_INLINE_LAMBDA {
        Above above(line);
        const auto result = Filter::apply(tap, above);
        constexpr size_t size = sizeof(typename decltype(result)::Lane);
        unroll<band_rows * size>([&](size_t i) MUNTIN_INLINE_LAMBDA {
            store_vector(result.parts[i], to[i / size] + at * size + i % size * vector_bytes);
        });
        line = above.next();
    };
    const auto loaded = [&](size_t at) MUNTIN_INLINE_LAMBDA {
        return assemble<BandBytes>([&](size_t row)
                                       MUNTIN_INLINE_LAMBDA { return load<Bytes>(from[row] + at).parts[0]; });
    };
    const auto filter_side = [&](size_t at, const Side *taps, bool is_left) MUNTIN_INLINE_LAMBDA {
        filter(at, [&](size_t k) MUNTIN_INLINE_LAMBDA {
            if (is_left ? k >= radius : k <= radius) return loaded(at + (k - radius) * channels);
            const Side &side = taps[is_left ? k : k - radius - 1];
            const auto indices = hn::LoadU(ByteTag(), side.indices);
            return assemble<BandBytes>([&](size_t row) MUNTIN_INLINE_LAMBDA {
                       return hn::TableLookupBytesOr0(load_blocks(ByteTag(), from[row], side.offsets), indices);
                   }) |
                   assemble<BandBytes>([&](size_t /*row*/)
                                           MUNTIN_INLINE_LAMBDA { return hn::LoadU(ByteTag(), side.constants); });
        });
    };

    filter_side(0, sides, true);
    const size_t last = count - vector_bytes - radius * channels;
    for (size_t next = vector_bytes; next < count - vector_bytes; next += vector_bytes) {
        const size_t at = HWY_MIN(next, last);
        filter(at, [&](size_t k) MUNTIN_INLINE_LAMBDA { return loaded(at + (k - radius) * channels); });
    }
    filter_side(count - vector_bytes, sides + radius, false);
}

} // namespace

SquareLoop find_square(Square square) {
    switch (square) {
    case Square::Gaussian3: return filter_band<Gaussian<3>>;
    case Square::Gaussian5: return filter_band<Gaussian<5>>;
    case Square::Box3: return filter_band<Box3>;
    case Square::SobelX: return filter_band<Sobel3<true>>;
    case Square::SobelY: return filter_band<Sobel3<false>>;
    case Square::Least3: return filter_band<Extreme<false, 3>>;
    case Square::Least5: return filter_band<Extreme<false, 5>>;
    case Square::Greatest3: return filter_band<Extreme<true, 3>>;
    case Square::Greatest5: return filter_band<Extreme<true, 5>>;
    default: return filter_band<Median3>;
    }
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
