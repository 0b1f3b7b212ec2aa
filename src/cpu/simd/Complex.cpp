// The vector functions of ops on complex numbers. Those that treat both parts alike are the real ops on two channels.
#include "src/cpu/simd/Floats.h"
#include "src/cpu/simd/Loops.h"

namespace arm_compute::simd::MUNTIN_LEVEL {

template <FloatPack P>
MUNTIN_INLINE ComplexPack<P> apply(Op<MakeComplex>, P real, P imaginary) {
    return {real, imaginary};
}

template <FloatPack P>
MUNTIN_INLINE P apply(Op<Real>, ComplexPack<P> z) {
    return z.real;
}

template <FloatPack P>
MUNTIN_INLINE P apply(Op<Imag>, ComplexPack<P> z) {
    return z.imaginary;
}

template <FloatPack P>
MUNTIN_INLINE ComplexPack<P> apply(Op<Conj>, ComplexPack<P> z) {
    return {z.real, -z.imaginary};
}

template <FloatPack P>
MUNTIN_INLINE P apply(Op<ComplexAbs>, ComplexPack<P> z) {
    const auto norm_of = [](const P &a, const P &b) MUNTIN_INLINE_LAMBDA { return mul_add(a, a, b * b); };
    constexpr double least = by_precision<P>(0x1p-100, 0x1p-900);
    const P norm = norm_of(z.real, z.imaginary);
    const auto is_ordinary = (norm > least) & (norm < HUGE_VAL);
    if (all(is_ordinary)) [[likely]]
        return sqrt(norm);
    // Squares that have overflowed or lost digits are taken again, of scaled parts. An infinite part outranks a NaN.
    constexpr double factor = by_precision<P>(0x1p100, 0x1p600);
    const P scale = select(is_ordinary, 1, select(norm > least, 1 / factor, factor));
    const P magnitude = sqrt(norm_of(z.real * scale, z.imaginary * scale)) / scale;
    return select(equal(abs(z.real), HUGE_VAL) | equal(abs(z.imaginary), HUGE_VAL), HUGE_VAL, magnitude);
}

template <FloatPack P>
MUNTIN_INLINE ComplexPack<P> apply(Op<ComplexMul>, ComplexPack<P> a, ComplexPack<P> b) {
    return {a.real * b.real - a.imaginary * b.imaginary, a.real * b.imaginary + a.imaginary * b.real};
}

/// Smith's method, which squares nothing. Where b's imaginary part is the larger, both are first multiplied by -i.
template <FloatPack P>
MUNTIN_INLINE ComplexPack<P> apply(Op<ComplexDiv>, ComplexPack<P> a, ComplexPack<P> b) {
    const auto turns = abs(b.imaginary) > abs(b.real);
    const auto turned = [&](const ComplexPack<P> &z) MUNTIN_INLINE_LAMBDA {
        return ComplexPack<P>{select(turns, z.imaginary, z.real), select(turns, -z.real, z.imaginary)};
    };
    const auto [real, imaginary] = turned(a);
    const auto [larger, smaller] = turned(b);
    const P ratio = zero_where(equal(smaller, 0), smaller / larger);
    const P divisor = larger + smaller * ratio;
    return {(real + imaginary * ratio) / divisor, (imaginary - real * ratio) / divisor};
}

LoopInfo find_complex_loop(const LoopKey &key) {
    return find_among<MakeComplex, Real, Imag, Conj, ComplexAbs, ComplexMul, ComplexDiv>(key);
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
