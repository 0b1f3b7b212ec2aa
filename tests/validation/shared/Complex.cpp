// The functions of complex numbers, against std::complex in more precision.
#include "tests/support/Values.h"
#include "tests/validation/EachTarget.h"

#include <complex>

namespace arm_compute::test {
namespace {

using enum ElementwiseOp;
using Exact = std::complex<long double>;

template <typename T>
Exact at(const TestTensor &tensor, const Coordinates &position) {
    const auto *parts = reinterpret_cast<const T *>(tensor.buffer() + tensor.offset_of(position));
    return {parts[0], tensor.info()->num_channels() == 2 ? parts[1] : 0};
}

Exact expected(ElementwiseOp op, Exact a, Exact b) {
    switch (op) {
    case MakeComplex: return {a.real(), b.real()};
    case Real: return a.real();
    case Imag: return a.imag();
    case Conj: return std::conj(a);
    case ComplexAbs: return std::abs(a);
    case Neg: return -a;
    case Add: return a + b;
    case Sub: return a - b;
    case ComplexMul: return a * b;
    default: return a / b;
    }
}

template <typename T>
void check(ElementwiseOp op, Random &random) {
    const ElementwiseRow &row = row_of(op);
    const TensorShape shape = random_shape(random, 400);
    TensorShape part = shape;
    if (row.arity == 2) part.set(random() % 2, 1);
    const auto info = [&](const TensorShape &extents, bool is_real) {
        return spaced_info(extents, data_type_of<T>(), is_real ? 1 : 2,
                           all_spacings.at(random() % 2 * random() % all_spacings.size()), random);
    };
    TestTensor a(info(shape, op == MakeComplex), random);
    TestTensor b(info(part, op == MakeComplex), random);
    TestTensor output(info(shape, row.signature == Signature::FromComplex), random);
    // Quotients and magnitudes must cope with parts whose squares are out of range.
    const double reach = (op == ComplexMul ? 0.2 : 0.45) * std::numeric_limits<T>::max_exponent;
    const double scale = op == ComplexMul ? 1 : std::exp2(std::uniform_real_distribution(-reach, reach)(random) * 1.5);
    for (TestTensor *input : {&a, &b}) {
        std::generate_n(reinterpret_cast<T *>(input->buffer()), input->info()->total_size() / sizeof(T),
                        [&] { return static_cast<T>(std::normal_distribution(0., scale)(random)); });
    }
    run_operation(op::Elementwise{op},
                  row.arity == 2 ? std::vector<const ITensor *>{&a, &b} : std::vector<const ITensor *>{&a}, output);
    for_each_position(shape, [&](const Coordinates &position) {
        const Exact wanted = expected(op, at<T>(a, position), at<T>(b, position));
        ASSERT_LE(std::abs(at<T>(output, position) - wanted), std::abs(wanted) * 3 * std::numeric_limits<T>::epsilon())
            << row.name;
    });
}

class Complex : public EachTarget {};

TEST_P(Complex, EveryOpOnRandomLayouts) {
    for (int trial = 0; trial < 8; ++trial) {
        for (const ElementwiseOp op :
             {MakeComplex, Real, Imag, Conj, ComplexAbs, Neg, Add, Sub, ComplexMul, ComplexDiv}) {
            check<float>(op, random);
            check<double>(op, random);
        }
    }
}

TEST_P(Complex, ANumberIsReal) {
    Tensor numbers = allocated(TensorShape(1), DataType::F32, {}, 2);
    std::ranges::copy(std::array{0.f, 2.f}, reinterpret_cast<float *>(numbers.buffer()));
    AnyComplexDivision divide;
    divide.configure(4, &numbers, &numbers);
    divide.run();
    EXPECT_EQ(values_of<float>(numbers), (std::vector<float>{0, -2}));
}

MUNTIN_FOR_EACH_TARGET(Complex);

} // namespace
} // namespace arm_compute::test
