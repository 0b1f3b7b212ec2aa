// The worst error of each math function: over all of F16, and over a seeded sample of F32 and F64 with their special
// values. MUNTIN_SWEEP=N prints the errors, from 2^N samples; with 32, the functions of one F32 get every one there is.
#include "src/core/Text.h"
#include "tests/support/Values.h"
#include "tests/validation/EachTarget.h"
#include "tests/validation/shared/Reference.h"

#include <bit>
#include <numbers>

namespace arm_compute::test {
namespace {

using enum ElementwiseOp;

constexpr size_t batch = 4096;
const char *const sweep = std::getenv("MUNTIN_SWEEP"); // NOLINT(concurrency-mt-unsafe): before main()

double uniform(Random &random, double low, double high) { return std::uniform_real_distribution(low, high)(random); }

template <typename T>
T from_bits(uint64_t bits) {
    T value;
    std::memcpy(static_cast<void *>(&value), &bits, sizeof value);
    return value;
}

/// Each batch has one kind of value, so that the short paths are taken too.
template <typename T>
T sample(size_t kind, Random &random) {
    using Limits = std::numeric_limits<std::conditional_t<sizeof(T) == 8, double, float>>;
    constexpr std::array specials{0.,
                                  1.,
                                  2.,
                                  0.5,
                                  3.,
                                  HUGE_VAL,
                                  double{NAN},
                                  double{Limits::min()},
                                  double{Limits::denorm_min()},
                                  double{Limits::max()}};
    const double sign = random() % 2 == 0 ? 1 : -1;
    const double log_of_max = std::log(Limits::max());
    switch (kind % 8) {
    case 0: return from_bits<T>(random());
    case 1: return static_cast<T>(sign * specials.at(random() % specials.size()));
    case 2: return static_cast<T>(uniform(random, 0, 2));
    case 3: return static_cast<T>(uniform(random, -20, 20));
    case 4: return static_cast<T>(sign * std::exp2(uniform(random, -35, 35)));
    case 5: return static_cast<T>(uniform(random, -1.2, 1.05) * log_of_max);
    case 6: return static_cast<T>(std::round(std::exp2(uniform(random, 0, 30))) * std::numbers::pi / 2);
    default: return static_cast<T>(1 + sign * std::exp2(uniform(random, -24, -1)));
    }
}

/// Half of the exponents put the power somewhere within the range.
template <typename T>
T second_sample(ElementwiseOp op, size_t kind, T first, Random &random) {
    if (op != Pow || kind / 8 % 2 == 0) return sample<T>(kind + kind / 16, random);
    const double reach = sizeof(T) == 8 ? 1080 : sizeof(T) == 4 ? 152 : 26;
    const double exponent =
        uniform(random, -1, 1) * (kind / 16 % 2 == 0 ? reach : 30) / std::log2(std::abs(static_cast<double>(first)));
    return static_cast<T>(static_cast<double>(first) < 0 ? std::round(exponent) : exponent);
}

template <typename T>
void expect_within_bound(ElementwiseOp op, Random &random) {
    constexpr DataType type = data_type_of<T>();
    const bool is_binary = op == Pow || op == Fmod || op == ComplexAbs;
    const int asked = sweep != nullptr ? std::stoi(sweep) : 0;
    const bool takes_every_value = !is_binary && (sizeof(T) == 2 || (sizeof(T) == 4 && asked == 32));
    const uint64_t count = uint64_t{1} << (takes_every_value ? 8 * sizeof(T)
                                           : asked != 0      ? std::min(asked, 26)
                                           : is_binary       ? 17
                                                             : 15);

    double worst = 0;
    std::string where;
    std::vector<T> first(batch);
    std::vector<T> second(batch);
    for (uint64_t done = 0; done < count; done += batch) {
        for (size_t i = 0; i < batch; ++i) {
            first[i] = takes_every_value ? from_bits<T>(done + i) : sample<T>(done / batch, random);
            if (is_binary) second[i] = second_sample(op, done / batch, first[i], random);
        }
        const Tensor a = tensor_of(first);
        const Tensor b = tensor_of(second);
        Tensor output = allocated(TensorShape(batch), type);
        if (op == ComplexAbs) {
            Tensor numbers = allocated(TensorShape(batch), type, {}, 2);
            run_operation(op::Elementwise{MakeComplex}, {&a, &b}, numbers);
            run_operation(op::Elementwise{op}, {&numbers}, output);
        } else {
            run_operation(op::Elementwise{op},
                          is_binary ? std::vector<const ITensor *>{&a, &b} : std::vector<const ITensor *>{&a}, output);
        }
        const std::vector<T> results = values_of<T>(output);
        for (size_t i = 0; i < batch; ++i) {
            const auto x = static_cast<double>(first[i]);
            const auto y = static_cast<double>(second[i]);
            const auto got = static_cast<double>(results[i]);
            const long double exact = real_result(op, x, y);
            if (may_be_flushed(x, type) || may_be_flushed(y, type) || may_be_flushed(exact / 4, type)) continue;
            const bool is_bounded = op == Sin || op == Cos || op == Tanh || op == Sigmoid;
            const double error = is_bounded && std::abs(got) > 1 ? HUGE_VAL : ulp_error(got, exact, type);
            if (error <= worst) continue;
            worst = error;
            where = text(std::hexfloat, x, " and ", y, " gave ", got);
        }
    }
    const std::string name = text(row_of(op).name, " ", type);
    EXPECT_LE(worst, ulp_bound(op, type)) << name << ": " << where;
    if (sweep != nullptr) std::printf("%-16s %5.2f ULP   %s\n", name.c_str(), worst, where.c_str());
}

class Accuracy : public EachTarget {};

#define MUNTIN_SWEEP_TEST(op)                                                                                          \
    TEST_P(Accuracy, op) {                                                                                             \
        if (row_of(op).types.contains(DataType::F16)) expect_within_bound<half>(op, random);                           \
        expect_within_bound<float>(op, random);                                                                        \
        expect_within_bound<double>(op, random);                                                                       \
    }

MUNTIN_SWEEP_TEST(Rsqrt)
MUNTIN_SWEEP_TEST(Exp)
MUNTIN_SWEEP_TEST(Log)
MUNTIN_SWEEP_TEST(Sin)
MUNTIN_SWEEP_TEST(Cos)
MUNTIN_SWEEP_TEST(Tanh)
MUNTIN_SWEEP_TEST(Sigmoid)
MUNTIN_SWEEP_TEST(Pow)
MUNTIN_SWEEP_TEST(Fmod)
MUNTIN_SWEEP_TEST(Gelu)
MUNTIN_SWEEP_TEST(Softplus)
MUNTIN_SWEEP_TEST(HardSwish)
MUNTIN_SWEEP_TEST(ComplexAbs)

MUNTIN_FOR_EACH_TARGET(Accuracy);

} // namespace
} // namespace arm_compute::test
