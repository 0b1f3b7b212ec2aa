#include "arm_compute/core/TensorShape.h"

namespace arm_compute {

TensorShape &TensorShape::set(size_t dimension, size_t extent, bool apply_dim_correction, bool increase_dim_unit) {
    if (extent == 0) return *this = TensorShape();
    normalise(false);
    Dimensions::set(dimension, extent, increase_dim_unit);
    normalise(apply_dim_correction);
    return *this;
}

void TensorShape::remove_dimension(size_t dimension, bool apply_dim_correction) {
    if (dimension >= num_dimensions()) return;
    Dimensions::remove(dimension);
    normalise(apply_dim_correction);
}

void TensorShape::shift_right(size_t count) {
    if (num_dimensions() == 0) return;
    set_num_dimensions(num_dimensions() + count);
    std::rotate(begin(), end() - count, end());
    normalise(true);
}

void TensorShape::collapse(size_t count, size_t first) {
    if (num_dimensions() == 0) return;
    Dimensions::collapse(count, first);
    normalise(false);
}

TensorShape TensorShape::collapsed_from(size_t first) const {
    TensorShape shape = *this;
    shape.collapse_from(first);
    return shape;
}

TensorShape TensorShape::broadcast(std::initializer_list<TensorShape> shapes) {
    TensorShape result(1);
    for (const TensorShape &shape : shapes) {
        for (size_t d = 0; d < MAX_DIMS; ++d) {
            if (shape[d] == 1) continue;
            if (shape[d] == 0 || (result[d] != 1 && result[d] != shape[d])) return {};
            result.set(d, shape[d]);
        }
    }
    return result;
}

size_t TensorShape::product(size_t first, size_t last) const {
    size_t result = 1;
    for (size_t d = first; d < last; ++d) {
        if (__builtin_mul_overflow(result, (*this)[d], &result))
            throw_error("the number of elements in shape %s overflows", to_string(*this).c_str());
    }
    return result;
}

void TensorShape::normalise(bool drop_trailing_ones) {
    size_t rank = num_dimensions();
    std::fill(begin() + rank, end(), 1);
    while (drop_trailing_ones && rank > 1 && (*this)[rank - 1] == 1) --rank;
    set_num_dimensions(rank);
}

} // namespace arm_compute
