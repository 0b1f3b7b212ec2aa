#pragma once

#include "arm_compute/runtime/Tensor.h"

#include <functional>
#include <random>
#include <vector>

namespace arm_compute::test {

using Random = std::mt19937_64;

/// How a test tensor's elements lie in its buffer.
enum class Spacing { Dense, RowGaps, Sparse, Backwards, Transposed, Scrambled };

inline constexpr std::array all_spacings{Spacing::Dense,     Spacing::RowGaps,    Spacing::Sparse,
                                         Spacing::Backwards, Spacing::Transposed, Spacing::Scrambled};

TensorInfo spaced_info(const TensorShape &shape, DataType type, size_t channels, Spacing spacing, Random &random);

void for_each_position(const TensorShape &shape, const std::function<void(const Coordinates &)> &visit);

/// A tensor of seeded values, rich in special ones, whose buffer ends or starts at a page that cannot be touched.
class TestTensor : public Tensor {
public:
    TestTensor(const TensorInfo &description, Random &random);
    TestTensor(const TestTensor &) = delete;
    TestTensor &operator=(const TestTensor &) = delete;
    ~TestTensor() override;

    /// A copy of the whole buffer, gaps included.
    std::vector<uint8_t> bytes() const { return {buffer(), buffer() + info()->total_size()}; }
    /// Where the element that broadcasts to `position` starts.
    size_t offset_of(Coordinates position) const;

private:
    uint8_t *_pages = nullptr;
    size_t _length = 0;
};

} // namespace arm_compute::test
