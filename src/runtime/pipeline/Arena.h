// Memory for the values that have none but must be stored whole. Those that are never needed together share bytes.
#pragma once

#include "arm_compute/runtime/Tensor.h"
#include "src/runtime/pipeline/Groups.h"

namespace arm_compute::pipeline {

/// Bytes of a device's memory, which must outlive it.
class DeviceView final : public IDeviceTensor {
public:
    DeviceView(const ITensorInfo &info, const gpu::Memory &memory, size_t offset);

    using ITensor::info;
    ITensorInfo *info() const override { return &_info; }
    uint8_t *buffer() const override { return nullptr; }
    const gpu::Memory *memory() const override { return &_memory; }
    void map(bool /*blocking*/) override { unmap(); }
    void unmap() override { throw_error("a pipeline's own tensors cannot be mapped"); }

private:
    mutable TensorInfo _info;
    const gpu::Memory &_memory;
};

class Arena {
public:
    Arena(const Graph &graph, const std::vector<Group> &groups);

    /// Where a value is stored; null if it exists only in bands.
    ITensor *tensor(size_t value) const { return _tensors[value]; }
    size_t bytes() const { return _bytes; }

private:
    Tensor _on_host;
    std::vector<std::unique_ptr<gpu::Memory>> _on_devices;
    std::vector<std::unique_ptr<ITensor>> _views;
    std::vector<ITensor *> _tensors;
    size_t _bytes = 0;
};

} // namespace arm_compute::pipeline
