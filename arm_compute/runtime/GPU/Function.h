#pragma once

#include "arm_compute/core/Operation.h"
#include "arm_compute/runtime/GPU/Scheduler.h"
#include "arm_compute/runtime/IFunction.h"

namespace arm_compute::gpu {

class Kernel;

/// The kernels of one operation on a scheduler's device, configured on infos. Threads can share it.
/// The pack holds the inputs as ACL_SRC_0 and up, and the output as ACL_DST.
class MUNTIN_API Operator {
public:
    Operator() = default;
    /// Compiles, and throws if the call is not valid. The output must be described already; see infer_output().
    Operator(Scheduler &scheduler, const Operation &operation, const Call &call);

    /// Throws what the constructor would, except that the output need not be described. It needs the device only to ask
    /// about F64.
    static void check(Scheduler &scheduler, const Operation &operation, const Call &call);

    /// Does now the one-off work that run() would otherwise do.
    void prepare() const;
    /// Only enqueues.
    void run(const ITensorPack &tensors) const;

    /// Null if the operator is not configured.
    IKernel *kernel() const;

private:
    const Kernel &configured_kernel() const;

    std::shared_ptr<Kernel> _kernel;
    std::shared_ptr<Device> _device;
};

/// An Operator on the one scheduler of a type.
template <typename Singleton>
class OperatorOn : public Operator {
public:
    OperatorOn() = default;
    OperatorOn(const Operation &operation, const Call &call) : Operator(Singleton::get(), operation, call) {}

    static void check(const Operation &operation, const Call &call) {
        Operator::check(Singleton::get(), operation, call);
    }
};

/// An Operator bound to tensors: the base of every OpenCL and CUDA function.
class MUNTIN_API Function : public IFunction {
public:
    /// Error messages start with `name`.
    explicit Function(std::string name) : _name(std::move(name)) {}

    void bind(Operator op, ITensorPack tensors);
    void run() override;
    void prepare() override;
    std::vector<Step> steps() const override;

private:
    std::string _name;
    Operator _operator;
    ITensorPack _tensors;
    std::shared_ptr<const void> _configuration;
    bool _is_prepared = false;
};

} // namespace arm_compute::gpu
