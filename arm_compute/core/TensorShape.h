#pragma once

#include "arm_compute/core/Dimensions.h"

#include <initializer_list>

namespace arm_compute {

/// A tensor's extents, innermost first: a matrix is (columns, rows).
///
/// Unused dimensions read 1, and trailing 1s do not count towards the rank.
/// The default shape is empty: rank 0, every extent 0.
class MUNTIN_API TensorShape : public Dimensions<size_t> {
public:
    template <typename... Extents, typename = detail::IfIndices<Extents...>>
    TensorShape(Extents... extents) : Dimensions(extents...) {
        if constexpr (sizeof...(extents) > 0) normalise(true);
    }

    /// An extent of 0 empties the whole shape.
    TensorShape &set(size_t dimension, size_t extent, bool apply_dim_correction = true, bool increase_dim_unit = true);
    void remove_dimension(size_t dimension, bool apply_dim_correction = true);
    void remove(size_t dimension) { remove_dimension(dimension, false); }
    /// Moves every extent up by `count` dimensions.
    void shift_right(size_t count);
    void collapse(size_t count, size_t first = 0);
    void collapse_from(size_t first) { collapse(MAX_DIMS, first); }
    TensorShape collapsed_from(size_t first) const;

    /// The number of elements. Throws if it overflows.
    size_t total_size() const { return product(0, MAX_DIMS); }
    /// The product of the extents from `dimension` up.
    size_t total_size_upper(size_t dimension) const { return product(dimension, MAX_DIMS); }
    /// The product of the extents below `dimension`.
    size_t total_size_lower(size_t dimension) const { return product(0, dimension); }

    /// The shape that all the given ones stretch to, or an empty one if there is none.
    template <typename... Shapes>
    static TensorShape broadcast_shape(const Shapes &...shapes) {
        return broadcast({shapes...});
    }

private:
    static TensorShape broadcast(std::initializer_list<TensorShape> shapes);
    size_t product(size_t first, size_t last) const;
    void normalise(bool drop_trailing_ones);
};

/// Compares extents alone, where == compares the rank too.
inline bool have_same_extents(const TensorShape &a, const TensorShape &b) {
    return std::equal(a.begin(), a.end(), b.begin());
}

} // namespace arm_compute
