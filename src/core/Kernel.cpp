// The defaults of IKernel and ICPPKernel.
#include "arm_compute/core/CPP/ICPPKernel.h"

namespace arm_compute {

Window IKernel::input_window(int /*id*/, const ITensorInfo &input, const Window & /*output*/) const {
    return calculate_max_window(input.tensor_shape());
}

void IKernel::configure(const Window &window) {
    window.validate();
    _window = window;
    _is_window_configured = true;
}

void ICPPKernel::run_op(ITensorPack & /*tensors*/, const Window & /*window*/, const ThreadInfo & /*info*/) {
    throw_error("%s: was given a tensor pack, but does not override run_op()", name());
}

void ICPPKernel::run(const Window & /*window*/, const ThreadInfo & /*info*/) {
    throw_error("%s: was given no tensors; pass them to schedule_op()", name());
}

size_t ICPPKernel::get_mws(const CPUInfo & /*cpu*/, size_t /*thread_count*/) const { return 1; }

void ICPPKernel::prepare(ITensorPack & /*tensors*/) const {}

void ICPPKernel::combine(void * /*total*/, const void * /*next*/) const {
    throw_error("%s: declares a reduction, but does not override combine()", name());
}

void ICPPKernel::finish(ITensorPack & /*tensors*/, const void * /*total*/) const {
    throw_error("%s: declares a reduction, but does not override finish()", name());
}

void ICPPKernel::configure(const Window &window, const KernelTraits &traits) {
    if (traits.chunking.iterations == 0 || traits.chunking.dimension >= MAX_DIMS) {
        throw_error("%s: a chunk must have at least 1 iteration along a dimension below %zu, got %zu along %zu", name(),
                    MAX_DIMS, traits.chunking.iterations, traits.chunking.dimension);
    }
    IKernel::configure(window);
    _traits = traits;
    _total_cost = estimate(window);
    _needs_memory = traits.scratch_bytes != 0 || traits.chunking.partial_bytes != 0;
}

float ICPPKernel::estimate(const Window &part) const {
    if (_traits.cost > 0) return _traits.cost * static_cast<float>(part.num_iterations_total());
    return std::numeric_limits<float>::infinity();
}

} // namespace arm_compute
