#pragma once

#include "arm_compute/core/Error.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <type_traits>

namespace arm_compute {

inline constexpr size_t MAX_DIMS = 6;

namespace detail {

template <typename... Values>
using IfIndices = std::enable_if_t<((std::is_arithmetic_v<Values> || std::is_enum_v<Values>) && ...)>;

inline size_t checked_dimension(size_t dimension) {
    if (dimension >= MAX_DIMS)
        throw_error("dimension %zu is out of range: tensors have at most %zu dimensions", dimension, MAX_DIMS);
    return dimension;
}

} // namespace detail

/// Up to six values, one per dimension. Dimension 0 is the innermost.
template <typename T>
class Dimensions {
public:
    static constexpr size_t num_max_dimensions = MAX_DIMS;

    template <typename... Values, typename = detail::IfIndices<Values...>>
    constexpr Dimensions(Values... values) : _values{static_cast<T>(values)...}, _rank(sizeof...(values)) {
        static_assert(sizeof...(values) <= MAX_DIMS, "tensors have at most 6 dimensions");
    }

    T x() const { return _values[0]; }
    T y() const { return _values[1]; }
    T z() const { return _values[2]; }
    const T &operator[](size_t dimension) const { return _values[detail::checked_dimension(dimension)]; }
    T &operator[](size_t dimension) { return _values[detail::checked_dimension(dimension)]; }

    /// Raises the rank to include `dimension`, unless the value is 1 and `increase_dim_unit` is false.
    void set(size_t dimension, T value, bool increase_dim_unit = true) {
        (*this)[dimension] = value;
        if (increase_dim_unit || value != 1) _rank = std::max(_rank, dimension + 1);
    }

    size_t num_dimensions() const { return _rank; }
    void set_num_dimensions(size_t rank) { _rank = rank == 0 ? 0 : detail::checked_dimension(rank - 1) + 1; }

    /// Replaces `count` dimensions, from `first` on, with their product.
    void collapse(size_t count, size_t first = 0) {
        for (; count > 1 && first + 1 < _rank; --count) {
            _values[first] *= _values[first + 1];
            remove(first + 1);
        }
    }
    void collapse_from(size_t first) { collapse(MAX_DIMS, first); }

    /// Takes a dimension out and moves the later ones down.
    void remove(size_t dimension) {
        if (dimension >= _rank) return;
        for (size_t d = dimension; d + 1 < MAX_DIMS; ++d) _values[d] = _values[d + 1];
        _values[MAX_DIMS - 1] = 0;
        --_rank;
    }

    // Iterators cover all six slots, whatever the rank.
    auto begin() { return _values.begin(); }
    auto end() { return _values.end(); }
    auto begin() const { return _values.begin(); }
    auto end() const { return _values.end(); }
    auto cbegin() const { return begin(); }
    auto cend() const { return end(); }

    friend bool operator==(const Dimensions &a, const Dimensions &b) {
        return a._rank == b._rank && std::equal(a.begin(), a.begin() + a._rank, b.begin());
    }
    friend bool operator!=(const Dimensions &a, const Dimensions &b) { return !(a == b); }

private:
    std::array<T, MAX_DIMS> _values;
    size_t _rank;
};

/// Such as "(640, 480)".
template <typename T>
std::string to_string(const Dimensions<T> &dimensions) {
    std::string text = "(";
    for (size_t d = 0; d < dimensions.num_dimensions(); ++d)
        text += (d > 0 ? ", " : "") + std::to_string(dimensions[d]);
    return text + ")";
}

} // namespace arm_compute
