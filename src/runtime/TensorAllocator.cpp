#include "arm_compute/runtime/TensorAllocator.h"

#include "src/core/Arithmetic.h"
#include "src/core/Box.h"
#include "src/core/Text.h"

#include <bit>
#include <cstdlib>
#include <utility>

#include <sys/mman.h>

namespace arm_compute {
namespace {

constexpr size_t unknown_capacity = TensorStorage().capacity;
constexpr size_t huge_page = size_t{2} << 20;

size_t checked_alignment(size_t alignment) {
    if (alignment != 0 && !std::has_single_bit(alignment))
        throw_error("TensorAllocator::init: alignment must be a power of two, got %zu", alignment);
    return alignment;
}

/// The bytes of a buffer to put on huge pages, wasting at most an eighth. A walk down an image's columns misses the
/// TLB at every row of small pages.
size_t huge_page_bytes(size_t bytes) { return round_down(bytes + std::min(bytes / 8, huge_page - 1), huge_page); }

} // namespace

TensorAllocator &TensorAllocator::operator=(TensorAllocator &&other) noexcept {
    _own_info = std::exchange(other._own_info, {});
    _storage = std::exchange(other._storage, {&other._own_info});
    if (_storage.info == &other._own_info) _storage.info = &_own_info;
    _block = std::exchange(other._block, {});
    _alignment = other._alignment;
    return *this;
}

void TensorAllocator::init(const TensorInfo &info, size_t alignment) {
    _alignment = checked_alignment(alignment);
    _own_info = info;
    _own_info.set_is_resizable(_storage.data == nullptr);
    _storage.info = &_own_info;
}

void TensorAllocator::soft_init(TensorInfo &info, size_t alignment) {
    _alignment = checked_alignment(alignment);
    _storage.info = &info;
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
    hold(parent._block, parent._storage.data, parent._storage.capacity);
}

void TensorAllocator::allocate() {
    const size_t bytes = info().total_size();
    if (bytes == 0) {
        throw_error("TensorAllocator::allocate: the tensor must have a shape and a type, got %s",
                    text(info().tensor_shape(), " of ", info().data_type()).c_str());
    }
    // calloc leaves the zeroing of a large block to the kernel, page by page as it is first used.
    const size_t huge_bytes = huge_page_bytes(bytes);
    const size_t alignment = std::max(_alignment, huge_bytes != 0 ? huge_page : cache_line);
    size_t space = std::max(bytes, huge_bytes) + alignment;
    const std::shared_ptr<void> block(std::calloc(space, 1), &std::free);
    void *start = block.get();
    if (start == nullptr) throw std::bad_alloc();
    std::align(alignment, bytes, start, space);
    if (huge_bytes != 0) madvise(start, huge_bytes, MADV_HUGEPAGE); // only advice, so it may fail
    hold({{block, static_cast<uint8_t *>(start)}, bytes}, static_cast<uint8_t *>(start), bytes);
}

Status TensorAllocator::import_memory(void *memory) {
    ARM_COMPUTE_RETURN_ERROR_ON_MSG(memory == nullptr, "memory must not be null");
    ARM_COMPUTE_RETURN_ERROR_ON_MSG(
        _alignment != 0 && reinterpret_cast<uintptr_t>(memory) % _alignment != 0,
        text("memory must be aligned to the ", _alignment, " bytes given to init(), got ", memory));
    // Importing part of the allocation that this tensor owns must not free it.
    const size_t skipped = reinterpret_cast<uintptr_t>(memory) - reinterpret_cast<uintptr_t>(_block.start.get());
    if (skipped < _block.bytes) {
        hold(_block, static_cast<uint8_t *>(memory), _block.bytes - skipped);
    } else { // an output may be given memory before configure() describes it
        hold({}, static_cast<uint8_t *>(memory), info().total_size() != 0 ? info().total_size() : unknown_capacity);
    }
    return {};
}

void TensorAllocator::free() { hold({}, nullptr, unknown_capacity); }

void TensorAllocator::hold(Block block, uint8_t *data, size_t capacity) {
    _block = std::move(block);
    _storage.data = data;
    _storage.capacity = capacity;
    info().set_is_resizable(data == nullptr);
}

void TensorAllocator::throw_outgrown() const {
    throw_error("Tensor: its description needs %zu bytes, but its memory has %zu; allocate or import again",
                info().total_size(), _storage.capacity);
}

} // namespace arm_compute
