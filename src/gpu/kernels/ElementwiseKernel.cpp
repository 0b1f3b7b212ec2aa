#include "src/gpu/kernels/Kernels.h"
#include "src/gpu/kernels/Mapper.h"

namespace arm_compute::gpu {
namespace {

class ElementwiseKernel final : public Kernel {
public:
    ElementwiseKernel(Device &device, const ops::Map &map, const Call &call)
        : Kernel(device, call), _program(map.program), _mapper(device, _program),
          _operands(device.driver(), call, {.allows_in_place = true, .uses_quantization = _program.uses_quantization}) {
    }

    Window input_window(int id, const ITensorInfo &input, const Window &output) const override {
        return ops::input_window(_program, id, input, output);
    }

    void run(const ITensorPack &tensors) const override {
        const BoundOperands bound = _operands.bind(tensors);
        _mapper.run(ops::walk_of(_program, bound.infos, _operands.roster().size(), window()), bound.locations);
    }

private:
    ops::Program _program;
    Mapper _mapper;
    Operands _operands;
};

} // namespace

std::unique_ptr<Kernel> kernel_for(Device &device, const ops::Map &map, const Call &call) {
    return std::make_unique<ElementwiseKernel>(device, map, call);
}

} // namespace arm_compute::gpu
