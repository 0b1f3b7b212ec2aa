#include "arm_compute/runtime/NEON/NEFunction.h"

namespace arm_compute {

void NEFunction::bind(NEOperator op, ITensorPack tensors) {
    std::unique_ptr<Tensor> prepared;
    if (const size_t bytes = op.prepared_bytes(); bytes != 0) {
        prepared = std::make_unique<Tensor>();
        prepared->allocator()->init(TensorInfo(TensorShape(bytes), Format::U8));
        tensors.add_tensor(ACL_INT_0, prepared.get());
    }
    _configuration = std::make_shared<char>();
    _operator = std::move(op);
    _tensors = std::move(tensors);
    _prepared = std::move(prepared);
    _is_prepared = false;
}

void NEFunction::prepare() {
    if (_is_prepared) return;
    if (_operator.kernel() == nullptr) throw_error("%s: is not configured; call configure() first", _name.c_str());
    if (_prepared != nullptr) _prepared->allocator()->allocate();
    _operator.prepare(_tensors);
    _is_prepared = true;
}

void NEFunction::run() {
    if (_is_prepared) {
        _operator.run(_tensors);
    } else {
        prepare_and_run();
    }
}

// Apart from run(), which then needs no stack frame.
[[gnu::noinline]] void NEFunction::prepare_and_run() {
    prepare();
    _operator.run(_tensors);
}

std::vector<Step> NEFunction::steps() const {
    if (_operator.kernel() == nullptr) return {};
    return {{_operator.kernel(), _tensors, _name, _operator.hints().split_dimension(), _configuration}};
}

} // namespace arm_compute
