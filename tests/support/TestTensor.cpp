#include "tests/support/TestTensor.h"

#include "arm_compute/core/Helpers.h"
#include "src/core/Arithmetic.h"

#include <cstring>
#include <numeric>

#include <sys/mman.h>
#include <unistd.h>

namespace arm_compute::test {
namespace {

/// Edges of every type's range and of half's rounding, and ordinary numbers.
constexpr std::array landmarks{0.0,       0.5,        1.0,     1.7,     2.5,     3.0,         100.0,   127.0,
                               128.0,     255.0,      255.5,   256.0,   2049.0,  2049.000001, 2051.0,  32767.0,
                               32768.0,   65504.0,    65519.0, 65520.0, 65535.0, 0x1p-24,     0x1p-25, 0x1.000001p-25,
                               0x1.8p-24, 1e-40,      3e9,     0x1p31,  0x1p32,  0x1p63,      0x1p64,  1e300,
                               HUGE_VAL,  double{NAN}};

template <typename T>
void write_value(uint8_t *to, Random &random) {
    uint64_t bits = random();
    const double sign = random() % 2 == 0 ? 1 : -1;
    const uint64_t kind = random() % 4;
    if (kind == 1) bits >>= random() % 64;
    // A tie at a float's last bit, broken far below it, shows a cast that rounds twice.
    if (kind == 1 && sizeof(T) == 8 && random() % 4 == 0)
        bits = ((uint64_t{1} << 62) + (uint64_t{1} << 38) + random() % 2) >> (random() % 2);
    if (kind >= 2) {
        const T value = saturate_cast<T>(
            sign * (kind == 2 ? landmarks.at(random() % landmarks.size()) : static_cast<double>(bits % 30000) / 100));
        std::memcpy(&bits, &value, sizeof value);
    }
    std::memcpy(to, &bits, sizeof(T));
}

} // namespace

TensorInfo spaced_info(const TensorShape &shape, DataType type, size_t channels, Spacing spacing, Random &random) {
    const bool is_scrambled = spacing == Spacing::Scrambled;
    const auto sometimes = [&] { return is_scrambled && random() % 3 == 0; };
    std::vector<size_t> order(shape.num_dimensions());
    std::iota(order.begin(), order.end(), 0);
    if (spacing == Spacing::Transposed && order.size() > 1) std::swap(order[0], order[1]);
    if (is_scrambled) std::ranges::shuffle(order, random);

    const size_t value_size = data_size_from_type(type);
    Strides strides;
    size_t span = value_size * channels;
    size_t offset = 0;
    for (const size_t d : order) {
        const bool has_gap =
            (spacing == Spacing::RowGaps && d > 0) || (spacing == Spacing::Sparse && d == 0) || sometimes();
        const size_t stride = span + (has_gap ? value_size * (1 + random() % 3) : 0);
        const bool is_backwards = spacing == Spacing::Backwards || sometimes();
        strides.set(d, static_cast<int64_t>(stride) * (is_backwards ? -1 : 1));
        offset += is_backwards ? stride * (shape[d] - 1) : 0;
        span += stride * (shape[d] - 1);
    }
    TensorInfo info;
    info.init(shape, channels, type, strides, offset, span);
    return info;
}

void for_each_position(const TensorShape &shape, const std::function<void(const Coordinates &)> &visit) {
    execute_window_loop(calculate_max_window(shape), visit);
}

TestTensor::TestTensor(const TensorInfo &description, Random &random) {
    const auto page = static_cast<size_t>(sysconf(_SC_PAGESIZE));
    const size_t size = description.total_size();
    _length = round_up(size, page) + 2 * page;
    _pages = static_cast<uint8_t *>(mmap(nullptr, _length, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    if (_pages == MAP_FAILED || mprotect(_pages + page, _length - 2 * page, PROT_READ | PROT_WRITE) != 0)
        throw std::bad_alloc();
    uint8_t *start = random() % 4 == 0 ? _pages + page : _pages + _length - page - size;
    visit_type(description.data_type(), [&]<typename T>(T) {
        for (size_t at = 0; at < size; at += sizeof(T)) write_value<T>(start + at, random);
    });
    allocator()->init(description);
    allocator()->import_memory(start).throw_if_error();
}

TestTensor::~TestTensor() { munmap(_pages, _length); }

size_t TestTensor::offset_of(Coordinates position) const {
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        if (info()->dimension(d) == 1) position[d] = 0;
    }
    return static_cast<size_t>(info()->offset_element_in_bytes(position));
}

} // namespace arm_compute::test
