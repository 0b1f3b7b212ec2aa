#include "arm_compute/runtime/Formula.h"

#include "arm_compute/runtime/GPU/Function.h"
#include "src/cpu/operators/Operators.h"
#include "src/gpu/kernels/Kernels.h"
#include "src/ops/Checks.h"
#include "src/ops/Formula.h"
#include "src/runtime/pipeline/Arena.h"

namespace arm_compute {
namespace {

using Term = ops::Formulas::Term;

/// The formulas' terms, and the one that each output is.
struct Lowered {
    Lowered(const char *name, gpu::Scheduler *scheduler, const std::vector<Formula::Output> &outputs) : formulas(name) {
        const Call call{name, {}, nullptr};
        if (outputs.empty()) ops::refuse(call, "takes at least one output, got none");
        for (const Formula::Output &output : outputs) {
            if (output.tensor == nullptr) ops::refuse(call, "an output must not be null");
            if (std::ranges::count(outputs, output.tensor, &Formula::Output::tensor) > 1)
                ops::refuse(call, "each output must be a tensor of its own");
            results.push_back(formulas.add(output.formula));
        }
        // With several, one that is also an input is written only after every formula has read that.
        const auto is_input = [&](size_t i) {
            return std::ranges::count(formulas.terms(), outputs[i].tensor, &Term::given) != 0;
        };
        for (size_t i = 0; i < outputs.size(); ++i) {
            if (!formulas.terms()[results[i]].operation && outputs.size() > 1)
                results[i] = formulas.add_output(results[i], TensorInfo(), true);
        }
        for (const bool in_place : {false, true}) {
            for (size_t i = 0; i < outputs.size(); ++i) {
                if (is_input(i) == in_place)
                    results[i] = formulas.add_output(results[i], *outputs[i].tensor->info(), in_place);
            }
        }
        for (size_t i = 0; i < outputs.size(); ++i) describe(i, infos.emplace_back(*outputs[i].tensor->info()));
        for (const Term &term : formulas.terms()) {
            if (term.operation && scheduler != nullptr)
                gpu::Operator::check(*scheduler, *term.operation, formulas.call_of(term));
        }
    }

    void describe(size_t output, ITensorInfo &info) const {
        const Term &term = formulas.terms()[results[output]];
        if (info.data_type() == DataType::UNKNOWN)
            info.set_data_type(term.info.data_type()).set_num_channels(static_cast<int>(term.info.num_channels()));
        Call call = formulas.call_of(term);
        call.output = &info;
        if (term.operation) describe_output(*term.operation, call, &info);
    }

    ops::Formulas formulas;
    std::vector<size_t> results;
    /// Of the outputs, once they are described.
    std::vector<TensorInfo> infos;
};

} // namespace

/// A kernel for each op, with tensors between them that have no memory.
class Formula::Steps final : public IFunction {
public:
    Steps(const char *name, gpu::Scheduler *scheduler, const std::vector<Output> &outputs) {
        const Lowered lowered(name, scheduler, outputs);
        if (scheduler != nullptr) _device = scheduler->device();
        const std::deque<Term> &terms = lowered.formulas.terms();
        std::vector<const ITensor *> tensors;
        std::vector<const ITensorInfo *> infos;
        for (const Term &term : terms) {
            const auto output =
                static_cast<size_t>(std::ranges::find(lowered.results, tensors.size()) - lowered.results.begin());
            infos.push_back(output < outputs.size() ? &lowered.infos[output] : &term.info);
            if (!term.operation) {
                tensors.push_back(term.variable ? holder_of(*term.variable, term.info) : term.given);
                continue;
            }
            ITensor *result = output < outputs.size() ? outputs[output].tensor : &described(term.info);
            Call call = lowered.formulas.call_of(term);
            call.output = infos.back();
            ITensorPack pack{{ACL_DST, result}};
            for (size_t i = 0; i < term.inputs.size(); ++i) {
                pack.add_const_tensor(input_id(i), tensors[term.inputs[i]]);
                call.inputs[i] = infos[term.inputs[i]];
            }
            _steps.push_back({add_kernel(*term.operation, call), std::move(pack), name, Window::DimY, _configuration});
            tensors.push_back(result);
        }
        for (size_t i = 0; i < outputs.size(); ++i) lowered.describe(i, *outputs[i].tensor->info());
    }

    void run() override { _pipeline.run(); }
    std::vector<Step> steps() const override { return _steps; }
    std::string describe() { return _pipeline.describe(); }

private:
    using Listener = std::function<void(const PixelValue &)>;

    Tensor &described(const TensorInfo &info) {
        Tensor &tensor = _tensors.emplace_back();
        tensor.allocator()->init(info);
        return tensor;
    }

    IKernel *add_kernel(const Operation &operation, const Call &call) {
        if (!_device) return _kernels.emplace_back(cpu::make_kernel(operation, call)).get();
        const auto kernel_for = [&](const auto &specific) -> std::unique_ptr<IKernel> {
            if constexpr (std::is_same_v<decltype(ops::lower(specific, call)), ops::Map>) {
                return gpu::lazy_kernel_for(*_device, ops::lower(specific, call), call);
            } else {
                ops::refuse(call, "takes only elementwise operations");
            }
        };
        return _kernels.emplace_back(std::visit(kernel_for, operation)).get();
    }

    /// A tensor of one element that follows a variable.
    const ITensor *holder_of(const Variable &variable, const TensorInfo &info) {
        Tensor &on_host = described(info);
        on_host.allocator()->allocate();
        const size_t size = info.total_size();
        const gpu::Memory *memory = _device ? _memories.emplace_back(_device->driver().allocate(size)).get() : nullptr;
        const auto listener =
            _listeners.emplace_back(std::make_shared<const Listener>([&on_host, memory, size](const PixelValue &value) {
                visit_type(on_host.info()->data_type(),
                           [&]<typename T>(T) { *reinterpret_cast<T *>(on_host.buffer()) = value.get<T>(); });
                if (memory != nullptr) memory->write({0, size, on_host.buffer(), size, size, 1});
            }));
        (*listener)(variable.state()->value);
        std::erase_if(variable.state()->listeners, [](const auto &old) { return old.expired(); });
        variable.state()->listeners.emplace_back(listener);
        if (memory == nullptr) return &on_host;
        return &_views.emplace_back(info, *memory, 0);
    }

    std::shared_ptr<gpu::Device> _device;
    std::shared_ptr<const void> _configuration = std::make_shared<char>();
    std::deque<Tensor> _tensors;
    std::vector<std::unique_ptr<gpu::Memory>> _memories;
    std::deque<pipeline::DeviceView> _views;
    std::vector<std::shared_ptr<const Listener>> _listeners;
    std::vector<std::unique_ptr<IKernel>> _kernels;
    std::vector<Step> _steps;
    Pipeline _pipeline{this};
};

Formula::Formula(const char *name, gpu::Scheduler *scheduler) : _name(name), _scheduler(scheduler) {}
Formula::Formula(Formula &&other) noexcept = default;
Formula &Formula::operator=(Formula &&other) noexcept = default;
Formula::~Formula() = default;

void Formula::configure(const std::vector<Output> &outputs) {
    _steps = std::make_unique<Steps>(_name, _scheduler, outputs);
}

Status Formula::check(const char *name, gpu::Scheduler *scheduler, const std::vector<Output> &outputs) {
    return status_of([&] { const Lowered lowered(name, scheduler, outputs); });
}

void Formula::run() { configured().run(); }
std::vector<Step> Formula::steps() const { return _steps ? _steps->steps() : std::vector<Step>(); }
std::string Formula::describe() { return configured().describe(); }

Formula::Steps &Formula::configured() const {
    if (!_steps) throw_error("%s: is not configured; call configure() first", _name);
    return *_steps;
}

} // namespace arm_compute
