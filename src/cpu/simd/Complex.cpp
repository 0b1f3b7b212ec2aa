// The vector functions of ops on complex numbers, whose real and imaginary parts alternate in a pack's lanes. Those
// that treat both parts alike are the real ops on two channels.
#include "src/cpu/simd/Floats.h"
#include "src/cpu/simd/Loops.h"

namespace arm_compute::simd::MUNTIN_LEVEL {

template <FloatPack P>
MUNTIN_INLINE auto apply(Op<MakeComplex>, P real, P imaginary) {
    const typename P::Tag tag;
    return assemble<Pack<typename P::Lane, 2 * P::lanes>>([&](size_t i) MUNTIN_INLINE_LAMBDA {
        return i % 2 == 0 ? hn::InterleaveWholeLower(tag, real.parts[i / 2], imaginary.parts[i / 2])
                          : hn::InterleaveWholeUpper(tag, real.parts[i / 2], imaginary.parts[i / 2]);
    });
}

template <ElementwiseOp Part, FloatPack P>
    requires(Part == Real || Part == Imag)
MUNTIN_INLINE auto apply(Op<Part>, P z) {
    const typename P::Tag tag;
    return assemble<Pack<typename P::Lane, P::lanes / 2>>([&](size_t i) MUNTIN_INLINE_LAMBDA {
        return Part == Real ? hn::ConcatEven(tag, z.parts[2 * i + 1], z.parts[2 * i])
                            : hn::ConcatOdd(tag, z.parts[2 * i + 1], z.parts[2 * i]);
    });
}

template <FloatPack P>
MUNTIN_INLINE P apply(Op<Conj>, P z) {
    const auto signs = hn::OddEven(hn::SignBit(typename P::Tag()), hn::Zero(typename P::Tag()));
    return each([&](auto v) MUNTIN_INLINE_LAMBDA { return hn::Xor(v, signs); }, z);
}

template <FloatPack Pairs>
MUNTIN_INLINE auto apply(Op<ComplexAbs>, Pairs z) {
    using P = decltype(apply(Op<Real>(), z));
    const P real = apply(Op<Real>(), z);
    const P imaginary = apply(Op<Imag>(), z);
    const auto norm_of = [](const P &a, const P &b) MUNTIN_INLINE_LAMBDA { return mul_add(a, a, b * b); };
    constexpr double least = by_precision<P>(0x1p-100, 0x1p-900);
    const P norm = norm_of(real, imaginary);
    const auto is_ordinary = (norm > least) & (norm < HUGE_VAL);
    if (all(is_ordinary)) [[likely]]
        return sqrt(norm);
    // Squares that have overflowed or lost digits are taken again, of scaled parts. An infinite part outranks a NaN.
    constexpr double factor = by_precision<P>(0x1p100, 0x1p600);
    const P scale = select(is_ordinary, 1, select(norm > least, 1 / factor, factor));
    const P magnitude = sqrt(norm_of(real * scale, imaginary * scale)) / scale;
    return select(equal(abs(real), HUGE_VAL) | equal(abs(imaginary), HUGE_VAL), HUGE_VAL, magnitude);
}

// Each part in both of its number's lanes.
MUNTIN_INLINE auto reals(FloatPack auto z) {
    return each([](auto v) MUNTIN_INLINE_LAMBDA { return hn::DupEven(v); }, z);
}
MUNTIN_INLINE auto imaginaries(FloatPack auto z) {
    return each([](auto v) MUNTIN_INLINE_LAMBDA { return hn::DupOdd(v); }, z);
}

template <FloatPack P>
MUNTIN_INLINE P times_minus_i(const P &z) {
    return apply(Op<Conj>(), each([](auto v) MUNTIN_INLINE_LAMBDA { return hn::Reverse2(typename P::Tag(), v); }, z));
}

template <FloatPack P>
MUNTIN_INLINE P apply(Op<ComplexMul>, P a, P b) {
    return a * reals(b) - times_minus_i(a) * imaginaries(b);
}

/// Smith's method, which squares nothing. Where b's imaginary part is the larger, both are first multiplied by -i.
template <FloatPack P>
MUNTIN_INLINE P apply(Op<ComplexDiv>, P a, P b) {
    const auto turns = imaginaries(abs(b)) > reals(abs(b));
    const P dividend = select(turns, times_minus_i(a), a);
    const P divisor = select(turns, times_minus_i(b), b);
    const P smaller = imaginaries(divisor);
    const P ratio = zero_where(equal(smaller, 0), smaller / reals(divisor));
    return (dividend + times_minus_i(dividend) * ratio) / (reals(divisor) + smaller * ratio);
}

LoopInfo find_complex_loop(const LoopKey &key) {
    return find_among<MakeComplex, Real, Imag, Conj, ComplexAbs, ComplexMul, ComplexDiv>(key);
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
