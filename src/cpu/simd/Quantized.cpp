// The vector functions of quantisation, and of arithmetic in fixed point on 8-bit values.
#include "src/cpu/simd/Quick.h"

namespace arm_compute::simd::MUNTIN_LEVEL {

template <IntegerPack P>
MUNTIN_INLINE auto apply(Op<FixedMul>, const Parameters &how, P a, P b) {
    const auto product =
        widen<int32_t>(wrap<int16_t>(a) - how.integer[1]) * widen<int32_t>(wrap<int16_t>(b) - how.integer[2]);
    return apply(Op<Quantize, typename P::Lane>(), how, convert<float>(product));
}

// Arm shifts as it widens or narrows, but GCC 12 does not combine the two steps.
template <int Bits, IntegerPack P>
MUNTIN_INLINE auto widen_shifted(const P &x) {
#if HWY_ARCH_ARM_A64
    return assemble<Pack<int16_t, P::lanes>>([&](size_t i) MUNTIN_INLINE_LAMBDA {
        const auto v = x.parts[i / 2].raw;
        if constexpr (std::is_signed_v<typename P::Lane>) {
            return hn::Vec128<int16_t>(i % 2 == 0 ? vshll_n_s8(vget_low_s8(v), Bits) : vshll_high_n_s8(v, Bits));
        } else {
            return hn::Vec128<int16_t>(
                vreinterpretq_s16_u16(i % 2 == 0 ? vshll_n_u8(vget_low_u8(v), Bits) : vshll_high_n_u8(v, Bits)));
        }
    });
#else
    return shift_left<Bits>(wrap<int16_t>(x));
#endif
}

template <typename To, int Bits, size_t N>
MUNTIN_INLINE Pack<To, N> narrow_shifted(const Pack<int16_t, N> &x) {
#if HWY_ARCH_ARM_A64
    return narrow_by<To>(x, [](auto /*tag*/, auto low, auto high) MUNTIN_INLINE_LAMBDA {
        if constexpr (std::is_signed_v<To>) {
            return hn::Vec128<To>(vqshrn_high_n_s16(vqshrn_n_s16(low.raw, Bits), high.raw, Bits));
        } else {
            return hn::Vec128<To>(vqshrun_high_n_s16(vqshrun_n_s16(low.raw, Bits), high.raw, Bits));
        }
    });
#else
    return convert<To>(shift_right<Bits>(x));
#endif
}

/// Works in 16-bit lanes with five bits of fraction, which the two factors' magnitudes together must leave room for.
template <IntegerPack P>
MUNTIN_INLINE P apply(Op<FixedAdd>, const Parameters &how, P a, P b) {
    const auto scaled = [](const P &x, int64_t factor) MUNTIN_INLINE_LAMBDA {
        return each([](auto v, auto w) MUNTIN_INLINE_LAMBDA { return hn::MulFixedPoint15(v, w); }, widen_shifted<7>(x),
                    splat<Pack<int16_t, P::lanes>>(factor));
    };
    return narrow_shifted<typename P::Lane, 5>(
        saturating_add(scaled(a, how.integer[0]) + scaled(b, how.integer[1]), how.integer[2] + 16));
}

LoopInfo find_quantized_loop(const LoopKey &key) {
    return find_among<Quantize, Dequantize, FixedAdd, FixedLine, FixedMul>(key);
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
