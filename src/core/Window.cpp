#include "arm_compute/core/Window.h"

#include <utility>

namespace arm_compute {
namespace {

int checked_bound(int64_t bound) {
    if (!std::in_range<int>(bound))
        throw_error("Window: a bound must be below 2^31, got %lld", static_cast<long long>(bound));
    return static_cast<int>(bound);
}

int64_t length(const Window::Dimension &range) { return int64_t{range.end()} - range.start(); }

/// Lengthened to a whole number of steps.
Window::Dimension stepped_range(int64_t start, int64_t end, int64_t step) {
    if (step <= 0) throw_error("Window: a step must be positive, got %lld", static_cast<long long>(step));
    const int64_t covered = std::max<int64_t>(end - start, 0);
    const int64_t steps = step == 1 ? covered : (covered + step - 1) / step; // dividing is slow
    return {checked_bound(start), checked_bound(start + steps * step), checked_bound(step)};
}

} // namespace

void Window::use_tensor_dimensions(const TensorShape &shape, size_t first_dimension) {
    for (size_t d = first_dimension; d < shape.num_dimensions(); ++d)
        set(d, stepped_range(0, static_cast<int64_t>(shape[d]), 1));
}

void Window::validate() const {
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        const Dimension &range = _ranges[d];
        if (length(range) == 0 || (length(range) > 0 && range.step() > 0 && length(range) % range.step() == 0))
            continue;
        throw_error("Window: dimension %zu must run forwards in whole steps, got [%d, %d) with step %d", d,
                    range.start(), range.end(), range.step());
    }
}

size_t Window::num_iterations(size_t dimension) const {
    const Dimension &range = (*this)[dimension];
    if (range.step() == 0) return 1;
    return static_cast<size_t>(std::max<int64_t>(range.step() == 1 ? length(range) : length(range) / range.step(), 0));
}

size_t Window::num_iterations_total() const {
    size_t total = 1;
    for (size_t d = 0; d < MAX_DIMS; ++d) total *= num_iterations(d);
    return total;
}

TensorShape Window::shape() const {
    return {num_iterations(0), num_iterations(1), num_iterations(2),
            num_iterations(3), num_iterations(4), num_iterations(5)};
}

Window Window::split_window(size_t dimension, size_t id, size_t total) const {
    if (id >= total) throw_error("Window::split_window: id must be below total (%zu), got %zu", total, id);
    const Dimension &range = (*this)[dimension];
    const size_t iterations = num_iterations(dimension);
    const auto start_of = [&](size_t part) {
        const size_t skipped = part * (iterations / total) + std::min(part, iterations % total);
        return static_cast<int>(range.start() + static_cast<int64_t>(skipped) * range.step());
    };
    Window part = *this;
    part.set(dimension, {start_of(id), start_of(id + 1), range.step()});
    return part;
}

void Window::shift(size_t dimension, int distance) {
    adjust(dimension, distance, true);
    adjust(dimension, distance, false);
}

void Window::adjust(size_t dimension, int distance, bool is_at_start) {
    const Dimension &range = (*this)[dimension];
    const int moved = checked_bound(int64_t{is_at_start ? range.start() : range.end()} + distance);
    set(dimension, {is_at_start ? moved : range.start(), is_at_start ? range.end() : moved, range.step()});
}

void Window::scale(size_t dimension, float factor) {
    const Dimension &range = (*this)[dimension];
    const auto scaled = [&](int value) { return saturate_cast<int>(static_cast<double>(value) * factor); };
    set(dimension, stepped_range(scaled(range.start()), scaled(range.end()), scaled(range.step())));
}

Window Window::collapse_if_possible(const Window &full, size_t first, size_t last, bool *has_collapsed) const {
    const auto is_whole = [&](size_t d) {
        return (*this)[d].start() == 0 && full[d].start() == 0 && (*this)[d].end() == full[d].end();
    };
    Window collapsed = *this;
    bool is_possible = true;
    int64_t end = (*this)[first].end();
    for (size_t d = first + 1; is_possible && d < last; ++d) {
        end *= (*this)[d].end();
        // Part of `first` and several positions above it are not one contiguous range.
        is_possible = is_whole(d) && (*this)[d].step() <= 1 && ((*this)[d].end() == 1 || is_whole(first)) &&
                      std::in_range<int>(end);
        collapsed.set(d, {});
    }
    if (has_collapsed != nullptr) *has_collapsed = is_possible;
    if (!is_possible) return *this;
    collapsed._ranges[first].set_end(static_cast<int>(end));
    return collapsed;
}

Window Window::collapse(const Window &full, size_t first, size_t last) const {
    bool has_collapsed = false;
    const Window collapsed = collapse_if_possible(full, first, last, &has_collapsed);
    if (!has_collapsed)
        throw_error("Window::collapse: dimensions %zu to %zu must be whole, with under 2^31 elements", first, last - 1);
    return collapsed;
}

Window Window::broadcast_if_dimension_le_one(const TensorShape &shape) const {
    Window result = *this;
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        if (shape[d] <= 1) result.set(d, {0, 0, 0});
    }
    return result;
}

Window Window::first_slice(size_t rank) const {
    Window slice = *this;
    for (size_t d = rank; d < MAX_DIMS; ++d) slice.set(d, {_ranges[d].start(), _ranges[d].start() + 1});
    return slice;
}

bool Window::slide(Window &slice, size_t rank) const {
    for (size_t d = rank; d < MAX_DIMS; ++d) {
        const int next = slice[d].start() + _ranges[d].step();
        if (next >= _ranges[d].end()) continue;
        slice.set(d, {next, next + 1});
        for (size_t lower = rank; lower < d; ++lower)
            slice.set(lower, {_ranges[lower].start(), _ranges[lower].start() + 1});
        return true;
    }
    return false;
}

Window calculate_max_window(const ValidRegion &region, const Steps &steps, bool skip_border, BorderSize border) {
    if (!skip_border) border = {};
    const std::array<int64_t, MAX_DIMS> before{border.left, border.top};
    const std::array<int64_t, MAX_DIMS> after{border.right, border.bottom};
    Window window;
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        const int64_t start = region.start(d);
        window.set(
            d, stepped_range(start + before[d], start + static_cast<int64_t>(region.shape[d]) - after[d], steps[d]));
    }
    return window;
}

} // namespace arm_compute
