#include "arm_compute/core/Expression.h"

namespace arm_compute::expressions {

void Variable::set(const PixelValue &value) {
    _state->value = value;
    for (const auto &listener : _state->listeners) {
        if (const auto living = listener.lock()) (*living)(value);
    }
}

// NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the shared pointer owns it
Expression::Expression(Meaning meaning, std::vector<Expression> operands, DataType type)
    : _node(new Node{std::move(meaning), std::move(operands), type}) {}

Expression::Node::~Node() {
    while (!operands.empty()) {
        const std::shared_ptr<Node> last = std::move(operands.back()._node);
        operands.pop_back();
        if (last.use_count() == 1) std::ranges::move(std::exchange(last->operands, {}), std::back_inserter(operands));
    }
}

} // namespace arm_compute::expressions
