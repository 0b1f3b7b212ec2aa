#include "src/gpu/kernels/Kernels.h"
#include "src/gpu/kernels/Mapper.h"

#include "arm_compute/core/GPU/IDeviceTensor.h"

namespace arm_compute::gpu {
namespace {

/// It checks nothing, since the pipeline does.
class FusedKernel final : public Kernel {
public:
    FusedKernel(Device &device, ops::Fused fused)
        : Kernel(device, fused.shape), _fused(std::move(fused)), _mapper(device, _fused.program) {}

    void run(const ITensorPack &tensors) const override {
        std::array<Location, Mapper::most_operands> locations{};
        for (size_t i = 0; i < _fused.tensors(); ++i) {
            const auto &tensor = dynamic_cast<const IDeviceTensor &>(_fused.tensor(tensors, i));
            locations.at(i) = {tensor.memory(), static_cast<int64_t>(tensor.info()->offset_first_element_in_bytes())};
        }
        _mapper.run(_fused.walk(_fused.infos(tensors), window()), locations);
    }

private:
    ops::Fused _fused;
    Mapper _mapper;
};

} // namespace

std::unique_ptr<Kernel> kernel_for(Device &device, ops::Fused fused) {
    return std::make_unique<FusedKernel>(device, std::move(fused));
}

} // namespace arm_compute::gpu
