// The vector functions of activations.
#include "src/cpu/simd/Exponential.h"
#include "src/cpu/simd/Logarithm.h"
#include "src/cpu/simd/Loops.h"

namespace arm_compute::simd::MUNTIN_LEVEL {

MUNTIN_INLINE auto apply(Op<PRelu>, AnyPack auto x, AnyPack auto slope) { return select(x > 0, x, x * slope); }
MUNTIN_INLINE auto apply(Op<LeakyRelu>, const Parameters &slope, FloatPack auto x) {
    return select(x > 0, x, x * slope.real[0]);
}

MUNTIN_INLINE auto apply(Op<Elu>, const Parameters &scale, FloatPack auto x) {
    return select(x >= 0, x, ordinary_expm1(clamp(x, -40, 0)) * scale.real[0]);
}

MUNTIN_INLINE auto apply(Op<Sigmoid>, FloatPack auto x) { return sigmoid(x); }
MUNTIN_INLINE auto apply(Op<Swish>, const Parameters &slope, FloatPack auto x) {
    return x * sigmoid(x * slope.real[0]);
}

template <FloatPack P>
MUNTIN_INLINE P apply(Op<HardSwish>, P x) {
    const P bounded = max(-3, x);
    return bounded * min(1, (bounded + 3) * (1. / 6));
}

template <FloatPack P>
MUNTIN_INLINE P apply(Op<Tanh>, P x) {
    const P e = ordinary_expm1(min(40, abs(x + x)));
    return with_sign_of(e / (e + 2), x);
}

/// max(x, 0) + log(1 + e), with e = exp(-|x|). The last term makes up for the rounding of 1 + e.
template <FloatPack P>
MUNTIN_INLINE P apply(Op<Softplus>, P x) {
    const P e = exp<Use::Intermediate>(-abs(x));
    const P sum = e + 1;
    return max(0, x) + (log_of(log_parts(sum)) + (e - (sum - 1)) / sum);
}

/// max(x, 0) - u * tail, where u = |x| and the normal distribution's tail beyond u is
/// exp(-u^2 / 2) * polynomial((u - 4) / (u + 4)) / (u + 4).
template <FloatPack P>
MUNTIN_INLINE P apply(Op<Gelu>, P x) {
    constexpr auto terms = by_precision<P>(
        std::array{0.7552852f, -0.6078967f, 0.38713226f, -0.18652038f, 0.06045357f, -0.0075328536f, -0.0036909913f,
                   0.0015197409f, 0.00038995632f},
        std::array{0.7552851304157514,     -0.6078966419718921,     0.3871374007422331,      -0.18652185795969436,
                   0.06039657489022893,    -0.007540188964707388,   -0.003479692355548497,   0.001630818421279297,
                   0.00013334420105438018, -0.00023109461812815795, -1.9075981191979357e-06, 3.514312548735033e-05,
                   7.140585900206768e-07,  -5.915567125876821e-06,  -6.227375430700316e-07,  1.013351926280277e-06,
                   2.594440272582183e-07,  -1.4668634632971732e-07, -7.146883936427563e-08,  9.632496271094118e-09,
                   1.0623786958500937e-08, 1.4523266516302022e-09});
    const P u = min(by_precision<P>(15, 40), abs(x));
    const P inverse = 1 / (u + 4);
    const P v = (u - 4) * inverse;
    const P ratio = u * inverse * polynomial(v, v * v, terms);
    // exp magnifies the rounding of its argument, so that is put right afterwards.
    const P minus_half_u = u * -0.5;
    const P power = minus_half_u * u;
    const P excess = minus_exact_product(power, minus_half_u, u);
    const P correction = minus_product(ratio, ratio, excess) * exp<Use::Intermediate>(power);
    return with_sign_of(abs(max(0, x) - correction), x);
}

LoopInfo find_activation_loop(const LoopKey &key) {
    return find_among<PRelu, LeakyRelu, Elu, Sigmoid, Swish, HardSwish, Tanh, Softplus, Gelu>(key);
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
