#include "src/cpu/kernels/image/RegionSampler.h"

#include <cmath>

namespace arm_compute::cpu {
namespace {

using ops::in_fixed_point;

struct Neighbours {
    int first, second;
    int16_t fraction;
};

/// Positions have 32 bits of fraction, and a pixel's centre at its middle.
Neighbours neighbours_of(int64_t position, std::pair<int, int> hull) {
    constexpr int64_t half_of_last_bit = 1 << 16;
    const int64_t centred = std::clamp(position - (int64_t{1} << 31) + half_of_last_bit, int64_t{hull.first} << 32,
                                       int64_t{hull.second} << 32);
    const auto first = static_cast<int>(centred >> 32);
    const auto fraction = static_cast<int16_t>(centred >> 17 & 0x7FFF);
    return {first, fraction != 0 ? first + 1 : first, fraction};
}

int pixel_at(int64_t position, std::pair<int, int> hull) {
    return std::clamp(static_cast<int>(position >> 32), hull.first, hull.second);
}

} // namespace

RegionSampler::RegionSampler(const Loops &loops, const FrameInfo &info, FrameRows &frame, size_t tensor_width,
                             Arena &arena)
    : _loops(loops), _size{static_cast<int>(info.width), static_cast<int>(info.height)}, _frame(frame),
      _bilinear(loops, 4 * tensor_width, arena), _chroma(loops, tensor_width, arena),
      _warped(arena.take(4 * loops.padded(tensor_width))),
      _pixels(arena.take<int16_t>(4 * (tensor_width + loops.image.shortest_row))) {}

RegionSampler::Span RegionSampler::visible(size_t axis, double other, std::initializer_list<size_t> coordinates) const {
    double low = _box[axis].first;
    double high = _box[axis].second - 1;
    for (const size_t coordinate : coordinates) {
        const double start =
            axis == 0 ? _footprint->position(coordinate, 0, other) : _footprint->position(coordinate, other, 0);
        const double step = _footprint->placement.matrix[3 * coordinate + axis];
        if (step == 0 && (start < 0 || start > _size[coordinate])) return {};
        if (step == 0) continue;
        const double enters = -start / step;
        const double leaves = (_size[coordinate] - start) / step;
        low = std::max(low, std::ceil(std::min(enters, leaves)));
        high = std::min(high, std::floor(std::max(enters, leaves)));
    }
    return low <= high ? Span(static_cast<int>(low), static_cast<int>(high) + 1) : Span();
}

void RegionSampler::aim(const ops::Footprint &footprint) {
    _footprint = &footprint;
    const Placement &placement = footprint.placement;
    _box = {{{placement.left, placement.left + placement.width}, {placement.top, placement.top + placement.height}}};
    _is_parallel = placement.matrix[1] == 0 && placement.matrix[3] == 0;
    if (_is_parallel) _box = {visible(0, 0, {0}), visible(1, 0, {1})};
    if (_box[0].first != _box[0].second) plan(_box[0]);
}

void RegionSampler::plan(Span span) {
    const auto count = static_cast<size_t>(span.second - span.first);
    const ops::Component &own = _frame.component(0);
    const bool is_yuv = _frame.layout().is_yuv;
    const auto step = static_cast<int32_t>(own.step);
    const size_t most_shift = is_yuv ? own.offset : std::min<size_t>(own.step - 1, 2);
    if (!_is_parallel) {
        const int32_t warped_step = is_yuv ? 1 : step;
        for (int32_t at = 0; Sampler::Tap & tap : _bilinear.taps(count)) {
            tap = {at, at, 0};
            at += warped_step;
        }
        return _bilinear.plan(count * static_cast<size_t>(warped_step), is_yuv ? 0 : most_shift);
    }

    const int64_t start = in_fixed_point(_footprint->position(0, span.first, 0));
    const int64_t stride = in_fixed_point(_footprint->placement.matrix[0]);
    // Where a load can serve only one pixel, it had better serve all of its channels.
    _takes_whole_pixels =
        !is_yuv && step > 1 &&
        (std::abs(_footprint->placement.matrix[0]) + 2) * step > static_cast<double>(_loops.image.sampled_bytes);
    const int32_t channels = _takes_whole_pixels ? 4 : 1;
    Sampler::Tap *next = _bilinear.taps(count * static_cast<size_t>(channels)).data();
    for (size_t x = 0; x < count; ++x) {
        const auto [first, second, fraction] =
            neighbours_of(start + static_cast<int64_t>(x) * stride, _footprint->hull[0]);
        for (int32_t c = 0; c < channels; ++c) *next++ = {first * step + c % 3, second * step + c % 3, fraction};
    }
    _bilinear.plan(_frame.plane(0).values(), _takes_whole_pixels ? 0 : most_shift);
    if (!is_yuv) return;
    const ops::Component &u = _frame.component(1);
    for (int64_t at = start; Sampler::Tap & tap : _chroma.taps(count)) {
        const int32_t byte =
            pixel_at(std::exchange(at, at + stride), _footprint->hull[0]) / 2 * static_cast<int32_t>(u.step);
        tap = {byte + static_cast<int32_t>(u.offset), byte + static_cast<int32_t>(_frame.component(2).offset), 0};
    }
    _chroma.plan(_frame.plane(u.plane).values());
}

RegionSampler::Span RegionSampler::sample(int y, const std::array<int16_t *, 3> &lines) {
    if (y < _box[1].first || y >= _box[1].second) return {};
    const Span span = _is_parallel ? _box[0] : visible(0, y, {0, 1});
    if (span.first == span.second) return {};
    _is_parallel ? sample_parallel(y, span, lines) : sample_warped(y, _box[0], lines);
    return span;
}

void RegionSampler::sample_parallel(int y, Span span, const std::array<int16_t *, 3> &lines) {
    const int64_t at = in_fixed_point(_footprint->position(1, 0, y));
    const auto [first, second, fraction] = neighbours_of(at, _footprint->hull[1]);
    const simd::RowPair rows{_frame.row(0, first), _frame.row(0, second), fraction};
    const auto line = [&](size_t i) { return lines[i] + span.first; };
    if (_takes_whole_pixels) {
        _bilinear.to_levels(_pixels, rows);
        const size_t red = _frame.component(0).offset;
        return _loops.image.split_pixels({line(red), line(1), line(2 - red)}, _pixels,
                                         static_cast<size_t>(span.second - span.first));
    }
    const size_t interpolated = _frame.layout().is_yuv || lines[1] == nullptr ? 1 : 3;
    for (size_t i = 0; i < interpolated; ++i) _bilinear.to_levels(line(i), rows, _frame.component(i).offset);
    if (!_frame.layout().is_yuv) return;
    const int chroma_row = pixel_at(at, _footprint->hull[1]) >> _frame.component(1).y_shift;
    _chroma.split(line(1), line(2), _frame.row(1, chroma_row));
    if (_frame.component(2).plane != _frame.component(1).plane)
        _chroma.split(line(2), line(2), _frame.row(2, chroma_row));
}

void RegionSampler::sample_warped(int y, Span span, const std::array<int16_t *, 3> &lines) {
    const bool is_yuv = _frame.layout().is_yuv;
    for (size_t i = 0; i < 3 && lines[i] != nullptr; ++i) {
        const ops::Component &component = _frame.component(i);
        if (is_yuv || i == 0) {
            // The source is the hull, whose edges repeat; and for YUV, this component alone.
            const std::array shifts{component.x_shift, component.y_shift};
            simd::WarpSource source =
                _frame.plane(component.plane).as_source(BorderMode::REPLICATE, component.x_shift != 0);
            if (is_yuv) {
                const auto [first, step] = component.in(static_cast<int64_t>(std::exchange(source.channels, 1)),
                                                        source.channel_stride, source.pixel_stride);
                source.data += first;
                source.pixel_stride = static_cast<ptrdiff_t>(step);
            }
            simd::WarpLine line{{0, 0, 1}, {}};
            for (size_t coordinate = 0; coordinate < 2; ++coordinate) {
                const int first = _footprint->hull[coordinate].first >> shifts[coordinate];
                source.data += first * (coordinate == 0 ? source.pixel_stride : source.row_stride);
                (coordinate == 0 ? source.width : source.height) =
                    (_footprint->hull[coordinate].second >> shifts[coordinate]) - first + 1;
                line.start[coordinate] =
                    std::ldexp(_footprint->position(coordinate, span.first, y), -shifts[coordinate]) - 0.5 - first;
                line.step[coordinate] = std::ldexp(_footprint->placement.matrix[3 * coordinate], -shifts[coordinate]);
            }
            _loops.image.warp(_warped, source, line, static_cast<size_t>(span.second - span.first));
        }
        _bilinear.to_levels(lines[i] + span.first, {_warped, nullptr, 0}, is_yuv ? 0 : component.offset);
    }
}

} // namespace arm_compute::cpu
