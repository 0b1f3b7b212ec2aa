#include "arm_compute/runtime/TensorAllocator.h"

#include "src/core/Box.h"
#include "src/core/Text.h"

#include <bit>
#include <cstdlib>

#include <sys/mman.h>

namespace arm_compute {
namespace {

constexpr size_t cache_line = 64;
constexpr size_t huge_page = size_t{2} << 20;

size_t checked_alignment(size_t alignment) {
    if (alignment != 0 && !std::has_single_bit(alignment))
        throw_error("TensorAllocator::init: alignment must be a power of two, got %zu", alignment);
    return alignment;
}

/// A walk down an image's columns misses the TLB at every row of small pages. This is advice, so it may fail.
void prefer_huge_pages(void *memory, size_t bytes) {
    if (std::align(huge_page, huge_page, memory, bytes) != nullptr)
        madvise(memory, bytes / huge_page * huge_page, MADV_HUGEPAGE);
}

} // namespace

void TensorAllocator::init(const TensorInfo &info, size_t alignment) {
    _alignment = checked_alignment(alignment);
    _info = info;
    _info.set_is_resizable(_memory == nullptr);
    _external_info = nullptr;
}

void TensorAllocator::soft_init(TensorInfo &info, size_t alignment) {
    _alignment = checked_alignment(alignment);
    _external_info = &info;
}

void TensorAllocator::init(const TensorAllocator &parent, const Coordinates &corner, TensorInfo &sub_info) {
    const TensorInfo &whole = parent.info();
    if (parent.data() == nullptr)
        throw_error("TensorAllocator::init: parent must have memory; a SubTensor can be made before it has");
    if (sub_info.element_size() != whole.element_size()) {
        throw_error("TensorAllocator::init: sub_info must have the parent's elements of %zu bytes, got %zu",
                    whole.element_size(), sub_info.element_size());
    }
    require_box_within("TensorAllocator::init", whole.tensor_shape(), sub_info.tensor_shape(), corner);
    const Format format = sub_info.format();
    sub_info.init(sub_info.tensor_shape(), sub_info.num_channels(), sub_info.data_type(), whole.strides_in_bytes(),
                  static_cast<size_t>(whole.offset_element_in_bytes(corner)), whole.total_size());
    sub_info.set_format(format);
    init(sub_info);
    hold(parent._memory, parent._capacity);
}

void TensorAllocator::allocate() {
    const size_t bytes = info().total_size();
    if (bytes == 0) {
        throw_error("TensorAllocator::allocate: the tensor must have a shape and a type, got %s",
                    text(info().tensor_shape(), " of ", info().data_type()).c_str());
    }
    // calloc leaves the zeroing of a large block to the kernel, page by page as it is first used.
    const size_t alignment = std::max(_alignment, cache_line);
    size_t space = bytes + alignment;
    const std::shared_ptr<void> block(std::calloc(space, 1), &std::free);
    void *start = block.get();
    if (start == nullptr) throw std::bad_alloc();
    std::align(alignment, bytes, start, space);
    prefer_huge_pages(start, bytes);
    hold({block, static_cast<uint8_t *>(start)}, bytes);
}

Status TensorAllocator::import_memory(void *memory) {
    ARM_COMPUTE_RETURN_ERROR_ON_MSG(memory == nullptr, "memory must not be null");
    ARM_COMPUTE_RETURN_ERROR_ON_MSG(
        _alignment != 0 && reinterpret_cast<uintptr_t>(memory) % _alignment != 0,
        text("memory must be aligned to the ", _alignment, " bytes given to init(), got ", memory));
    // Importing part of the allocation that this tensor owns must not free it.
    const size_t skipped = reinterpret_cast<uintptr_t>(memory) - reinterpret_cast<uintptr_t>(_memory.get());
    const bool is_owned = _capacity != unknown_capacity && skipped < _capacity;
    hold({is_owned ? _memory : nullptr, static_cast<uint8_t *>(memory)},
         is_owned ? _capacity - skipped : unknown_capacity);
    return {};
}

void TensorAllocator::free() { hold(nullptr, unknown_capacity); }

void TensorAllocator::hold(std::shared_ptr<uint8_t> memory, size_t capacity) {
    _memory = std::move(memory);
    _capacity = capacity;
    info().set_is_resizable(_memory == nullptr);
}

void TensorAllocator::throw_outgrown() const {
    throw_error("Tensor: its description needs %zu bytes, but %zu are allocated; call allocate() again",
                info().total_size(), _capacity);
}

} // namespace arm_compute
