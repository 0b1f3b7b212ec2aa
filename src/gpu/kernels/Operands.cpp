#include "src/gpu/kernels/Operands.h"

#include "arm_compute/core/GPU/IDeviceTensor.h"

namespace arm_compute::gpu {

bool is_aligned(const ITensorInfo &info, uint64_t address) {
    uint64_t bits = address + info.offset_first_element_in_bytes();
    for (size_t d = 0; d < MAX_DIMS; ++d) bits |= static_cast<uint64_t>(broadcast_stride(info, d));
    return bits % data_size_from_type(info.data_type()) == 0;
}

BoundOperands Operands::bind(const ITensorPack &tensors) const {
    BoundOperands bound;
    const auto first = [&](size_t operand) { // NOLINTNEXTLINE(performance-no-int-to-ptr): it is only compared
        return reinterpret_cast<const uint8_t *>(static_cast<uintptr_t>(bound.locations[operand].address()));
    };
    for (size_t i = 0; i < _roster.size(); ++i) {
        const ITensor &tensor = _roster.find(tensors, i);
        const ITensorInfo &info = *tensor.info();
        const Memory &memory = memory_of(tensor, _driver, _roster, i);
        bound.infos[i] = &info;
        bound.locations[i] = {&memory, static_cast<int64_t>(info.offset_first_element_in_bytes())};
        if (i > 0 && memory.facts().space == bound.locations[0].memory->facts().space)
            bound.is_in_place[i] = _roster.is_in_place(i, info, first(i), *bound.infos[0], first(0));
    }
    return bound;
}

const Memory &memory_of(const ITensor &tensor, const Driver &driver, const ops::Roster &roster, size_t operand) {
    const auto *on_device = dynamic_cast<const IDeviceTensor *>(&tensor);
    if (on_device == nullptr)
        roster.refuse(operand, "must be a device's tensor, got the host's; copy_from() copies it");
    const Memory *memory = on_device->memory();
    if (memory == nullptr) roster.refuse_without_memory(operand);
    const Memory::Facts &facts = memory->facts();
    if (facts.driver.get() != &driver)
        roster.refuse(operand, "must have memory of the device and context that the function was configured on");
    if (tensor.buffer() != nullptr) roster.refuse(operand, "is mapped; unmap() it before run()");
    if (operand == 0 && !facts.kernels_may_write) roster.refuse(operand, "must not have a read-only buffer");
    if (operand != 0 && !facts.kernels_may_read) roster.refuse(operand, "must not have a write-only buffer");
    if (!is_aligned(*tensor.info(), facts.address))
        roster.refuse(operand, "must have an address and strides that are multiples of its type's size");
    return *memory;
}

} // namespace arm_compute::gpu
