// Where the validation suite runs: an instruction set or a GPU back end. The tests use tensors on the host either way.
#pragma once

#include "arm_compute/runtime/GPU/Tensor.h"
#include "arm_compute/runtime/IFunction.h"
#include "arm_compute/runtime/functions/All.h"

namespace arm_compute::test {

struct Target {
    /// Null for the CPU.
    gpu::Scheduler *gpu = nullptr;
    /// Why its tests cannot run, if they cannot.
    std::string absence{};
    bool has_f64 = true;
    bool keeps_f32_subnormals = true;
    bool divides_f32_exactly = true;
};

/// Each test program defines these two.
std::vector<std::string> target_names();
Target enter_target(size_t index);

/// The running test's.
Target &target();

struct TargetAllocator : gpu::Allocator {
    TargetAllocator() : Allocator(*target().gpu) {}
};
using DeviceTensor = gpu::Tensor<IDeviceTensor, TargetAllocator>;

/// For a GPU, whole buffers go there and the output's comes back, gaps included. What a device refuses for want of F64
/// runs on the CPU, so that the rest of a test goes on.
void run_on_target(const Operation &operation, const Call &call, ITensorPack &tensors);

/// Configures an operation on tensors that are described and have memory, and runs it once.
void run_operation(const Operation &operation, const std::vector<const ITensor *> &inputs, ITensor &output);

/// A back end whose functions, such as AnyTranspose, run on the target.
struct Any {
    using Tensor = ITensor;
    using Frame = arm_compute::Frame;
    static constexpr const char *prefix = "Any";

    struct Operator {
        Operation operation;
        Call call;

        Operator(Operation given, Call on) : operation(std::move(given)), call(std::move(on)) {}
    };

    class Function : public IFunction {
    public:
        explicit Function(const std::string & /*name*/) {}

        void bind(const Operator &op, const ITensorPack &tensors) {
            _run = [op, pack = tensors]() mutable { run_on_target(op.operation, op.call, pack); };
        }
        void run() override { _run(); }

    private:
        std::function<void()> _run;
    };
};

#define MUNTIN_BACKEND Any
#define MUNTIN_NAMED(name) Any##name
#include "arm_compute/runtime/functions/Names.inc"

} // namespace arm_compute::test
