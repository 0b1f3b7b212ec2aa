#include "arm_compute/runtime/GPU/Function.h"

#include "src/gpu/kernels/Kernels.h"
#include "src/ops/Checks.h"
#include "src/ops/Forms.h"

namespace arm_compute::gpu {
namespace {

/// Calls use(form) with the operation as GPUs take it.
template <typename Result, typename Use>
Result with_form(const Operation &operation, const Call &call, Use use) {
    return std::visit(
        [&]<typename Specific>(const Specific &specific) -> Result {
            if constexpr (std::is_same_v<Specific, op::Reduce>) {
                return use(ops::lower(specific, call, DataType::F32));
            } else if constexpr (requires(Device &device) { kernel_for(device, ops::lower(specific, call), call); }) {
                return use(ops::lower(specific, call));
            } else {
                ops::refuse(call, "this function runs on the CPU, got a GPU");
            }
        },
        operation);
}

/// Moving F64 values takes no arithmetic on them.
bool computes_in_f64(const Operation &operation, const Call &call) {
    return with_form<bool>(operation, call, [](const auto &form) {
        if constexpr (requires { form.program; }) return form.program.uses(DataType::F64);
        if constexpr (requires { form.before; }) return form.before.uses(DataType::F64);
        return false;
    });
}

} // namespace

Operator::Operator(Scheduler &scheduler, const Operation &operation, const Call &call) {
    ops::require_described(operation, call);
    check(scheduler, operation, call);
    if (const Status found = status_of([&] { _device = scheduler.device(); }); !found)
        ops::refuse(call, found.error_description());
    _kernel = with_form<std::unique_ptr<Kernel>>(operation, call,
                                                 [&](const auto &form) { return kernel_for(*_device, form, call); });
}

void Operator::check(Scheduler &scheduler, const Operation &operation, const Call &call) {
    infer_output(operation, call);
    const auto require_aligned = [&](const std::string &argument, const ITensorInfo &info) {
        if (info.total_size() != 0 && !is_aligned(info))
            ops::refuse(call, argument, " must have an offset and strides that are multiples of its type's size, got ",
                        info.offset_first_element_in_bytes(), " and ", info.strides_in_bytes());
    };
    for (size_t i = 0; i < call.inputs.size(); ++i) require_aligned(ops::input_name(call, i), *call.inputs[i]);
    require_aligned("output", *call.output);
    if (!computes_in_f64(operation, call)) return;
    if (const std::shared_ptr<Driver> driver = scheduler.driver(); !driver->traits().has_f64)
        ops::refuse(call, "needs F64 arithmetic, which ", driver->traits().name, " does not have");
}

void Operator::prepare() const {
    const Kernel &kernel = configured_kernel();
    const auto turn = _device->take_turn();
    kernel.prepare();
}

void Operator::run(const ITensorPack &tensors) const { configured_kernel().enqueue(tensors); }

IKernel *Operator::kernel() const { return _kernel.get(); }

const Kernel &Operator::configured_kernel() const {
    if (_kernel == nullptr) throw_error("gpu::Operator: is not configured");
    return *_kernel;
}

void Function::bind(Operator op, ITensorPack tensors) {
    _configuration = std::make_shared<char>();
    _operator = std::move(op);
    _tensors = std::move(tensors);
    _is_prepared = false;
}

void Function::prepare() {
    if (_is_prepared) return;
    if (_operator.kernel() == nullptr) throw_error("%s: is not configured; call configure() first", _name.c_str());
    _operator.prepare();
    _is_prepared = true;
}

void Function::run() {
    prepare();
    _operator.run(_tensors);
}

std::vector<Step> Function::steps() const {
    if (_operator.kernel() == nullptr) return {};
    return {{_operator.kernel(), _tensors, _name, Window::DimY, _configuration}};
}

} // namespace arm_compute::gpu
