// Canny's gradients, and the suppression of all but their ridges.
#include "src/cpu/simd/image/Rows.h"

namespace arm_compute::simd::MUNTIN_LEVEL {
namespace {

using Slopes = Pack<int16_t, vector_bytes>;

MUNTIN_INLINE Slopes slopes_at(const int16_t *from) { return load<Slopes>(reinterpret_cast<const uint8_t *>(from)); }

} // namespace

void differentiate(const Gradients &given, const std::array<const uint8_t *, 3> &given_rows, size_t count) {
    const Gradients to = given;
    const std::array rows = given_rows;
    for_each_group<Slopes::lanes>(count, [&](size_t at) MUNTIN_INLINE_LAMBDA {
        const auto pixels = [&](size_t row, ptrdiff_t x) MUNTIN_INLINE_LAMBDA {
            return load_as<int16_t, uint8_t, Slopes::lanes>(rows[row] + at + x);
        };
        const Slopes falling = pixels(2, 1) - pixels(0, -1);
        const Slopes rising = pixels(0, 1) - pixels(2, -1);
        const Slopes dx = falling + rising + shift_left<1>(pixels(1, 1) - pixels(1, -1));
        const Slopes dy = falling - rising + shift_left<1>(pixels(2, 0) - pixels(0, 0));
        store(dx, reinterpret_cast<uint8_t *>(to.dx + at));
        store(dy, reinterpret_cast<uint8_t *>(to.dy + at));
        store(abs(dx) + abs(dy), reinterpret_cast<uint8_t *>(to.magnitude + at));
    });
}

void mark_ridges(uint8_t *to, const Gradients &given, const int16_t *above, const int16_t *below, int16_t low,
                 int16_t high, size_t count) {
    const Gradients row = given;
    for_each_group<Slopes::lanes>(count, [&](size_t at) MUNTIN_INLINE_LAMBDA {
        const Slopes magnitude = slopes_at(row.magnitude + at);
        const auto is_flat = magnitude <= low;
        if (all(is_flat)) return store(splat<Bytes>(0), to + at);
        const Slopes dx = slopes_at(row.dx + at);
        const Slopes dy = slopes_at(row.dy + at);
        constexpr int tangent_of_22_5 = 27146; // with 16 bits of fraction
        const Slopes shallow = multiply_high(abs(dx), tangent_of_22_5);
        const auto is_across = abs(dy) <= shallow;
        const auto is_down = abs(dy) > shallow + shift_left<1>(abs(dx));
        const auto is_rising = (dx ^ dy) < 0;
        const auto neighbour = [&](const int16_t *line, ptrdiff_t side, int lowered) MUNTIN_INLINE_LAMBDA {
            const Slopes straight =
                select(is_across, slopes_at(row.magnitude + at + side), slopes_at(line + at)) - lowered;
            return select(is_across | is_down, straight,
                          select(is_rising, slopes_at(line + at - side), slopes_at(line + at + side)));
        };
        // As in OpenCV, a tie goes to the pixel on the left or above, except on a diagonal.
        const Slopes to_beat = max(max(neighbour(above, -1, 0), neighbour(below, 1, 1)), low);
        store(convert<uint8_t>(select(magnitude > to_beat, select(magnitude > high, strong_edge, weak_edge), 0)),
              to + at);
    });
}

void keep_edges(uint8_t *to, const uint8_t *from, size_t count) {
    for_each_group<Bytes::lanes>(count, [&](size_t at) MUNTIN_INLINE_LAMBDA {
        store(select(equal(load<Bytes>(from + at), 255), 255, 0), to + at);
    });
}

} // namespace arm_compute::simd::MUNTIN_LEVEL
