#include "utils/example/Operands.h"

#include "utils/io/HostTensor.h"

#include <atomic>
#include <cmath>
#include <random>

namespace arm_compute::utils {
namespace {

template <typename T>
auto uniform(double lowest, double highest) {
    using Limits = std::numeric_limits<T>;
    const auto require = [&](bool holds) {
        if (holds) return;
        throw_error("the bounds must be in order and enclose only values that %s can hold, got %g and %g",
                    string_from_data_type(data_type_of<T>()).c_str(), lowest, highest);
    };
    require(lowest >= static_cast<double>(Limits::lowest()));
    if constexpr (std::is_integral_v<T>) {
        // A double cannot hold the largest 64-bit integers, but it holds the power of two above them.
        require(std::ceil(lowest) <= highest && highest < std::ldexp(1.0, Limits::digits));
        using Wide = std::conditional_t<std::is_signed_v<T>, int64_t, uint64_t>;
        return std::uniform_int_distribution<Wide>(static_cast<Wide>(std::ceil(lowest)),
                                                   static_cast<Wide>(std::floor(highest)));
    } else {
        require(lowest <= highest && highest <= static_cast<double>(Limits::max()));
        // The distance between the bounds may overflow, which lerp allows for.
        return [=](std::mt19937_64 &engine) {
            return std::lerp(lowest, highest, std::uniform_real_distribution<double>()(engine));
        };
    }
}

} // namespace

void fill_random_tensor(ITensor &tensor, double lowest, double highest) try {
    static std::atomic<uint32_t> calls;
    std::mt19937_64 engine(calls++);
    const Tensor values = allocate_dense(*tensor.info());
    visit_type(tensor.info()->data_type(), [&]<typename T>(T /*zero*/) {
        auto draw = uniform<T>(lowest, highest);
        std::generate_n(reinterpret_cast<T *>(values.buffer()), values.info()->total_size() / sizeof(T),
                        [&] { return static_cast<T>(draw(engine)); });
    });
    tensor.copy_from(values);
} catch (const std::runtime_error &error) {
    throw_error("fill_random_tensor: %s", error.what());
}

} // namespace arm_compute::utils
