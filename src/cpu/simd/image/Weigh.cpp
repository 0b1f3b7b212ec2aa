// Weighted sums of lines: the passes of the linear filters.
#include "src/cpu/simd/image/Rows.h"

namespace arm_compute::simd::MUNTIN_LEVEL {
namespace {

template <typename From, typename To>
void mix_reals(uint8_t *to, const uint8_t *const *lines, const Taps &given, size_t count) {
    constexpr size_t lanes = vector_bytes;
    const Taps taps = given;
    for_each_group<lanes>(count, [&](size_t at) MUNTIN_INLINE_LAMBDA {
        const auto term = [&](size_t k) MUNTIN_INLINE_LAMBDA {
            using Loaded = std::conditional_t<std::integral<From>, int32_t, float>;
            return convert<float>(load_as<Loaded, From, lanes>(lines[k] + at * sizeof(From))) * taps.real[k];
        };
        prefetch<lanes * sizeof(From)>(lines[taps.lines - 1] + at * sizeof(From));
        prefetch<lanes * sizeof(To)>(to + at * sizeof(To));
        auto sum = term(0);
        for (size_t k = 1; k < taps.lines; ++k) sum = sum + term(k);
        store_rounded<To>(sum, to + at * sizeof(To));
    });
}

using Sums = Pack<uint16_t, shortest_row>;

template <typename From>
class MixedLines {
public:
    MUNTIN_INLINE MixedLines(const uint8_t *const *lines, const Taps &taps) : _lines(lines), _count(taps.lines) {}

    MUNTIN_INLINE size_t size() const { return _count; }
    MUNTIN_INLINE Sums at(size_t line, size_t first) const {
        return load_as<uint16_t, From, Sums::lanes>(_lines[line] + first * sizeof(From));
    }
    /// Calls add(line, sum) for each line before the middle one, with the sum of it and its mirror image.
    MUNTIN_INLINE void for_each_pair(size_t first, auto add) const {
        for (size_t k = 0; k < _count / 2; ++k) add(k, at(k, first) + at(_count - 1 - k, first));
    }

private:
    const uint8_t *const *_lines;
    size_t _count;
};

// Each form of weights is a way to their sum.

struct AnyWeights {
    MUNTIN_INLINE static Sums sum(const auto &lines, size_t at, const int16_t *weights) {
        Sums total = lines.at(0, at) * weights[0];
        for (size_t k = 1; k < lines.size(); ++k) total = total + lines.at(k, at) * weights[k];
        return total;
    }
};

template <bool AreOnes>
struct SymmetricWeights {
    MUNTIN_INLINE static Sums sum(const auto &lines, size_t at, const int16_t *weights) {
        const auto weighed = [&](size_t k, const Sums &x) MUNTIN_INLINE_LAMBDA { return AreOnes ? x : x * weights[k]; };
        Sums total = weighed(lines.size() / 2, lines.at(lines.size() / 2, at));
        lines.for_each_pair(at,
                            [&](size_t k, const Sums &pair) MUNTIN_INLINE_LAMBDA { total = total + weighed(k, pair); });
        return total;
    }
};

template <typename Weights, typename From, typename To>
void mix_wholes(uint8_t *to, const uint8_t *const *given, const Taps &taps, size_t count) {
    const MixedLines<From> lines(given, taps);
    const int16_t *weights = taps.whole;
    const auto finish_by = [&](auto divide) MUNTIN_INLINE_LAMBDA {
        for_each_group<Sums::lanes>(count, [&](size_t at) MUNTIN_INLINE_LAMBDA {
            const auto quotients = bits_as<int16_t>(divide(Weights::sum(lines, at, weights)));
            store(convert<std::conditional_t<sizeof(To) == 1, uint8_t, int16_t>>(quotients), to + at * sizeof(To));
        });
    };
    const unsigned int divisor = taps.divisor;
    const int bits = static_cast<int>(std::bit_width(divisor)) - 1;
    if (divisor == 1) {
        finish_by([](const Sums &x) MUNTIN_INLINE_LAMBDA { return x; });
    } else if (std::has_single_bit(divisor)) {
        finish_by([&](const Sums &x) MUNTIN_INLINE_LAMBDA { return (x + divisor / 2) >> bits; });
    } else if constexpr (sizeof(To) == 1) {
        // This reciprocal is exact for the sums of up to 225 bytes.
        const unsigned int reciprocal = (65536U << bits) / divisor + 1;
        finish_by([&](const Sums &x)
                      MUNTIN_INLINE_LAMBDA { return multiply_high(x + divisor / 2, reciprocal) >> bits; });
    }
}

void mix_fractions(uint8_t *to, const uint8_t *const *given, const Taps &taps, size_t count) {
    const MixedLines<uint16_t> lines(given, taps);
    const int16_t *weights = taps.whole;
    for_each_group<Sums::lanes>(count, [&](size_t at) MUNTIN_INLINE_LAMBDA {
        const auto weighed = [&](size_t k, const Sums &x)
                                 MUNTIN_INLINE_LAMBDA { return times_fraction(bits_as<int16_t>(x), weights[k]); };
        auto total = weighed(lines.size() / 2, lines.at(lines.size() / 2, at));
        lines.for_each_pair(at,
                            [&](size_t k, const Sums &pair) MUNTIN_INLINE_LAMBDA { total = total + weighed(k, pair); });
        store(rounded_to_bytes<level_bits>(total), to + at);
    });
}

template <typename From, typename To>
MixLoop find_wholes(const int16_t *weights, size_t count) {
    bool are_ones = true;
    for (size_t k = 0; k < count; ++k) {
        if (weights[k] != weights[count - 1 - k]) return mix_wholes<AnyWeights, From, To>;
        are_ones = are_ones && weights[k] == 1;
    }
    return are_ones ? mix_wholes<SymmetricWeights<true>, From, To> : mix_wholes<SymmetricWeights<false>, From, To>;
}

} // namespace

void add_to_means(uint8_t *to, int32_t *totals, const uint8_t *changes, float scale, size_t count) {
    using Totals = Pack<int32_t, vector_bytes>;
    auto *next = reinterpret_cast<uint8_t *>(totals);
    for_each_group<Totals::lanes>(count, [&](size_t at) MUNTIN_INLINE_LAMBDA {
        const Totals sums =
            load<Totals>(next) + load_as<int32_t, int16_t, Totals::lanes>(changes + at * sizeof(int16_t));
        store(sums, next);
        next += sizeof sums;
        store_rounded<uint8_t>(convert<float>(sums) * scale, to + at);
    });
}

MixLoop find_weighted_mix(const ops::Mix &mix) {
    if (mix.kind == ops::Mix::Kind::Fraction) return mix_fractions;
    if (mix.kind == ops::Mix::Kind::Whole) {
        const auto find = mix.from == DataType::U8 ? find_wholes<uint8_t, uint16_t>
                          : mix.to == DataType::U8 ? find_wholes<uint16_t, uint8_t>
                                                   : find_wholes<uint16_t, uint16_t>;
        return find(mix.whole.data(), mix.lines);
    }
    // One side is F32.
    MixLoop found = nullptr;
    visit_lane_type(mix.from == DataType::F32 ? mix.to : mix.from, [&]<typename T>(std::type_identity<T>) {
        if constexpr ((type_sets::bytes | TypeSet(DataType::S16, DataType::F16, DataType::F32)).contains(type_of<T>))
            found = mix.from == DataType::F32 ? mix_reals<float, T> : mix_reals<T, float>;
    });
    return found;
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
