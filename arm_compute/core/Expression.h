// Formulas over tensors and numbers. Each op of the elementwise table is a function here, under its Python name. They
// are found through their arguments, so they hide nothing in <cmath>.
//
// Operands broadcast. Those of two types meet in the one that holds both, and a number takes the other operand's type,
// except that a float makes integers F32. A quantised tensor is the F32 values that it stands for.
#pragma once

#include "arm_compute/core/ITensor.h"
#include "arm_compute/core/Operation.h"

#include <functional>

namespace arm_compute {
namespace expressions {

/// A number that may change between runs. Copies are the same variable.
class MUNTIN_API Variable {
public:
    struct State {
        PixelValue value;
        /// Each is told of every change, for as long as it lives.
        std::vector<std::weak_ptr<const std::function<void(const PixelValue &)>>> listeners{};
    };

    /// Whether the first value is a float decides the formula's types.
    explicit Variable(const PixelValue &value) : _state(std::make_shared<State>(State{value})) {}

    /// It saturates in the types that it is used in. On a GPU this waits for what has been enqueued.
    void set(const PixelValue &value);
    const std::shared_ptr<State> &state() const { return _state; }

private:
    std::shared_ptr<State> _state;
};

/// Cheap to copy. It refers to its tensors, and reads nothing until a function is configured with it.
class MUNTIN_API Expression {
public:
    struct Node;
    using Meaning = std::variant<const ITensor *, PixelValue, Variable, Operation>;

    template <typename Number, typename = std::enable_if_t<std::is_convertible_v<Number, PixelValue>>>
    Expression(Number number) : Expression(Meaning(PixelValue(number)), {}) {}
    Expression(const Variable &variable) : Expression(Meaning(variable), {}) {}
    /// `type` is for an operation that lets its output choose.
    Expression(Meaning meaning, std::vector<Expression> operands, DataType type = DataType::UNKNOWN);

    const Node &node() const { return *_node; }

private:
    std::shared_ptr<Node> _node;
};

struct MUNTIN_API Expression::Node {
    Meaning meaning;
    std::vector<Expression> operands;
    DataType type;

    /// Without recursion, since a formula may be very deep.
    ~Node();
};

inline Expression expr(const ITensor *tensor) { return {tensor, {}}; }
inline Expression expr(const ITensor &tensor) { return expr(&tensor); }

/// Of the rows that have one name, the first stands for them all: the operands choose among them.
constexpr bool is_first_of_its_name(ElementwiseOp op) {
    for (const ElementwiseRow &row : elementwise_table) {
        if (std::string_view(row.name) == row_of(op).name) return row.op == op;
    }
    return false;
}

template <ElementwiseOp Op, typename... Operands>
inline constexpr bool takes = is_first_of_its_name(Op) && sizeof...(Operands) == row_of(Op).arity &&
                              std::conjunction_v<std::is_convertible<Operands, Expression>...>;

#define MUNTIN_FUNCTION(which, name, ...)                                                                              \
    template <typename... Operands, std::enable_if_t<takes<ElementwiseOp::which, Operands...>, int> = 0>               \
    Expression name(const Operands &...operands) {                                                                     \
        return {Operation(op::Elementwise{ElementwiseOp::which}), {Expression(operands)...}};                          \
    }
MUNTIN_ELEMENTWISE_FUNCTIONS(MUNTIN_FUNCTION)
MUNTIN_FUNCTION(Select, where, )
#undef MUNTIN_FUNCTION

inline Expression clip(const Expression &x, const PixelValue &low, const PixelValue &high) {
    return {Operation(op::Clip{low, high}), {x}};
}
inline Expression activate(const Expression &x, const ActivationLayerInfo &activation) {
    return {Operation(op::Activation{activation}), {x}};
}
inline Expression relu(const Expression &x) { return activate(x, ActivationFunction::RELU); }
inline Expression cast(const Expression &x, DataType type, ConvertPolicy policy = ConvertPolicy::SATURATE) {
    return {Operation(op::cast(policy)), {x}, type};
}

#define MUNTIN_OPERATOR(symbol, name)                                                                                  \
    inline Expression operator symbol(const Expression &a, const Expression &b) { return name(a, b); }
MUNTIN_OPERATOR(+, add)
MUNTIN_OPERATOR(-, subtract)
MUNTIN_OPERATOR(*, multiply)
MUNTIN_OPERATOR(/, divide)
MUNTIN_OPERATOR(%, fmod)
MUNTIN_OPERATOR(&, bitwise_and)
MUNTIN_OPERATOR(|, bitwise_or)
MUNTIN_OPERATOR(^, bitwise_xor)
MUNTIN_OPERATOR(&&, logical_and)
MUNTIN_OPERATOR(||, logical_or)
MUNTIN_OPERATOR(==, equal)
MUNTIN_OPERATOR(!=, not_equal)
MUNTIN_OPERATOR(<, less)
MUNTIN_OPERATOR(<=, less_equal)
MUNTIN_OPERATOR(>, greater)
MUNTIN_OPERATOR(>=, greater_equal)
#undef MUNTIN_OPERATOR

inline Expression operator-(const Expression &x) { return negative(x); }
inline Expression operator~(const Expression &x) { return bitwise_not(x); }
inline Expression operator!(const Expression &x) { return logical_not(x); }

} // namespace expressions

using expressions::expr;
using expressions::Expression;
using expressions::Variable;

} // namespace arm_compute
