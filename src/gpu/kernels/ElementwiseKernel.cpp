#include "src/gpu/kernels/Kernels.h"
#include "src/gpu/kernels/Mapper.h"

namespace arm_compute::gpu {
namespace {

class ElementwiseKernel final : public Kernel, public ops::Mergeable {
public:
    ElementwiseKernel(Device &device, const ops::Map &map, const Call &call)
        : Kernel(device, call), _program(map.program),
          _operands(device.driver(), call, {.allows_in_place = true, .uses_quantization = _program.uses_quantization}) {
    }

    Window input_window(int id, const ITensorInfo &input, const Window &output) const override {
        return ops::input_window(_program, id, input, output);
    }

    std::optional<ops::Mapping> mapping() const override { return ops::Mapping{&_operands.roster(), &_program}; }

    void prepare() const override {
        if (!_mapper) _mapper = std::make_unique<Mapper>(device(), _program);
    }

    void run(const ITensorPack &tensors) const override {
        prepare();
        const BoundOperands bound = _operands.bind(tensors);
        _mapper->run(ops::walk_of(_program, bound.infos, _operands.roster().size(), window()), bound.locations);
    }

private:
    ops::Program _program;
    mutable std::unique_ptr<Mapper> _mapper;
    Operands _operands;
};

} // namespace

std::unique_ptr<Kernel> kernel_for(Device &device, const ops::Map &map, const Call &call) {
    std::unique_ptr<Kernel> kernel = lazy_kernel_for(device, map, call);
    kernel->prepare();
    return kernel;
}

std::unique_ptr<Kernel> lazy_kernel_for(Device &device, const ops::Map &map, const Call &call) {
    return std::make_unique<ElementwiseKernel>(device, map, call);
}

} // namespace arm_compute::gpu
