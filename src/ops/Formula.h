// What formulas mean: a list of ordinary elementwise operations, so that they have those operations' checks and bits.
#pragma once

#include "arm_compute/core/Expression.h"

#include <deque>
#include <map>
#include <span>

namespace arm_compute::ops {

class Formulas {
public:
    /// A tensor: the user's, one that holds a number, or the result of an operation.
    struct Term {
        TensorInfo info;
        const ITensor *given = nullptr;
        /// For one that holds a number, which may change.
        std::optional<Variable> variable{};
        /// For a result. Its operands are earlier terms, and these numbers.
        std::optional<Operation> operation{};
        std::vector<size_t> inputs{};
        std::vector<Scalar> scalars{};
    };

    explicit Formulas(std::string function) : _function(std::move(function)) {}

    /// Adds what computes a formula, less whatever has been added already. Returns its term.
    size_t add(const Expression &formula);
    /// Returns a term that no output has yet, with another's value in an output's type.
    size_t add_output(size_t term, const ITensorInfo &output, bool must_be_last);

    const std::deque<Term> &terms() const { return _terms; }
    Call call_of(const Term &term) const;

private:
    /// A number has no type until it meets one.
    using Operand = std::variant<size_t, PixelValue, Variable>;

    Operand lower(const Expression::Node &node, std::vector<Operand> operands);
    size_t apply(Operation operation, std::vector<Operand> operands, DataType result);
    DataType type_of(const Operand &operand) const;
    DataType common_type(const Operation &operation, std::span<const Operand> operands) const;
    size_t converted(const Operand &operand, DataType type);
    size_t add_result(Term term, bool may_reuse = true);
    /// Returns the term that has this key, which is a new one if none has.
    size_t intern(std::vector<int64_t> key, Term term);

    std::string _function;
    std::deque<Term> _terms;
    std::map<const Expression::Node *, Operand> _lowered;
    std::map<std::vector<int64_t>, size_t> _known;
    std::vector<size_t> _outputs;
};

} // namespace arm_compute::ops
