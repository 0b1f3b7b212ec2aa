#include "arm_compute/core/Iterator.h"

namespace arm_compute {

Iterator::Iterator(const ITensor *tensor, const Window &window) {
    if (tensor == nullptr) throw_error("Iterator: tensor must not be null");
    if (tensor->buffer() == nullptr) throw_error("Iterator: tensor has no memory; allocate or import it first");
    _first = tensor->buffer() + tensor->info()->offset_first_element_in_bytes();

    const Strides &strides = tensor->info()->strides_in_bytes();
    ptrdiff_t start = 0;
    for (size_t d = 0; d < MAX_DIMS; ++d) {
        _steps[d] = static_cast<ptrdiff_t>(window[d].step() * strides[d]);
        start += static_cast<ptrdiff_t>(window[d].start() * strides[d]);
    }
    _offsets.fill(start);
}

} // namespace arm_compute
